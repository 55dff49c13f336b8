"""What the solver is checked against: the cases, and a search that knows no shortcut."""

from dataclasses import replace
from pathlib import Path
from random import Random

from canfield import CANFIELD, Card, Move, Position, Rules
from canfield.engine.position import steps
from canfield.engine.rules import OPTIONS
from canfield.solver import Verdict


def random_rules(random: Random) -> Rules:
    options = {option: random.choice(list(values)) for option, values in OPTIONS.items()}
    # Left to itself the choice would nearly always be a limit, and one too high to bite.
    options["passes"] = random.choice(["any", "any", "1", "2", "3", options["passes"]])
    return CANFIELD.with_options(options)


def random_endgame(random: Random, rules: Rules, cards_left: int) -> Position:
    """A position with so many cards to go, and foundations uneven enough to make it hard."""
    base = random.randrange(13)
    foundations = [13] * 4
    lagging = [random.random() ** 2 + 0.01 for _ in range(4)]
    while 52 - sum(foundations) < cards_left:
        suit = random.choices(range(4), lagging)[0]
        foundations[suit] = max(0, foundations[suit] - 1)
    cards = [
        Card.of(base + step, suit) for suit in range(4) for step in range(foundations[suit], 13)
    ]
    random.shuffle(cards)
    tableau = tuple(_random_pile(random, cards, base) for _ in range(4))
    reserve = random.choice([0, random.randint(0, len(cards)), len(cards) // 2])
    waste = random.randint(reserve, len(cards))
    position = Position(
        rules,
        base,
        reserve=tuple(cards[:reserve]),
        waste=tuple(cards[reserve:waste]),
        stock=tuple(cards[waste:]),
        tableau=tableau,
        foundations=tuple(foundations),
        pass_number=random.randint(1, rules.passes or 4),
    )
    automatic = steps(position)
    return automatic[-1].after if automatic else position


def _random_pile(random: Random, cards: list[Card], base: int) -> tuple[Card, ...]:
    """A run, taken out of `cards`."""
    pile = [cards.pop()] if cards and random.random() < 0.95 else []
    while pile and pile[-1].rank != base and random.random() < 0.7:
        host = pile[-1]
        guests = [c for c in cards if c.is_red != host.is_red and (c.rank + 1) % 13 == host.rank]
        if not guests:
            break
        cards.remove(guests[0])
        pile.append(guests[0])
    return tuple(pile)


def plain_verdict(start: Position, most_positions: int) -> Verdict:
    """Try every legal move from every position, with the engine alone."""
    last_distinct_pass = start.rules.passes or len(start.rules.draws)
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return Verdict.WINNABLE
        if len(seen) > most_positions:
            return Verdict.UNKNOWN
        for after in sorted(map(position.play, position.legal_moves()), key=_cards_home):
            key = replace(
                after,
                tableau=tuple(sorted(after.tableau)),
                pass_number=min(after.pass_number, last_distinct_pass),
            )
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return Verdict.UNWINNABLE


def _cards_home(position: Position) -> int:
    return position.cards_home


def wins(position: Position, moves: tuple[Move, ...]) -> bool:
    for move in moves:
        position = position.play(move)
    return position.is_won


def parse_cards(words: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, words.split()))


def case_lines(name: str) -> list[str]:
    return (Path(__file__).parents[1] / "cases" / name).read_text().splitlines()
