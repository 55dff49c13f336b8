"""From a line of encoded states to the moves that a player makes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..engine.cards import Card
from ..engine.moves import FOUNDATIONS, HOME, RESERVE, TABLEAU, TURN, WASTE, Move
from ..engine.position import Position
from .encoding import State, card_of, twins
from .talon import WASTE_EMPTY, Turning, turning_for


def moves_along(position: Position, line: Sequence[State]) -> Iterator[Move]:
    """The moves that follow `line` from `position`, each checked by the engine."""
    rules = position.rules
    turning = turning_for(rules)
    stop = turning.stop_of(position)
    for (before, after), due in zip(pairwise(line), _stops_used(position, line), strict=True):
        takes_waste = before[5] != after[5]
        opens_forced_space = rules.spaces == "forced" and not before[4] and before[2] & ~after[2]
        while stop != due and (takes_waste or opens_forced_space):
            stop = turning.turn(stop, len(before[5]))
            position = position.play(TURN)
            yield TURN
        stop >>= takes_waste
        if _happens_by_itself(position, before, after):
            continue
        while True:
            move, done = _move_towards(position, before, after)
            position = position.play(move)
            yield move
            if done:
                break


def _stops_used(position: Position, line: Sequence[State]) -> list[int]:
    """The stop at which each move is made, chosen from the last move back."""
    turning: Turning = turning_for(position.rules)
    used = []
    due = line[-1][6]
    for after, before in pairwise(reversed(line)):
        choices, taken = before[6], 0
        if before[5] != after[5]:
            taken = 1
            choices &= WASTE_EMPTY << 1 + before[5].index(_moved(before, after).bit_length() - 1)
        elif _space_waits(position, before):
            choices &= WASTE_EMPTY
        elif choices & due:
            choices &= due
        waits = _space_waits(position, after)
        while not turning.reach(after[5], (stop := choices & -choices) >> taken, waits) & due:
            choices ^= stop
        used.append(due := stop)
    return used[::-1]


def _space_waits(position: Position, state: State) -> bool:
    return position.rules.spaces == "forced" and not state[4] and state[2].bit_count() < 4


def _moved(before: State, after: State) -> int:
    return before[0] ^ after[0] | before[1] ^ after[1] | before[2] ^ after[2] | before[3] ^ after[3]


def _happens_by_itself(position: Position, before: State, after: State) -> bool:
    card = card_of(_moved(before, after), position.base_rank)
    if position.rules.base == "auto" and card.rank == position.base_rank:
        return True
    return bool(after[2] & ~before[2] and (before[4] or position.rules.spaces == "forced"))


def _move_towards(position: Position, before: State, after: State) -> tuple[Move, bool]:
    """The move itself, or first the shift onto a twin that uncovers its card; and which it is."""
    bit = _moved(before, after)
    card = card_of(bit, position.base_rank)
    source, count = _find(position, card)
    if bit & after[0]:
        if count == 1:
            return Move(source, HOME), True
        return Move(source, _pile_under(position, twins(bit)), count - 1), False
    if bit & after[2]:
        return Move(source, TABLEAU[position.tableau.index(())], count), True
    host = twins(bit << 4) if bit & after[3] else bit << 4
    if position.rules.runs == "any":
        host |= twins(host)
    return Move(source, _pile_under(position, host), count), True


def _find(position: Position, card: Card) -> tuple[str, int]:
    """The card's pile, and how many cards move with it."""
    for name, pile in zip(TABLEAU, position.tableau, strict=True):
        if card in pile:
            return name, len(pile) - pile.index(card)
    if card in position.reserve:
        return RESERVE, 1
    return (WASTE if card in position.waste else FOUNDATIONS[card.suit]), 1


def _pile_under(position: Position, cards: int) -> str:
    """The first pile whose top card is one of these."""
    hosts = {card_of(cards, position.base_rank), card_of(cards & -cards, position.base_rank)}
    return next(
        name
        for name, pile in zip(TABLEAU, position.tableau, strict=True)
        if pile and pile[-1] in hosts
    )
