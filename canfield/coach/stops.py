"""Where turning the stock can stop, and how many turns it takes to get there."""

from functools import lru_cache

from ..engine.rules import Rules
from ..solver.talon import Turning, pass_of, turning_for, waste_size

# What stands in the talon for a card that has not been seen.
UNSEEN = 52

# The turns taken, the size of the waste and the pass after them, and whether turning halts there:
# because the card on top is unseen, or is about to leave by itself.
Stop = tuple[int, int, int, bool]

_UNSEEN_CARD = bytes(number == UNSEEN for number in range(256))
_UNSEEN_OR_BASE_CARD = bytes(number == UNSEEN or number < 4 for number in range(256))
_EVERY_CARD = bytes([1]) * 256


def stops_ahead(
    rules: Rules, talon: bytes, waste: int, pass_number: int, space_waits: bool
) -> tuple[Stop, ...]:
    """Every stop that has a card on the waste, the nearest first."""
    if space_waits:
        halting = _EVERY_CARD
    else:
        halting = _UNSEEN_OR_BASE_CARD if rules.base == "auto" else _UNSEEN_CARD
    return _walk(turning_for(rules), talon.translate(halting), waste, pass_number)


@lru_cache(maxsize=20_000)
def _walk(turning: Turning, halts: bytes, waste: int, pass_number: int) -> tuple[Stop, ...]:
    return tuple(
        (turns, size, pass_of(stop), bool(halts[size - 1]))
        for turns, stop in enumerate(turning.walk(turning.stop_at(pass_number, waste), halts))
        if (size := waste_size(stop))
    )
