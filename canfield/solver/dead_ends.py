"""The shortcut of dropping a state that is lost even in a relaxation.

In the relaxation no move has a cost. A card that could go home counts as home, and yet still serves
as a host; a card that could be built on the tableau takes no room there. So there is nothing to
choose, and one greedy run finds every card that any real line could ever play. If that run cannot
clear the reserve, or the waste in the last pass, no real line can.

This is where the time goes, so the inner loops spell out `twins`.
"""

from itertools import pairwise

from .bits import ALL, BASE_CARDS, FIRST_TWINS, RANK, lowest, next_in_suit, twins
from .encoding import PILES, RESERVE, STOPS, TALON, State, covered
from .move_generator import MoveGenerator
from .talon import PASS, waste_size


def is_dead_end(generator: MoveGenerator, state: State) -> bool:
    """True only if the state cannot be won. False says nothing."""
    talon, stops = state[TALON], state[STOPS]
    first_stop = lowest(stops)
    if first_stop >= generator.turning.last_pass_start:
        return not _survives_last_pass(Relaxation(generator, state), talon, waste_size(first_stop))
    if not state[RESERVE]:
        return False
    if generator.rules.draws == (3,):
        first_pass = (first_stop.bit_length() - 1) // PASS
        return not _clears_by_threes(
            Relaxation(generator, state), talon, stops >> PASS * first_pass
        )
    if generator.turning.limited:
        # So few states come before the last pass that it pays to wait for its sharper test.
        return False
    relaxation = Relaxation(generator, state)
    relaxation.advance(at_hand=relaxation.outside_reserve)
    return relaxation.reserve > 0


class Relaxation:
    """All that might have happened so far: at least what any real line could have done."""

    def __init__(self, generator: MoveGenerator, state: State) -> None:
        home, tableau, bottoms, _, self.reserve, _, _ = state
        self.outside_reserve = generator.outside_reserve[self.reserve]
        self.out = home | tableau  # has left the reserve or the talon
        self.home = home
        self.hosts = tableau  # has been on the tableau
        self.playable = 0  # could go home or onto a host
        self._wanted = (next_in_suit(home) | BASE_CARDS) & ~home
        self._housed = (
            tableau  # must be on the tableau or home for the relaxation to have come so far
        )
        self._staying = tableau ^ bottoms  # really lies on a host, and cannot yet go home
        self._may_host = ALL if generator.rules.back else ALL ^ home
        self._reserve_top = generator.reserve_top

    def advance(self, at_hand: int = 0) -> None:
        """Play all that can be played from the reserve, the tableau and the cards at hand."""
        out, home, hosts, wanted = self.out, self.home, self.hosts, self._wanted
        may_host, staying = self._may_host, self._staying
        # A lone host is no use to a card whose twin is staying on it.
        unrivalled = ALL ^ twins(staying)
        while True:
            straight = hosts >> RANK
            across = (straight & FIRST_TWINS) << 1 | straight >> 1 & FIRST_TWINS
            fits = straight & across | (straight | across) & unrivalled
            out |= (wanted | fits) & at_hand
            grown = hosts | fits & out & may_host
            going = wanted & out
            if going:
                going &= ~covered(hosts, staying)
            if going:
                home |= going
                wanted ^= going | next_in_suit(going)
                if going & staying:
                    staying &= ~going
                    unrivalled = ALL ^ twins(staying)
            elif grown == hosts:
                top = self._reserve_top[self.reserve]
                if not top or not (top & wanted or _has_room(top, self._housed & ~home, hosts)):
                    break
                self.reserve -= 1
                self._housed |= top
                out |= top
                grown |= top
            hosts = grown
        self.out, self.home, self.hosts, self._wanted = out, home, hosts, wanted
        self.playable, self._staying = wanted | fits, staying

    def clears_waste(self, waste: list[int]) -> bool:
        """With the reserve gone, whether the waste can follow. All other cards are at hand."""
        self.out = ALL ^ sum(waste)
        self.hosts = self.out & self._may_host
        # Under some rules a card may now leave its host for a space.
        self._staying = 0
        for card in reversed(waste):
            if not card & self.playable:
                self.advance()
                housed = self._housed & ~self.home
                if not (card & self.playable or _has_room(card, housed, self.hosts)):
                    return False
            self.out |= card
            self.hosts |= card
            self._housed |= card
        return True


def _has_room(card: int, housed: int, spare: int) -> bool:
    """Whether four piles can hold `housed` and then `card`, with `spare` cards to bridge gaps."""
    guests = housed | card
    if guests.bit_count() <= PILES:
        return True
    if _piles_needed(guests, spare) > PILES:
        return False
    hosts = housed
    while True:
        straight = hosts >> RANK
        across = (straight & FIRST_TWINS) << 1 | straight >> 1 & FIRST_TWINS
        two_places = straight & across
        bridges = spare & ~hosts & (two_places | (straight | across) & ~twins(hosts))
        if not bridges:
            return _piles_needed(guests, hosts) <= PILES
        # Twins cannot both take a single place.
        hosts |= bridges & ~((bridges & bridges >> 1 & FIRST_TWINS & ~two_places) << 1)


def _piles_needed(guests: int, hosts: int) -> int:
    """How many of the guests find no host, and so need a pile each."""
    straight = hosts >> RANK
    across = (straight & FIRST_TWINS) << 1 | straight >> 1 & FIRST_TWINS
    homeless = guests & ~(straight | across)
    crowded_out = guests & guests >> 1 & FIRST_TWINS & (straight ^ across)
    return (homeless | crowded_out).bit_count()


def _survives_last_pass(relaxation: Relaxation, talon: bytes, turned: int) -> bool:
    """Turn the stock once, card by card, playing the top of the waste whenever it can go."""
    waste = [1 << number for number in talon[:turned]]
    stock = iter(talon[turned:])
    relaxation.advance()
    while relaxation.reserve:
        if waste and waste[-1] & relaxation.playable:
            relaxation.advance(at_hand=waste.pop())
        elif (number := next(stock, None)) is not None:
            waste.append(1 << number)
        else:
            return False
    return relaxation.clears_waste(waste)


def _clears_by_threes(relaxation: Relaxation, talon: bytes, stops: int) -> bool:
    """Go round and round a stock drawn in threes, taking every card that might come up."""
    # The present pass goes on in threes from each stop, past any card that halts it.
    for cards in (3, 6, 12, 24):
        stops |= stops << cards
    at_hand = None
    while relaxation.reserve:
        within_reach = relaxation.outside_reserve ^ _out_of_reach(talon, stops, relaxation.out)
        if within_reach == at_hand:
            return False
        at_hand = within_reach
        relaxation.advance(at_hand)
    return True


def _out_of_reach(talon: bytes, stops: int, out: int) -> int:
    """The cards that can never top the waste, if only those in `out` may be taken from it."""
    hidden = taken = 0
    for place, (number, following) in enumerate(pairwise(talon), 1):
        # Each card taken from before this one shifts it one place in the next pass.
        if place % 3 > taken and not (stops >> place | out >> following) & 1:
            hidden |= 1 << number
        elif (taken := taken + (out >> number & 1)) == 2:
            break
    return hidden
