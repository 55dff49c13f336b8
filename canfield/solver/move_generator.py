"""The moves of the game, on encoded states. Each moves one card, with any that lie on it."""

from ..engine.moves import FOUNDATIONS
from ..engine.position import Position
from .bits import ALL, BASE_CARDS, RANK, lowest, members, number_of, set_of, twins
from .encoding import BOTTOMS, PILES, RESERVE, STOPS, TABLEAU, TALON, State, covered, crossed_cards
from .foundations import read_foundations
from .talon import WASTE_EMPTY, turning_for


class MoveGenerator:
    """The game that goes on from one position.

    What the engine does by itself is a move here, and the only one that its state offers.

    Under forced spaces, sending a safe card home can lose a won game unless it lies on another in
    the tableau, though the harm comes only once the reserve is gone. A `hasty` game does it anyway.
    """

    def __init__(self, position: Position, *, hasty: bool = False) -> None:
        rules, base = position.rules, position.base_rank
        self.rules = rules
        self.turning = turning_for(rules)
        self.automatic = BASE_CARDS if rules.base == "auto" else 0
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
        space_waits = self._forced and () in position.tableau
        self.first_stop = self.turning.stop_at(position.pass_number, len(position.waste))
        self.start: State = (
            sum(set_of(position.pile(suit), base) for suit in FOUNDATIONS),
            sum(set_of(pile, base) for pile in position.tableau),
            sum(set_of(pile[:1], base) for pile in position.tableau),
            0 if self._twins_alike else crossed_cards(position),
            len(position.reserve),
            talon,
            self.turning.reach(talon, self.first_stop, space_waits),
        )

    def space_waits(self, state: State) -> bool:
        """Whether a forced space is waiting for a card from the waste."""
        return self._forced and not state[RESERVE] and state[BOTTOMS].bit_count() < PILES

    def successors(self, state: State) -> list[State]:
        """The states one move on, less those that the safe-card shortcut makes needless."""
        home, tableau, bottoms, crossed, reserve, talon, stops = state
        wanted, safe, returnable = read_foundations(home, self.rules.back)
        top = self.reserve_top[reserve]
        spaces = PILES - bottoms.bit_count()
        if top & (self.automatic if spaces or self._wary else safe):
            return [(home | top, tableau, bottoms, crossed, reserve - 1, talon, stops)]
        if top and spaces:
            return [(home, tableau | top, bottoms | top, crossed, reserve - 1, talon, stops)]

        # `straight` and `across` are the cards with a free host: four bits above, or its twin.
        built = tableau ^ bottoms
        if self._twins_alike:
            free = tableau ^ covered(tableau, built)
            straight, across = (free | twins(free)) >> RANK, 0
        else:
            free = tableau & ~((built ^ crossed) << RANK | twins(crossed << RANK))
            straight, across = free >> RANK, twins(free) >> RANK

        if spaces and self._forced:
            found = self._fill_forced_space(state)
            # With a space waiting, the player gets to move only while the waste is empty.
            stops = self.turning.reach(talon, stops & WASTE_EMPTY, space_waits=True)
            if not stops:
                return found
        elif cards := free & safe & (built if self._wary else ALL):
            card = lowest(cards)
            keep = ~card
            return [(home | card, tableau & keep, bottoms & keep, crossed & keep, *state[RESERVE:])]
        else:
            halt = 0 if self._wary else self._first_safe_stop(state, safe)
            if halt == lowest(stops):
                return self._talon_moves(state, halt, wanted, safe, straight, across)
            before_halt = stops & 2 * halt - 1 if halt else stops
            found = self._talon_moves(state, before_halt, wanted, safe, straight, across)

        # Any card that leaves the reserve is `top`, so `card == top` counts it off.
        cards = (free | top) & wanted
        for card in members(cards):
            keep, left = ~card, reserve - (card == top)
            found.append(
                (home | card, tableau & keep, bottoms & keep, crossed & keep, left, talon, stops)
            )

        lifted = returnable | (free & built if self._tops_move else 0)
        cards = (lifted | bottoms | top) & (straight | across)
        for card in members(cards):
            keep, left = ~card, reserve - (card == top)
            piles = (home & keep, tableau | card, bottoms & keep)
            if card & straight:
                found.append((*piles, crossed & keep, left, talon, stops))
            if card & across:
                found.append((*piles, crossed | card, left, talon, stops))

        if spaces and self.rules.spaces == "any":
            cards = lifted | (built if self._twins_alike else 0)
            for card in members(cards):
                keep = ~card
                found.append(
                    (home & keep, tableau | card, bottoms | card, crossed & keep, 0, talon, stops)
                )
        return found

    def _first_safe_stop(self, state: State, safe: int) -> int:
        """Where a safe card first comes up with no packets left to regroup, or 0 if none does."""
        stops = state[STOPS] & self.turning.one_by_one
        if not stops:
            return 0
        found = 0
        cards = safe & self.outside_reserve[state[RESERVE]] & ~state[TABLEAU]
        for card in members(cards):
            found |= stops & WASTE_EMPTY << state[TALON].index(card.bit_length() - 1) + 1
        return lowest(found)

    def _talon_moves(
        self, state: State, stops: int, wanted: int, safe: int, straight: int, across: int
    ) -> list[State]:
        """Each play of a card that is on top of the waste at one of these stops."""
        home, tableau, bottoms, crossed, reserve, talon, _ = state
        found: list[State] = []
        space = bottoms.bit_count() < PILES
        cards = self.outside_reserve[reserve] ^ home ^ tableau
        if not space:
            cards &= wanted | straight | across
        for card in members(cards):
            index = talon.index(card.bit_length() - 1)
            if not (left_at := stops >> 1 & WASTE_EMPTY << index):
                continue
            rest = talon[:index] + talon[index + 1 :]
            onward = self.turning.reach(rest, left_at)
            if card & wanted:
                found.append((home | card, tableau, bottoms, crossed, reserve, rest, onward))
                if card & safe:
                    continue
            if card & straight:
                found.append((home, tableau | card, bottoms, crossed, reserve, rest, onward))
            if card & across:
                found.append((home, tableau | card, bottoms, crossed | card, reserve, rest, onward))
            if space:
                found.append((home, tableau | card, bottoms | card, crossed, reserve, rest, onward))
        return found

    def _fill_forced_space(self, state: State) -> list[State]:
        """What follows for each card that could have been on the waste when the space opened."""
        home, tableau, bottoms, crossed, _, talon, stops = state
        found: list[State] = []
        for index, number in enumerate(talon):
            if left_at := stops >> 1 & WASTE_EMPTY << index:
                card, rest = 1 << number, talon[:index] + talon[index + 1 :]
                if card & self.automatic:
                    onward = self.turning.reach(rest, left_at, space_waits=True)
                    found.append((home | card, tableau, bottoms, crossed, 0, rest, onward))
                else:
                    onward = self.turning.reach(
                        rest, left_at, space_waits=bottoms.bit_count() + 1 < PILES
                    )
                    found.append((home, tableau | card, bottoms | card, crossed, 0, rest, onward))
        return found
