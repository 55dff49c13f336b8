"""The relaxation: an easier game, in which no move has a cost, played in a whole batch at once.

A card that goes home still serves as a host, and a card from the talon takes up no room. So there
is nothing to choose, and one greedy run finds every move that any real line could make.

Assumes no rule but that a space is filled from the reserve while there is one.
Proof: docs/solver.md#dead-ends

`a ^ a & b` is the lanes of `a` that are not in `b`. It is quicker than `a & ~b`, for which Python
has to convert a long negative number.
"""

from typing import Final

from .batch import Batch, Lanes
from .bits import (
    ALL,
    CARDS,
    RANK,
    TWIN,
    CardSet,
    guests_of,
    highest,
    hosts_of,
    lowest,
    next_in_suit,
    number_in,
    previous_in_suit,
)

# Lists by card number have an extra rank, which is both the one above 12 and the one below 0.
_EACH_CARD: Final = [1 << card for card in range(CARDS)]
_PREVIOUS: Final = [number_in(previous_in_suit(card)) for card in _EACH_CARD]
_NEXT: Final = [next_in_suit(card) for card in _EACH_CARD]
_GUESTS: Final = [guests_of(card) for card in _EACH_CARD]
_HOSTS: Final = [hosts_of(card) for card in _EACH_CARD]
# Runs alternate in colour, so there are two ladders of twins, and no pile has cards of both.
_LADDERS: Final = [range(CARDS - RANK + pair, -1, -RANK) for pair in (0, 2)]


class Relaxation:
    """All that might have happened so far, in each lane: at least what any real line could do."""

    def __init__(self, batch: Batch, *, back: bool) -> None:
        everyone = self._everyone = batch.everyone
        self._batch = batch
        self._back = back
        # Has been home, and has been on the tableau.
        self._home = batch.home + [everyone] * RANK
        self._hosts = batch.tableau + [0] * RANK
        # Must be on the tableau by now, having nowhere else to be.
        self._housed = batch.tableau.copy()
        # Does not really lie on a host, or else could have left it for its foundation.
        self._loose = [
            everyone ^ tableau ^ bottoms
            for tableau, bottoms in zip(batch.tableau, batch.bottoms, strict=True)
        ] + [everyone] * RANK
        # Is at hand, to be played as soon as it has somewhere to go.
        self._movable = batch.home.copy() if back else [0] * CARDS
        self._reserve = batch.reserve.copy()
        # Whether anything has been played since the reserve was last tried.
        self._stirred = True
        # The lanes whose reserve is not yet clear.
        self.unfinished = everyone
        self._spread(ALL)
        self.play_reserve()

    def played(self, card: int) -> Lanes:
        return self._home[card] | self._hosts[card]

    def hand_over(self, cards: dict[int, Lanes]) -> None:
        """Let these cards of the talon be played, now or at any time to come."""
        changed = 0
        for card, lanes in cards.items():
            if (lanes := lanes | self._movable[card]) != self._movable[card]:
                self._movable[card] = lanes
                changed |= 1 << card
        self._spread(changed)

    def offer(self, card: int, lanes: Lanes) -> Lanes:
        """Let a card of the talon be played now. Returns where it has been, now or before."""
        self._movable[card] |= lanes
        self._spread(1 << card)
        self._movable[card] = self._home[card] if self._back else 0
        return self._home[card] | self._hosts[card]

    def play_reserve(self) -> bool:
        """Play all of the reserve that can go. Returns whether there was anything new to try."""
        stirred = self._stirred
        if stirred:
            self.unfinished = self._dig(self._reserve, hosts_suffice=0)
            self._stirred = False
        return stirred

    def stuck_in(self, waste: dict[int, Lanes]) -> Lanes:
        """Where a last waste, top card first, cannot be cleared with all other cards at hand."""
        everyone, batch = self._everyone, self._batch
        for card in range(CARDS):
            gone = 0 if self._back else batch.home[card]
            self._hosts[card] = everyone ^ waste.get(card, 0) ^ gone
        # Under some rules a card may now leave its host for a space.
        self._loose = [everyone] * (CARDS + RANK)
        self._spread(ALL)
        # A real line may build a card of the waste while reserve cards that count as housed wait.
        had_reserve = 0
        for lanes in batch.reserve.values():
            had_reserve |= lanes
        return self._dig(waste, hosts_suffice=had_reserve)

    def _spread(self, cards: CardSet) -> None:
        """Play these cards wherever they can go, and then any others that this helps."""
        to_build = to_send = cards
        while to_build or to_send:
            to_build, to_send = self._send_home(to_send | self._build(to_build)), 0

    def _build(self, cards: CardSet) -> CardSet:
        """Build these cards, and their guests in turn. Returns those that may now go home."""
        hosts, loose, movable = self._hosts, self._loose, self._movable
        helped = 0
        while cards:
            card = number_in(bit := highest(cards))
            cards ^= bit
            if waiting := movable[card] ^ movable[card] & hosts[card]:
                twin = card ^ TWIN
                one, other = hosts[card + RANK], hosts[twin + RANK]
                # A lone host is no use to a card whose twin has to stay on it.
                if going := waiting & (one & other | (one | other) & loose[twin]):
                    hosts[card] |= going
                    cards |= _GUESTS[card]
                    helped |= 1 << twin
                    self._stirred = True
        return helped

    def _send_home(self, cards: CardSet) -> CardSet:
        """Send these cards home, and those after them in turn. Returns those that may be built."""
        home, hosts, loose, movable = self._home, self._hosts, self._loose, self._movable
        helped = 0
        while cards:
            card = number_in(bit := lowest(cards))
            cards ^= bit
            if going := (movable[card] | hosts[card]) & (home[_PREVIOUS[card]] ^ home[card]):
                twin = card ^ TWIN
                # A guest that has to stay can cross to the twin, but two cannot.
                one, other = loose[card - RANK], loose[twin - RANK]
                if going := going & (one & other | (one | other) & hosts[twin]):
                    home[card] |= going
                    self._housed[card] ^= self._housed[card] & going
                    cards |= _NEXT[card]
                    if self._back:
                        movable[card] |= going
                    if (now_loose := loose[card] | going) != loose[card]:
                        loose[card] = now_loose
                        cards |= _HOSTS[card]
                        helped |= 1 << twin
                    self._stirred = True
        return helped

    def _dig(self, stack: dict[int, Lanes], hosts_suffice: Lanes) -> Lanes:
        """Take cards off a stack, top card first, while they can go. Returns where some remain."""
        home, hosts = self._home, self._hosts
        while True:
            tops, remaining = {}, 0
            for card, lanes in stack.items():
                if top := (lanes | remaining) ^ remaining:
                    tops[card] = top
                    remaining |= top
            room = self._room_for(tops) if tops else 0
            changed = 0
            for card, top in tops.items():
                any_host = hosts[card + RANK] | hosts[(card ^ TWIN) + RANK]
                if going := top & (room | home[_PREVIOUS[card]] | any_host & hosts_suffice):
                    stack[card] ^= going
                    hosts[card] |= going
                    self._housed[card] |= going
                    changed |= 1 << card | 1 << (card ^ TWIN) | _GUESTS[card]
            if not changed:
                return remaining
            self._spread(changed)

    def _room_for(self, newcomers: dict[int, Lanes]) -> Lanes:
        """Where four piles can hold the housed cards and then one newcomer, with gaps bridged.

        Counts are in unary: `places_2` is the lanes with at least two places, and so on.
        """
        housed, hosts = self._housed, self._hosts
        piles_1 = piles_2 = piles_3 = piles_4 = piles_5 = 0
        for ladder in _LADDERS:
            places_1 = places_2 = 0
            for card in ladder:
                one, other = housed[card], housed[card ^ TWIN]
                guests_1 = housed_1 = one | other
                guests_2 = housed_2 = one & other
                spare_1, spare_2 = places_1, places_2
                if card in newcomers or card ^ TWIN in newcomers:
                    new = newcomers.get(card, 0) | newcomers.get(card ^ TWIN, 0)
                    guests_1, guests_2 = housed_1 | new, housed_2 | housed_1 & new
                    # It takes a place, but comes too late to be a host.
                    spare_1, spare_2 = places_2 | places_1 & ~new, places_2 & ~new
                if guests_1:
                    # Each guest that finds no place starts a pile.
                    first = guests_1 ^ guests_1 & places_1
                    second = guests_2 and guests_2 ^ guests_2 & places_2
                    for extra in (first, second):
                        if extra:
                            piles_5 |= piles_4 & extra
                            piles_4 |= piles_3 & extra
                            piles_3 |= piles_2 & extra
                            piles_2 |= piles_1 & extra
                            piles_1 |= extra
                one, other = hosts[card], hosts[card ^ TWIN]
                places_1 = housed_1 | spare_1 & (one | other)
                places_2 = housed_2 | spare_2 & one & other
        return self._everyone ^ piles_5
