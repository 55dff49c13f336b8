"""The moves of the game, on encoded states. Each moves one card, with any that lie on it."""

from ..engine.moves import FOUNDATIONS
from ..engine.position import Position
from .bits import (
    ALL,
    BASE_CARDS,
    RANK,
    CardSet,
    guests_of,
    hosts_of,
    lowest,
    members,
    number_of,
    numbered,
    scan,
    set_of,
    twins,
    up_to,
)
from .encoding import (
    BOTTOMS,
    PILES,
    RESERVE,
    STOPS,
    TALON,
    State,
    covered,
    crossed_cards,
    waste_size_at,
)
from .foundations import read_foundations
from .talon import WASTE_EMPTY, turning_for


class MoveGenerator:
    """The moves of the game that goes on from one position.

    What the engine does by itself is a move here, and the only one that its state offers. So is
    sending a safe card home from the tableau or the reserve (see `safe_cards`).

    Under forced spaces, sending a safe card home can lose a won game unless it lies on another in
    the tableau, though the harm comes only once the reserve is gone. If `hasty`, it does so anyway.
    """

    def __init__(self, position: Position, *, hasty: bool = False) -> None:
        rules, base = position.rules, position.base_rank
        self.rules = rules
        self.turning = turning_for(rules)
        self.automatic = BASE_CARDS if rules.base == "auto" else 0
        # Assumes that any run may move. Proof: docs/solver.md#twin-hosts-are-alike
        self._twins_alike = rules.runs == "any"
        self._tops_move = rules.runs == "ends"
        self._forced = rules.spaces == "forced"
        self._wary = self._forced and not hasty
        self.may_miss_wins = self._forced and hasty

        # Both are indexed by the size of the reserve.
        self.reserve_top = [0] + [1 << number_of(card, base) for card in position.reserve]
        self.outside_reserve = [ALL]
        for card in self.reserve_top[1:]:
            self.outside_reserve.append(self.outside_reserve[-1] ^ card)

        talon = bytes(number_of(card, base) for card in position.waste + position.stock[::-1])
        # Card numbers, in the order in which they come up.
        self.reserve_order = bytes(number_of(card, base) for card in position.reserve[::-1])
        self.talon_order = talon
        space_waits = self._forced and () in position.tableau
        self.first_stop = self.turning.stop_at(position.pass_number, len(position.waste))
        self.start: State = (
            sum(set_of(position.pile(suit), base) for suit in FOUNDATIONS),
            sum(set_of(pile, base) for pile in position.tableau),
            sum(set_of(pile[:1], base) for pile in position.tableau),
            0 if self._twins_alike else crossed_cards(position),
            0,
            len(position.reserve),
            talon,
            self.turning.reach(talon, self.first_stop, space_waits),
        )

    def space_waits(self, state: State) -> bool:
        """Whether a forced space is waiting for a card from the waste."""
        return self._forced and not state[RESERVE] and state[BOTTOMS].bit_count() < PILES

    def stops_for(self, before: State, after: State) -> int:
        """The stops at which the move from one state to the next can be made."""
        if before[TALON] != after[TALON]:
            return before[STOPS] & WASTE_EMPTY << waste_size_at(before, after)
        return before[STOPS] & WASTE_EMPTY if self.space_waits(before) else before[STOPS]

    def stops_after(self, before: State, after: State, stops: int) -> int:
        """Where turning can go once that move is made at any of these stops."""
        taken = len(before[TALON]) - len(after[TALON])
        return self.turning.reach(after[TALON], stops >> taken, self.space_waits(after))

    def stop_leading_to(self, before: State, after: State, due: int) -> int:
        """Where to make that move, if the next is to be made at the stop `due`."""
        choices = self.stops_for(before, after)
        if choices & due and before[TALON] == after[TALON] and not self.space_waits(before):
            choices &= due
        return next(stop for stop in scan(choices) if self.stops_after(before, after, stop) & due)

    def successors(self, state: State) -> list[State]:
        """The states one move on, less those that the shortcuts make needless."""
        home, tableau, bottoms, crossed, undecided, reserve, talon, stops = state
        wanted, safe, returnable = read_foundations(home, self.rules.back)
        top = self.reserve_top[reserve]
        spaces = PILES - bottoms.bit_count()
        if top & (self.automatic if spaces or self._wary else safe):
            return [(home | top, tableau, bottoms, crossed, undecided, reserve - 1, talon, stops)]
        if top and spaces:
            tableau, bottoms = tableau | top, bottoms | top
            return [(home, tableau, bottoms, crossed, undecided, reserve - 1, talon, stops)]

        # The `free` cards can be on top of a pile, and the cards that `fit` have one as a host.
        # Some of those can lie only `across`, and some on `either` host.
        built = tableau ^ bottoms
        if self._twins_alike:
            free = tableau ^ covered(tableau, built)
            fit, across, either = guests_of(free), 0, 0
        else:
            free, crossed, undecided = self._free_cards(tableau, built, crossed, undecided)
            state = (home, tableau, bottoms, crossed, undecided, reserve, talon, stops)
            straight, across = free >> RANK, twins(free) >> RANK
            fit, across, either = straight | across, across & ~straight, straight & across

        if spaces and self._forced:
            found = self._fill_forced_space(state)
            # With a space waiting, the player gets to move only while the waste is empty.
            stops = self.turning.reach(talon, stops & WASTE_EMPTY, space_waits=True)
            if not stops:
                return found
        elif cards := free & safe & (built if self._wary else ALL):
            # Any guest of a safe card is safe too, so the lowest has none, decided or not.
            card = lowest(cards)
            piles = (tableau ^ card, bottoms & ~card, crossed & ~card, undecided & ~card)
            return [(home | card, *piles, reserve, talon, stops)]
        else:
            halt = 0 if self._wary else self._first_safe_stop(state, safe)
            before_halt = stops & up_to(halt) if halt else stops
            found = self._talon_moves(state, before_halt, wanted, safe, fit, across, either)
            if halt == before_halt:
                return found

        # Any card that leaves the reserve is `top`, so `card == top` counts it off.
        for card in members((free | top) & wanted):
            piles = (tableau & ~card, bottoms & ~card, *_lift(card, crossed, undecided))
            found.append((home | card, *piles, reserve - (card == top), talon, stops))

        for card in members((returnable | bottoms | top) & fit):
            hosts = (crossed | card & across, undecided | card & either)
            piles = (tableau | card, bottoms & ~card, *hosts)
            found.append((home & ~card, *piles, reserve - (card == top), talon, stops))

        tops = free & built if self._tops_move else 0
        for card in members(tops & fit & ~undecided):
            still_crossed, still_undecided = _lift(card, crossed, undecided)
            piles = (tableau, bottoms, still_crossed, still_undecided | card)
            found.append((home, *piles, reserve, talon, stops))

        if spaces and self.rules.spaces == "any":
            for card in members(returnable | (built if self._twins_alike else tops)):
                piles = (tableau | card, bottoms | card, *_lift(card, crossed, undecided))
                found.append((home & ~card, *piles, reserve, talon, stops))
        return found

    def _free_cards(
        self, tableau: CardSet, built: CardSet, crossed: CardSet, undecided: CardSet
    ) -> tuple[CardSet, CardSet, CardSet]:
        """The cards that can be on top of a pile, and `crossed` and `undecided` brought up to date.

        Assumes `runs=ends` or `runs=whole`. Proof: docs/solver.md#a-host-is-chosen-when-it-matters
        """
        decided = built ^ undecided
        bare = tableau & ~((decided ^ crossed) << RANK | twins(crossed << RANK))
        if self._tops_move:
            tops = bare & ~hosts_of(undecided) if undecided else bare
            if crossing := tops & decided & guests_of(tops):
                crossed, undecided = crossed & ~crossing, undecided | crossing
                bare |= hosts_of(crossing)
        if undecided:
            bare &= ~((undecided & twins(undecided)) << RANK)
        return bare, crossed, undecided

    def _first_safe_stop(self, state: State, safe: CardSet) -> int:
        """Where a safe card first comes up with no packets left to regroup, or 0 if none does.

        Assumes that every turn to come is of one card. Proof: docs/solver.md#safe-cards-go-home
        """
        _, tableau, _, _, _, reserve, talon, stops = state
        stops &= self.turning.one_by_one
        if not stops:
            return 0
        found = 0
        for number, _ in numbered(safe & self.outside_reserve[reserve] & ~tableau):
            found |= stops & WASTE_EMPTY << talon.index(number) + 1
        return lowest(found)

    def _talon_moves(
        self,
        state: State,
        stops: int,
        wanted: CardSet,
        safe: CardSet,
        fit: CardSet,
        across: CardSet,
        either: CardSet,
    ) -> list[State]:
        """Each play of a card that is on top of the waste at one of these stops."""
        home, tableau, bottoms, crossed, undecided, reserve, talon, _ = state
        found: list[State] = []
        space = bottoms.bit_count() < PILES
        cards = self.outside_reserve[reserve] ^ home ^ tableau
        if not space:
            cards &= wanted | fit
        # Taking a card leaves the waste one smaller.
        stops >>= 1
        for number, card in numbered(cards):
            index = talon.index(number)
            if not (left_at := stops & WASTE_EMPTY << index):
                continue
            rest = talon[:index] + talon[index + 1 :]
            onward = self.turning.reach(rest, left_at)
            if card & wanted:
                found.append(
                    (home | card, tableau, bottoms, crossed, undecided, reserve, rest, onward)
                )
                if card & safe:
                    continue
            grown = tableau | card
            if card & fit:
                its_crossed, its_undecided = crossed | card & across, undecided | card & either
                found.append(
                    (home, grown, bottoms, its_crossed, its_undecided, reserve, rest, onward)
                )
            if space:
                found.append(
                    (home, grown, bottoms | card, crossed, undecided, reserve, rest, onward)
                )
        return found

    def _fill_forced_space(self, state: State) -> list[State]:
        """What follows for each card that could have been on the waste when the space opened."""
        home, tableau, bottoms, crossed, undecided, _, talon, stops = state
        found: list[State] = []
        for index, number in enumerate(talon):
            if left_at := stops >> 1 & WASTE_EMPTY << index:
                card, rest = 1 << number, talon[:index] + talon[index + 1 :]
                if card & self.automatic:
                    cards, waits = (home | card, tableau, bottoms), True
                else:
                    cards = (home, tableau | card, bottoms | card)
                    waits = bottoms.bit_count() + 1 < PILES
                onward = self.turning.reach(rest, left_at, waits)
                found.append((*cards, crossed, undecided, 0, rest, onward))
        return found


def _lift(card: CardSet, crossed: CardSet, undecided: CardSet) -> tuple[CardSet, CardSet]:
    """`crossed` and `undecided` once a card is picked up, which puts its guest on its twin."""
    if not undecided:
        return crossed & ~card, 0
    guest = undecided & guests_of(card)
    return crossed & ~card | guest & card >> RANK, undecided & ~card ^ guest
