"""The game as the coach sees it: tables with unseen cards, and the steps between them.

Cards are numbered as in the solver's `encoding`. A step is a move that gains something, with any
turns of the stock and preparing moves that it needs. Every step leaves fewer cards to come, or as
many and more cards home, or as many of both and fewer piles; so no line of steps is a circle.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from ..engine.moves import FOUNDATIONS, HOME, RESERVE, TABLEAU, WASTE, Move
from ..engine.rules import Rules
from ..solver.bits import BASE_CARDS, card_of, guests_of, number_of, set_of
from ..solver.foundations import read_foundations
from .stops import UNSEEN, Stop, stops_ahead
from .view import View

# The four piles and the foundations as sets of cards; the number of cards in the reserve; the
# talon (waste and stock, in the order they are turned); the size of the waste; the pass.
Table = tuple[tuple[int, ...], int, int, bytes, int, int]

# How many turns of the stock, the moves that follow them, and the table that results.
Step = tuple[int, tuple[Move, ...], Table]

# The cards that could be put on a pile, the pile, and the cards and moves that prepare it.
_Place = tuple[int, int, int, tuple[Move, ...]]

MOST_TAKEN_BACK = 2

_move = cache(Move)


_GUESTS_OF = {0: 0} | {1 << number: guests_of(1 << number) for number in range(52)}


def table_of(view: View) -> Table:
    position, base = view.position, view.position.base_rank
    talon = bytes(
        UNSEEN if card in view.unseen else number_of(card, base)
        for card in position.waste + position.stock[::-1]
    )
    return (
        tuple(set_of(pile, base) for pile in position.tableau),
        sum(set_of(position.pile(suit), base) for suit in FOUNDATIONS),
        len(position.reserve),
        talon,
        len(position.waste),
        min(position.pass_number, position.rules.passes or len(position.rules.draws)),
    )


def reserve_of(view: View) -> list[int]:
    """The reserve from the bottom up, each card as a set of one, which is empty if it is unseen."""
    position = view.position
    return [
        0 if card in view.unseen else set_of([card], position.base_rank)
        for card in position.reserve
    ]


class Model:
    """The steps that the rules allow, given what is known of the reserve."""

    def __init__(self, rules: Rules, reserve: Sequence[int]) -> None:
        self.rules = rules
        # The reserve's top card, for each size that the reserve can have.
        self.tops = (0, *reserve)
        self._automatic = BASE_CARDS if rules.base == "auto" else 0
        self._forced = rules.spaces == "forced"
        self._longest_shift = {"any": 12, "ends": 1, "whole": 0}[rules.runs]
        self._steady_pass = len(rules.draws) if rules.passes is None else rules.passes + 1

    def shows_a_card(self, table: Table) -> bool:
        """Whether an unseen card has come up, so that nothing further can be foretold."""
        _, _, reserve, talon, waste, _ = table
        return bool((reserve and not self.tops[reserve]) or (waste and talon[waste - 1] == UNSEEN))

    def key(self, table: Table) -> object:
        """What tables share if the same cards are merely arranged otherwise on the tableau."""
        piles, home, reserve, talon, waste, pass_number = table
        if pass_number >= self._steady_pass and (
            waste % self.rules.draws[-1] == 0 or waste == len(talon)
        ):
            # Turning comes back here, and passes all the same stops on its way.
            waste = 0
        return sum(piles), piles.count(0), home, reserve, waste, pass_number

    def steps(self, table: Table) -> list[Step]:
        piles, home, reserve, talon, waste, pass_number = table
        wanted, safe, returnable = read_foundations(home, self.rules.back)
        top = self.tops[reserve]
        if top & safe:
            after = self.settled(piles, home | top, reserve - 1, talon, waste, pass_number)
            return [(0, (_move(RESERVE, HOME),), after)]

        places: list[_Place] = [
            (_GUESTS_OF[pile & -pile], index, 0, ()) for index, pile in enumerate(piles)
        ]
        fits = places[0][0] | places[1][0] | places[2][0] | places[3][0]
        if fits & returnable:
            for place in _places_by_taking_back(places, home, fits):
                places.append(place)
                fits |= place[0]
        space_waits = self._forced and 0 in piles
        stops = stops_ahead(self.rules, talon, waste, pass_number, space_waits)

        found: list[Step] = []
        if top & (wanted | fits):
            for moves, new_piles, new_home in _plays(RESERVE, top, piles, home, wanted, places):
                after = self.settled(new_piles, new_home, reserve - 1, talon, waste, pass_number)
                found.append((0, moves, after))
        for index, pile in enumerate(piles):
            top_card = pile & -pile
            if top_card & safe and top_card != pile:
                rest = _with(piles, index, pile ^ top_card)
                after = rest, home | top_card, reserve, talon, waste, pass_number
                return [(0, (_move(TABLEAU[index], HOME),), after)]
            if pile & (wanted | fits):
                found += self._steps_from_pile(table, index, wanted, places, stops)

        space = piles.index(0) if 0 in piles else None
        for turns, size, later_pass, halts in stops:
            if halts:
                found.append(
                    (turns, (), self.settled(piles, home, reserve, talon, size, later_pass))
                )
                break
            card = 1 << talon[size - 1]
            if not card & (wanted | fits) and space is None:
                continue
            rest_of_talon = talon[: size - 1] + talon[size:]
            plays = _plays(WASTE, card, piles, home, wanted, () if card & safe else places)
            if space is not None and not card & safe:
                plays.append(((_move(WASTE, TABLEAU[space]),), _with(piles, space, card), home))
            for moves, new_piles, new_home in plays:
                after = self.settled(
                    new_piles, new_home, reserve, rest_of_talon, size - 1, later_pass
                )
                found.append((turns, moves, after))
        return found

    def _steps_from_pile(
        self, table: Table, index: int, wanted: int, places: list[_Place], stops: Sequence[Stop]
    ) -> Iterator[Step]:
        piles, home, reserve, talon, waste, pass_number = table
        plays = self._plays_home(piles, home, index, wanted, places)
        # Only a card from the reserve is sure to make up for one that was taken back.
        hosts = places if reserve else places[:4]
        plays += _plays(TABLEAU[index], piles[index], _with(piles, index, 0), home, 0, hosts)
        for moves, new_piles, new_home in plays:
            choices = [(0, waste, pass_number)]
            if self._forced and not reserve and not new_piles[index]:
                # The waste will fill the space, so it matters which card is on top.
                choices = [stop[:3] for stop in stops if not stop[3]] or choices
            for turns, size, later_pass in choices:
                after = self.settled(new_piles, new_home, reserve, talon, size, later_pass)
                yield turns, moves, after

    def _plays_home(
        self, piles: tuple[int, ...], home: int, index: int, wanted: int, places: list[_Place]
    ) -> "list[_Play]":
        """Ways to send home a card of this pile, after shifting any that cover it."""
        plays: list[_Play] = []
        source, cards = TABLEAU[index], piles[index] & wanted
        while cards:
            card = cards & -cards
            cards ^= card
            cover = piles[index] & card - 1
            rest = _with(piles, index, piles[index] ^ cover ^ card)
            if not cover:
                plays.append(((_move(source, HOME),), rest, home | card))
            elif cover.bit_count() <= self._longest_shift:
                shifts = _plays(source, cover, rest, home, 0, places[:4])
                if not shifts and self.rules.spaces == "any" and 0 in piles:
                    space = piles.index(0)
                    shift = _move(source, TABLEAU[space], cover.bit_count())
                    shifts = [((shift,), _with(rest, space, cover), home)]
                plays += [
                    ((*moves, _move(source, HOME)), shifted, home | card)
                    for moves, shifted, _ in shifts
                ]
        return plays

    def settled(
        self, piles: tuple[int, ...], home: int, reserve: int, talon: bytes, waste: int, pass_: int
    ) -> Table:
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
        return piles, home, reserve, talon, waste, pass_


# Some moves, and the piles and foundations after them.
_Play = tuple[tuple[Move, ...], tuple[int, ...], int]


def _plays(
    source: str, run: int, piles: tuple[int, ...], home: int, wanted: int, places: Sequence[_Place]
) -> list[_Play]:
    """Everywhere that a run, lifted from `source`, can be put down."""
    plays: list[_Play] = [((_move(source, HOME),), piles, home | run)] if run & wanted else []
    bottom = 1 << run.bit_length() - 1
    for fitting, index, taken_back, preparation in places:
        if bottom & fitting:
            moves = (*preparation, _move(source, TABLEAU[index], run.bit_count()))
            built = _with(piles, index, piles[index] | taken_back | run)
            plays.append((moves, built, home ^ taken_back))
    return plays


def _places_by_taking_back(places: list[_Place], home: int, fits: int) -> list[_Place]:
    """Places for cards that have none, made by bringing cards down from the foundations."""
    found: list[_Place] = []
    for _ in range(MOST_TAKEN_BACK):
        deeper = []
        for fitting, index, taken_back, moves in places:
            cards = fitting & read_foundations(home ^ taken_back, True)[2]
            while cards:
                card = cards & -cards
                cards ^= card
                move = _move(FOUNDATIONS[card_of(card, 0).suit], TABLEAU[index])
                deeper.append((_GUESTS_OF[card], index, taken_back | card, (*moves, move)))
        found += [(place[0] & ~fits, *place[1:]) for place in deeper]
        places = deeper
    return found


def _with(piles: tuple[int, ...], index: int, pile: int) -> tuple[int, ...]:
    changed = list(piles)
    changed[index] = pile
    return tuple(changed)
