"""A small neural network, in whole numbers so that it gives the same answer on every machine."""

from collections.abc import Iterable, Sequence
from operator import mul
from struct import Struct
from typing import Final

# Weights are whole numbers of 1/UNIT.
UNIT: Final = 1024
NEURONS: Final = 32

# One long integer holds a sum for each neuron, so that one multiplication feeds them all.
_LANE_BITS: Final = 32
_LANES: Final = Struct(f"<{NEURONS}I")


def _packed(weights: Iterable[int]) -> int:
    return sum(weight << _LANE_BITS * lane for lane, weight in enumerate(weights))


# With this added, no lane borrows from the next, and the bit survives where the sum is positive.
_SIGN_BITS: Final = _packed([1 << _LANE_BITS - 1] * NEURONS)


class Network:
    """One layer of rectified neurons, and their weighted sum."""

    def __init__(
        self,
        inputs: Sequence[Sequence[int]],
        biases: Sequence[int],
        outputs: Sequence[int],
        offset: int,
    ) -> None:
        """Each row of `inputs` is a feature's. It, `biases` and `outputs` are by neuron."""
        self._inputs = [_packed(row) for row in inputs]
        self._biases = _packed(biases) + _SIGN_BITS
        self._outputs, self._offset = outputs, offset

    def log_odds(self, features: Iterable[int]) -> int:
        """In units of 1/UNIT."""
        sums: int = sum(map(mul, features, self._inputs), self._biases)
        positive = sums & _SIGN_BITS
        rectified = sums & positive - (positive >> _LANE_BITS - 1)
        neurons = _LANES.unpack(rectified.to_bytes(_LANES.size, "little"))
        total: int = sum(map(mul, neurons, self._outputs))
        return total // UNIT + self._offset
