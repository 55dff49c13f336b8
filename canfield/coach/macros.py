"""The coach's move generator. Unlike the solver's, it allows for unseen cards and counts turns.

A macro is a move that gains something, with any turns of the stock and preparing moves that it
needs. Every macro leaves fewer cards to come, or as many and more cards home, or as many of both
and fewer piles; so no line of macros is a circle.
"""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple

from ..engine.moves import FOUNDATIONS, HOME, RESERVE, TABLEAU, WASTE, Move
from ..engine.rules import Rules
from ..solver.bits import BASE_CARDS, CardSet, card_of, guests_of, highest, lowest, members
from ..solver.foundations import read_foundations
from .stops import Stop, stops_ahead
from .table import UNSEEN, BitTable

MOST_TAKEN_BACK: Final = 2

# What tables share if the same cards are merely arranged otherwise on the tableau.
TableKey = tuple[CardSet, int, CardSet, int, int, int]

_PileSets = tuple[CardSet, ...]
# The cards that could be put on a pile, the pile, and the cards and moves that prepare it.
_Spot = tuple[CardSet, int, CardSet, tuple[Move, ...]]
# Some moves, and the piles and foundations after them.
_Landing = tuple[tuple[Move, ...], _PileSets, CardSet]

_move: Final = cache(Move)


class Macro(NamedTuple):
    """So many turns of the stock, then some moves, and the table that results."""

    turns: int
    moves: tuple[Move, ...]
    table: BitTable


class MacroGenerator:
    """The macros that the rules allow, given what is known of the reserve."""

    def __init__(self, rules: Rules, reserve: Sequence[CardSet]) -> None:
        self.rules = rules
        # The reserve's top card, for each size that the reserve can have.
        self.tops = (0, *reserve)
        self._automatic = BASE_CARDS if rules.base == "auto" else 0
        self._forced = rules.spaces == "forced"
        self._longest_shift = {"any": 12, "ends": 1, "whole": 0}[rules.runs]
        self._steady_pass = len(rules.draws) if rules.passes is None else rules.passes + 1

    def shows_a_card(self, table: BitTable) -> bool:
        """Whether an unseen card has come up, so that nothing further can be foretold."""
        _, _, reserve, talon, waste, _ = table
        return bool((reserve and not self.tops[reserve]) or (waste and talon[waste - 1] == UNSEEN))

    def comes_round(self, table: BitTable) -> bool:
        """Whether turning comes back here, past all the same stops as from the start of a pass."""
        _, _, _, talon, waste, pass_number = table
        return (
            pass_number >= self._steady_pass
            and (waste % self.rules.draws[-1] == 0 or waste == len(talon))
            and UNSEEN not in talon
        )

    def key(self, table: BitTable) -> TableKey:
        piles, home, reserve, _, waste, pass_number = table
        stop = 0 if self.comes_round(table) else waste
        return sum(piles), piles.count(0), home, reserve, stop, pass_number

    def macros(self, table: BitTable) -> list[Macro]:
        """If a safe card can go home from the reserve, or off another card, there is no other.

        The proof is in docs/solver.md#safe-cards-go-home. For the reserve it assumes that spaces
        are not forced; where they are, the coach runs the small risk.
        """
        piles, home, reserve, talon, waste, pass_number = table
        wanted, safe, returnable = read_foundations(home, self.rules.back)
        top = self.tops[reserve]
        if top & safe:
            after = self.settled(piles, home | top, reserve - 1, talon, waste, pass_number)
            return [Macro(0, (_move(RESERVE, HOME),), after)]

        spots: list[_Spot] = []
        fits = 0
        for index, pile in enumerate(piles):
            card = lowest(pile)
            if card & safe and card != pile:
                rest = _with(piles, index, pile ^ card)
                after = BitTable(rest, home | card, reserve, talon, waste, pass_number)
                return [Macro(0, (_move(TABLEAU[index], HOME),), after)]
            guests = guests_of(card)
            spots.append((guests, index, 0, ()))
            fits |= guests
        if fits & returnable:
            for guests, index, taken_back, moves in _spots_by_taking_back(spots, home, fits):
                spots.append((guests, index, taken_back, moves))
                fits |= guests
        playable = wanted | fits
        stops = stops_ahead(self.rules, table)

        found: list[Macro] = []
        if top & playable:
            for moves, new_piles, new_home in _landings(RESERVE, top, piles, home, wanted, spots):
                after = self.settled(new_piles, new_home, reserve - 1, talon, waste, pass_number)
                found.append(Macro(0, moves, after))
        for index, pile in enumerate(piles):
            if pile & playable:
                found += self._from_pile(table, index, wanted, spots, stops)
        return found + self._from_talon(table, playable, spots, stops)

    def _from_talon(
        self, table: BitTable, playable: CardSet, spots: list[_Spot], stops: tuple[Stop, ...]
    ) -> list[Macro]:
        piles, home, reserve, talon, _, _ = table
        wanted, safe, _ = read_foundations(home, self.rules.back)
        has_space = 0 in piles
        found: list[Macro] = []
        for turns, waste, pass_number, halts in stops:
            if halts:
                after = self.settled(piles, home, reserve, talon, waste, pass_number)
                found.append(Macro(turns, (), after))
                break
            card = 1 << talon[waste - 1]
            if not (card & playable or has_space):
                continue
            landings = _landings(WASTE, card, piles, home, wanted, [] if card & safe else spots)
            if has_space and not card & safe:
                space = piles.index(0)
                landings.append(((_move(WASTE, TABLEAU[space]),), _with(piles, space, card), home))
            rest = talon[: waste - 1] + talon[waste:]
            for moves, new_piles, new_home in landings:
                after = self.settled(new_piles, new_home, reserve, rest, waste - 1, pass_number)
                found.append(Macro(turns, moves, after))
        return found

    def _from_pile(
        self,
        table: BitTable,
        index: int,
        wanted: CardSet,
        spots: list[_Spot],
        stops: tuple[Stop, ...],
    ) -> list[Macro]:
        piles, home, reserve, talon, _, _ = table
        landings = self._landings_home(piles, home, index, wanted, spots[: len(piles)])
        # Only a card from the reserve is sure to make up for one that was taken back.
        hosts = spots if reserve else spots[: len(piles)]
        landings += _landings(TABLEAU[index], piles[index], _with(piles, index, 0), home, 0, hosts)
        found: list[Macro] = []
        for moves, new_piles, new_home in landings:
            choices = [Stop(0, table.waste, table.pass_number, False)]
            if self._forced and not reserve and not new_piles[index]:
                # The waste will fill the space, so it matters which card is on top.
                choices = [stop for stop in stops if not stop.halts] or choices
            for turns, waste, pass_number, _ in choices:
                after = self.settled(new_piles, new_home, reserve, talon, waste, pass_number)
                found.append(Macro(turns, moves, after))
        return found

    def _landings_home(
        self, piles: _PileSets, home: CardSet, index: int, wanted: CardSet, spots: list[_Spot]
    ) -> list[_Landing]:
        """Ways to send home a card of this pile, after shifting any that cover it."""
        landings: list[_Landing] = []
        source = TABLEAU[index]
        for card in members(piles[index] & wanted):
            cover = piles[index] & card - 1
            rest = _with(piles, index, piles[index] ^ cover ^ card)
            if not cover:
                landings.append(((_move(source, HOME),), rest, home | card))
            elif cover.bit_count() <= self._longest_shift:
                shifts = _landings(source, cover, rest, home, 0, spots)
                if not shifts and self.rules.spaces == "any" and 0 in piles:
                    space = piles.index(0)
                    shift = _move(source, TABLEAU[space], cover.bit_count())
                    shifts = [((shift,), _with(rest, space, cover), home)]
                for moves, shifted, _ in shifts:
                    landings.append(((*moves, _move(source, HOME)), shifted, home | card))
        return landings

    def settled(
        self,
        piles: _PileSets,
        home: CardSet,
        reserve: int,
        talon: bytes,
        waste: int,
        pass_number: int,
    ) -> BitTable:
        """The table after all that happens by itself, up to the first unseen card."""
        while True:
            top = self.tops[reserve]
            upturned = 1 << talon[waste - 1] if waste else 0
            if (reserve and not top) or upturned >> UNSEEN:
                break
            if top & self._automatic:
                home, reserve = home | top, reserve - 1
            elif upturned & self._automatic:
                home |= upturned
                talon, waste = talon[: waste - 1] + talon[waste:], waste - 1
            elif top and 0 in piles:
                piles, reserve = _with(piles, piles.index(0), top), reserve - 1
            elif upturned and self._forced and 0 in piles:
                piles = _with(piles, piles.index(0), upturned)
                talon, waste = talon[: waste - 1] + talon[waste:], waste - 1
            else:
                break
        return BitTable(piles, home, reserve, talon, waste, pass_number)


def _landings(
    source: str, run: CardSet, piles: _PileSets, home: CardSet, wanted: CardSet, spots: list[_Spot]
) -> list[_Landing]:
    """Everywhere that a run, lifted from `source`, can be put down."""
    landings: list[_Landing] = [((_move(source, HOME),), piles, home | run)] if run & wanted else []
    bottom = highest(run)
    for guests, index, taken_back, preparation in spots:
        if bottom & guests:
            moves = (*preparation, _move(source, TABLEAU[index], run.bit_count()))
            built = _with(piles, index, piles[index] | taken_back | run)
            landings.append((moves, built, home ^ taken_back))
    return landings


def _spots_by_taking_back(spots: list[_Spot], home: CardSet, fits: CardSet) -> list[_Spot]:
    """Spots for cards that have none, made by bringing cards down from the foundations."""
    found: list[_Spot] = []
    for _ in range(MOST_TAKEN_BACK):
        deeper: list[_Spot] = []
        for guests, index, taken_back, moves in spots:
            for card in members(guests & read_foundations(home ^ taken_back, True).returnable):
                move = _move(FOUNDATIONS[card_of(card, 0).suit], TABLEAU[index])
                deeper.append((guests_of(card), index, taken_back | card, (*moves, move)))
        found += [(guests & ~fits, index, back, moves) for guests, index, back, moves in deeper]
        spots = deeper
    return found


def _with(piles: _PileSets, index: int, pile: CardSet) -> _PileSets:
    changed = list(piles)
    changed[index] = pile
    return tuple(changed)
