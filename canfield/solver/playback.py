"""From a line of encoded states to the moves that a player makes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..engine import moves
from ..engine.cards import Card
from ..engine.moves import TURN, Move
from ..engine.position import Position
from .bits import RANK, CardSet, card_of, hosts_of, members, twins
from .encoding import (
    BOTTOMS,
    CROSSED,
    HOME,
    RESERVE,
    STOPS,
    TABLEAU,
    TALON,
    State,
    crossed_cards,
    moved_card,
)
from .move_generator import MoveGenerator


class Choice(NamedTuple):
    """The guests whose host `matters`, and which of those have to lie `crossed`."""

    matters: CardSet
    crossed: CardSet


def moves_along(
    generator: MoveGenerator, position: Position, line: Sequence[State]
) -> Iterator[Move]:
    """The moves that follow `line` from the game's first position, each checked by the engine."""
    stop, choices = generator.first_stop, _hosts_chosen(line)
    for index, due in enumerate(_stops_used(generator, line)):
        before, after = line[index : index + 2]
        takes_waste = before[TALON] != after[TALON]
        if not _happens_by_itself(generator, before, after):
            while move := _crossing(position, before, choices[index + 1]):
                position = position.play(move)
                yield move
        # The stock is turned no sooner than it matters, and it matters as a forced space opens.
        while stop != due and (takes_waste or generator.space_waits(after)):
            stop = generator.turning.turn(stop, len(before[TALON]))
            position = position.play(TURN)
            yield TURN
        if takes_waste:
            stop >>= 1
        if not _happens_by_itself(generator, before, after):
            for move in _moves_for(position, before, line[index + 1 :], choices[index + 1]):
                position = position.play(move)
                yield move


def _stops_used(generator: MoveGenerator, line: Sequence[State]) -> list[int]:
    """The stop at which each move is made, chosen from the last move back."""
    used = []
    due = line[-1][STOPS]
    for after, before in pairwise(reversed(line)):
        used.append(due := generator.stop_leading_to(before, after, due))
    return used[::-1]


def _hosts_chosen(line: Sequence[State]) -> list[Choice]:
    """For each state, the guests whose host matters to the rest of the line."""
    choices = []
    matters = crossed = 0
    for _, tableau, bottoms, now_crossed, undecided, _, _, _ in reversed(line):
        # Twin guests lie on twin hosts, so what is decided for one holds for the other.
        matters = tableau ^ bottoms ^ undecided | undecided & (matters | twins(matters))
        crossed = now_crossed | undecided & (crossed | twins(crossed))
        choices.append(Choice(matters, crossed))
    return choices[::-1]


def _crossing(position: Position, state: State, choice: Choice) -> Move | None:
    """The next move, if any, that takes a top card to the host that has been chosen for it."""
    if position.rules.runs != "ends":
        return None
    misplaced = (crossed_cards(position) ^ choice.crossed) & choice.matters
    # The highest goes first, as a lower one might cover it.
    for card in reversed(members(misplaced & state[TABLEAU] & ~state[BOTTOMS])):
        source, count = _whereabouts(position, card_of(card, position.base_rank))
        if count == 1:
            return Move(source, _pile_ending_in(position, *members(hosts_of(card))))
    return None


def _happens_by_itself(generator: MoveGenerator, before: State, after: State) -> bool:
    if after[BOTTOMS] & ~before[BOTTOMS]:
        return before[RESERVE] > 0 or generator.rules.spaces == "forced"
    return bool(moved_card(before, after) & generator.automatic)


def _moves_for(
    position: Position, before: State, ahead: Sequence[State], choice: Choice
) -> list[Move]:
    """The move to the next state, after any shift to a twin that is needed to uncover its card."""
    after = ahead[0]
    if before[:CROSSED] == after[:CROSSED]:
        return []
    card = moved_card(before, after)
    source, count = _whereabouts(position, card_of(card, position.base_rank))
    if card & after[HOME]:
        shift = (
            [Move(source, _pile_ending_in(position, twins(card)), count - 1)] if count > 1 else []
        )
        return [*shift, Move(source, moves.HOME)]
    if card & after[BOTTOMS]:
        return [Move(source, moves.TABLEAU[position.tableau.index(())], count)]
    hosts = [card << RANK, twins(card << RANK)]
    if position.rules.runs == "any":
        # Either will do. The one that stays longer on the tableau is less likely to need a shift.
        hosts.sort(key=lambda host: sum(1 for state in ahead if state[HOME] & host))
    elif card & choice.crossed:
        hosts.reverse()
    return [Move(source, _pile_ending_in(position, *hosts), count)]


def _whereabouts(position: Position, card: Card) -> tuple[str, int]:
    """The card's pile, and how many cards would move with it."""
    for name, pile in zip(moves.TABLEAU, position.tableau, strict=True):
        if card in pile:
            return name, len(pile) - pile.index(card)
    if card in position.reserve:
        return moves.RESERVE, 1
    return (moves.WASTE if card in position.waste else moves.FOUNDATIONS[card.suit]), 1


def _pile_ending_in(position: Position, *cards: int) -> str:
    """The tableau pile of the first of these cards that is on top of one."""
    tops = [pile[-1:] for pile in position.tableau]
    wanted = [(card_of(card, position.base_rank),) for card in cards]
    return next(moves.TABLEAU[tops.index(top)] for top in wanted if top in tops)
