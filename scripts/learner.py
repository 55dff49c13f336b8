"""One of the coach's networks while it is being fitted, in floating point, by AdamW."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from canfield.coach.network import NEURONS, UNIT

from .self_play import Example

BATCH = 128
EPOCHS = 4
WEIGHT_DECAY = 0.02
MOMENTUM, SECOND_MOMENTUM = 0.9, 0.99
# Added to each feature's variance, so that one which seldom varies is not blown up.
LEAST_VARIANCE = 0.25

Array = NDArray[np.float64]


class WholeWeights(NamedTuple):
    """The arguments of a `Network`."""

    inputs: list[list[int]]
    biases: list[int]
    outputs: list[int]
    offset: int


class Learner:
    def __init__(self, features: int, random: np.random.Generator) -> None:
        self._random = random
        self._weights: list[Array] = [
            random.normal(0, 0.04, (features, NEURONS)),
            np.zeros(NEURONS),
            random.normal(0, 0.1, NEURONS),
            np.array(-2.0),
        ]
        self._drifts = [np.zeros_like(weights) for weights in self._weights]
        self._spreads = [np.zeros_like(weights) for weights in self._weights]
        self._mean: Array = np.zeros(features)
        self._deviation: Array = np.ones(features)
        self._features: NDArray[np.int16] = np.empty((0, features), np.int16)
        self._targets: Array = np.empty(0)

    def remember(self, examples: Sequence[Example], most: int) -> None:
        """Add these examples, and forget the oldest beyond the `most` that are kept."""
        fresh = np.array([example.features for example in examples], np.int16)
        self._features = np.concatenate([self._features, fresh])[-most:]
        self._targets = np.append(self._targets, [example.target for example in examples])[-most:]

    def standardise(self) -> None:
        """Take each feature's usual size from the examples. This upsets the fit, so do it early."""
        self._mean = self._features.mean(axis=0)
        self._deviation = np.sqrt(self._features.var(axis=0) + LEAST_VARIANCE)

    def fit(self, batches: int, rate: float) -> None:
        for rows in self._random.integers(len(self._targets), size=(batches, BATCH)):
            inputs = (self._features[rows] - self._mean) / self._deviation
            gradients = self._gradients(inputs, self._targets[rows])
            for weights, drift, spread, gradient in zip(
                self._weights, self._drifts, self._spreads, gradients, strict=True
            ):
                drift += (1 - MOMENTUM) * (gradient - drift)
                spread += (1 - SECOND_MOMENTUM) * (gradient**2 - spread)
                weights -= rate * (drift / (np.sqrt(spread) + 1e-6) + WEIGHT_DECAY * weights)

    def _gradients(self, inputs: Array, targets: Array) -> list[Array]:
        """Of the cross-entropy, for each array of weights."""
        first, biases, outputs, offset = self._weights
        neurons = np.maximum(inputs @ first + biases, 0)
        errors = 1 / (1 + np.exp(-(neurons @ outputs + offset))) - targets
        blame = np.outer(errors, outputs) * (neurons > 0)
        return [inputs.T @ blame, blame.sum(axis=0), errors @ neurons, errors.sum()]

    def whole_weights(self) -> WholeWeights:
        """For features as they come, with the standardising folded in."""
        first, biases, outputs, offset = self._weights
        inputs = np.rint(UNIT * first / self._deviation[:, None])
        biases = np.rint(UNIT * biases - self._mean @ inputs)
        return WholeWeights(
            inputs.astype(int).tolist(),
            biases.astype(int).tolist(),
            np.rint(UNIT * outputs).astype(int).tolist(),
            round(UNIT * float(offset)),
        )
