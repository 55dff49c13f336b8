"""The moves of the game, on encoded states. Each moves one card, with any that lie on it."""

from ..engine.position import Position
from ..engine.rules import Rules
from .encoding import (
    ALL,
    BASE_CARDS,
    FIRST_TWINS,
    State,
    crossed_cards,
    next_in_suit,
    number_of,
    previous_in_suit,
    set_of,
    twins,
)
from .safe_cards import safe_cards
from .talon import WASTE_EMPTY, turning_for


class Game:
    """The game that goes on from one position, under its own rules or others.

    A `hasty` game sends safe cards home even where forced spaces make that unsound.
    """

    def __init__(self, position: Position, rules: Rules | None = None, hasty: bool = False) -> None:
        rules = rules or position.rules
        base = position.base_rank
        self.turning = turning_for(rules)
        self._back = rules.back
        self._twins_alike = rules.runs == "any"
        self._tops_move = rules.runs == "ends"
        self._forced = rules.spaces == "forced"
        self._any_fills = rules.spaces == "any"
        self._wary = self._forced and not hasty
        self._automatic = BASE_CARDS if rules.base == "auto" else 0
        self._foundations: dict[int, tuple[int, int, int]] = {}
        self.reserve_tops = [0] + [1 << number_of(card, base) for card in position.reserve]
        self._not_reserve = [ALL]
        for card in self.reserve_tops[1:]:
            self._not_reserve.append(self._not_reserve[-1] ^ card)

        talon = bytes(number_of(card, base) for card in position.waste + position.stock[::-1])
        space_waits = self._forced and () in position.tableau
        self.start: State = (
            sum(set_of(position.pile(suit), base) for suit in "cdhs"),
            sum(set_of(pile, base) for pile in position.tableau),
            sum(set_of(pile[:1], base) for pile in position.tableau),
            0 if self._twins_alike else crossed_cards(position),
            len(position.reserve),
            talon,
            self.turning.reach(talon, self.turning.stop_of(position), space_waits),
        )

    def _read_foundations(self, home: int) -> tuple[int, int, int]:
        wanted = (next_in_suit(home) | BASE_CARDS) & ~home
        safe = safe_cards(home, self._back)
        returnable = home & ~previous_in_suit(home) & ~safe if self._back else 0
        self._foundations[home] = found = wanted, safe & wanted, returnable
        return found

    def successors(self, state: State) -> list[State]:
        """The states one move on."""
        home, tableau, bottoms, crossed, reserve, talon, stops = state
        wanted, safe, returnable = self._foundations.get(home) or self._read_foundations(home)
        top = self.reserve_tops[reserve]
        spaces = 4 - bottoms.bit_count()
        if top & (self._automatic if self._wary else safe):
            return [(home | top, tableau, bottoms, crossed, reserve - 1, talon, stops)]
        if top and spaces:
            return [(home, tableau | top, bottoms | top, crossed, reserve - 1, talon, stops)]

        built = tableau ^ bottoms
        if self._twins_alike:
            guests = built << 4
            other = twins(guests)
            free = tableau & ~(guests & other | (guests | other) & ~twins(tableau))
        else:
            free = tableau & ~((built ^ crossed) << 4 | twins(crossed << 4))
        fits = (free | free >> 1) >> 4 & FIRST_TWINS
        fits |= fits << 1
        # The cards that would lie crossed, having no free host four bits above.
        crossing = 0 if self._twins_alike else ~(free >> 4)

        space_waits = spaces and self._forced
        if not space_waits and (cards := free & safe & (built if self._wary else ALL)):
            card = cards & -cards
            return [
                (
                    home | card,
                    tableau ^ card,
                    bottoms & ~card,
                    crossed & ~card,
                    reserve,
                    talon,
                    stops,
                )
            ]

        found: list[State] = []
        add = found.append
        reach = self.turning.reach

        cards = self._not_reserve[reserve] ^ home ^ tableau
        if not spaces:
            cards &= wanted | fits
        while cards:
            card = cards & -cards
            cards ^= card
            index = talon.index(card.bit_length() - 1)
            if at := stops >> 1 & WASTE_EMPTY << index:
                rest = talon[:index] + talon[index + 1 :]
                if space_waits:
                    if card & self._automatic:
                        add(
                            (home | card, tableau, bottoms, crossed, 0, rest, reach(rest, at, True))
                        )
                    else:
                        after = reach(rest, at, spaces > 1)
                        add((home, tableau | card, bottoms | card, crossed, 0, rest, after))
                    continue
                after = reach(rest, at)
                if card & wanted:
                    add((home | card, tableau, bottoms, crossed, reserve, rest, after))
                    if card & safe:
                        continue
                if card & fits:
                    lying = crossed | card & crossing
                    add((home, tableau | card, bottoms, lying, reserve, rest, after))
                if spaces:
                    add((home, tableau | card, bottoms | card, crossed, 0, rest, after))

        if space_waits:
            if not stops & WASTE_EMPTY:
                return found
            stops = reach(talon, stops & WASTE_EMPTY, True)

        if top & wanted:
            add((home | top, tableau, bottoms, crossed, reserve - 1, talon, stops))
        if top & fits:
            add((home, tableau | top, bottoms, crossed | top & crossing, reserve - 1, talon, stops))

        cards = free & wanted
        while cards:
            card = cards & -cards
            cards ^= card
            add(
                (
                    home | card,
                    tableau ^ card,
                    bottoms & ~card,
                    crossed & ~card,
                    reserve,
                    talon,
                    stops,
                )
            )

        cards = bottoms & fits
        while cards:
            card = cards & -cards
            cards ^= card
            lying = crossed | card & crossing
            add((home, tableau, bottoms ^ card, lying, reserve, talon, stops))
            if not self._twins_alike and card << 4 & free & twins(free):
                add((home, tableau, bottoms ^ card, lying | card, reserve, talon, stops))

        if self._tops_move:
            cards = free & built & fits
            while cards:
                card = cards & -cards
                cards ^= card
                add((home, tableau, bottoms, crossed ^ card, reserve, talon, stops))
        elif not self._twins_alike:
            # A card with two free hosts can never change its mind, so it needs both choices.
            torn = (free & twins(free)) >> 4
            for after_move in found[:]:
                if card := after_move[1] & ~tableau & ~after_move[2] & torn:
                    add((*after_move[:3], crossed | card, *after_move[4:]))

        cards = returnable & fits
        while cards:
            card = cards & -cards
            cards ^= card
            add(
                (
                    home ^ card,
                    tableau | card,
                    bottoms,
                    crossed | card & crossing,
                    reserve,
                    talon,
                    stops,
                )
            )
            if not self._twins_alike and card << 4 & free & twins(free):
                add((home ^ card, tableau | card, bottoms, crossed | card, reserve, talon, stops))

        if spaces and self._any_fills:
            cards = returnable | (
                built if self._twins_alike else free & built if self._tops_move else 0
            )
            while cards:
                card = cards & -cards
                cards ^= card
                add(
                    (home & ~card, tableau | card, bottoms | card, crossed & ~card, 0, talon, stops)
                )
        return found
