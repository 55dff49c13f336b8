"""Many states side by side, so that one operation on integers acts on them all (bit slicing).

A state is a few sets of cards. A batch turns that round: for each card, it holds the set of states
in which the card is home, the set in which it is on the tableau, and so on. Each state has one bit
in such a set, its *lane*.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from .bits import CARDS, CardSet, lowest
from .encoding import State
from .move_generator import MoveGenerator
from .talon import MOST_PASSES, Turning, pass_of

Lanes = int

_BYTES_OF_CARD_SET: Final = 7
# For `bytes.translate`: a binary digit for each value of a byte.
_DIGIT_OF_BIT: Final = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]
_DIGIT_IF_EQUAL: Final = [
    bytes(b"01"[byte == value] for byte in range(256)) for value in range(MOST_PASSES + 1)
]
_TABLE_SIZE: Final = 256
# No card number has this bit.
_COMES_UP: Final = 7


class Batch:
    """States of one game, of which the first has the highest lane. Lists go by card number."""

    def __init__(self, generator: MoveGenerator, states: Sequence[State]) -> None:
        homes, tableaus, bottoms, _, _, _, talons, stops = zip(*states, strict=True)
        self.everyone: Lanes = (1 << len(states)) - 1
        self.home = _transposed(homes)
        self.tableau = _transposed(tableaus)
        self.bottoms = _transposed(bottoms)
        # Reserve and talon only ever lose cards, so one order serves for every state.
        self.reserve = self._yet_to_play(generator.reserve_order)
        self.talon = self._yet_to_play(generator.talon_order)

        # A translation table is the quickest way from places in a talon to card numbers.
        turning = generator.turning
        tables = b"".join(
            [
                bytes.maketrans(talon, _marks(turning, its_stops, len(talon)))
                for talon, its_stops in zip(talons, stops, strict=True)
            ]
        )
        # Where each card of the talon can top the waste at a stop of the present pass.
        self.comes_up = {card: _lanes(tables[card::_TABLE_SIZE], _COMES_UP) for card in self.talon}
        self._stops = stops

    def in_pass(self) -> dict[int, Lanes]:
        """The lanes whose present pass is each of those that any is in."""
        passes = bytes(map(_present_pass, self._stops))
        return {number: int(passes.translate(_DIGIT_IF_EQUAL[number]), 2) for number in set(passes)}

    def flags(self, lanes: Lanes) -> list[bool]:
        """For each state in turn, whether it is among these."""
        return [digit == "1" for digit in f"{lanes:0{self.everyone.bit_length()}b}"]

    def _yet_to_play(self, cards: Iterable[int]) -> dict[int, Lanes]:
        return {
            card: lanes
            for card in cards
            if (lanes := self.everyone ^ self.home[card] ^ self.tableau[card])
        }


def _transposed(sets: Iterable[CardSet]) -> list[Lanes]:
    """For each card, which of the sets hold it."""
    rows = b"".join([cards.to_bytes(_BYTES_OF_CARD_SET, "little") for cards in sets])
    columns = [rows[byte::_BYTES_OF_CARD_SET] for byte in range(_BYTES_OF_CARD_SET)]
    return [_lanes(columns[card // 8], card % 8) for card in range(CARDS)]


def _lanes(column: bytes, bit: int) -> Lanes:
    """Which of these bytes have that bit set."""
    return int(column.translate(_DIGIT_OF_BIT[bit]), 2)


@lru_cache(maxsize=1 << 12)
def _present_pass(stops: int) -> int:
    return pass_of(lowest(stops))


@lru_cache(maxsize=1 << 12)
def _marks(turning: Turning, stops: int, size: int) -> bytes:
    """A byte for each place in a talon, which says whether its card comes up in this pass."""
    sizes = turning.rest_of_pass(stops, size)
    return bytes((waste in sizes) << _COMES_UP for waste in range(1, size + 1))
