"""Where turning the stock can stop, and how many turns it takes to get there."""

from functools import lru_cache
from typing import Final, NamedTuple

from ..engine.rules import Rules
from ..solver.bits import RANK
from ..solver.talon import EVERY_CARD, Turning, pass_of, turning_for, waste_size
from .table import UNSEEN, BitTable

_UNSEEN_CARD: Final = bytes(number == UNSEEN for number in range(256))
_UNSEEN_OR_BASE_CARD: Final = bytes(number == UNSEEN or number < RANK for number in range(256))


class Stop(NamedTuple):
    """Turning `halts` where the card on top is unseen, or is about to leave by itself."""

    turns: int
    waste: int
    pass_number: int
    halts: bool


def stops_ahead(rules: Rules, table: BitTable) -> tuple[Stop, ...]:
    """Every stop that has a card on the waste, the nearest first."""
    if rules.spaces == "forced" and 0 in table.piles:
        halting = EVERY_CARD
    else:
        halting = _UNSEEN_OR_BASE_CARD if rules.base == "auto" else _UNSEEN_CARD
    return _walk(turning_for(rules), table.talon.translate(halting), table.waste, table.pass_number)


@lru_cache(maxsize=20_000)
def _walk(turning: Turning, halts: bytes, waste: int, pass_number: int) -> tuple[Stop, ...]:
    return tuple(
        Stop(turns, size, pass_of(stop), bool(halts[size - 1]))
        for turns, stop in enumerate(turning.walk(turning.stop_at(pass_number, waste), halts))
        if (size := waste_size(stop))
    )
