"""Where turning the stock can stop, and how many turns it takes to get there."""

from functools import lru_cache

from ...engine.rules import Rules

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
    return _walk(rules.draws, rules.passes, talon.translate(halting), waste, pass_number)


@lru_cache(maxsize=20_000)
def _walk(
    draws: tuple[int, ...], passes: int | None, halts: bytes, waste: int, pass_number: int
) -> tuple[Stop, ...]:
    stops: dict[tuple[int, int], Stop] = {}
    # With no limit, passes differ only until the draws stop changing.
    last_pass = passes or len(draws)
    turns = restarts = 0
    while halts:
        if waste:
            stop = turns, waste, pass_number, bool(halts[waste - 1])
            stops.setdefault((waste, pass_number), stop)
            if halts[waste - 1]:
                break
        turns += 1
        if waste < len(halts):
            waste = min(len(halts), waste + draws[min(pass_number, len(draws)) - 1])
        elif pass_number == passes or restarts == last_pass:
            break
        else:
            waste, pass_number, restarts = 0, min(pass_number + 1, last_pass), restarts + 1
    return tuple(stops.values())
