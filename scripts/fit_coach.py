"""Make canfield/coach/weights.py from the coach's own games, starting from random weights.

    python3 -m scripts.fit_coach [--scale X] [--output FILE]

Each game is fitted on its own core. docs/coach.md says how, and how to judge the result.
"""

import argparse
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from canfield import CANFIELD, RUSH, Position, Rules
from canfield.coach.features import features
from canfield.coach.judgement import FIRST_LOOK, PASSES_LEFT, STOCK_SEEN
from canfield.coach.network import Network
from canfield.coach.table import table_of
from canfield.coach.view import View

from .learner import BATCH, EPOCHS, Learner, WholeWeights
from .self_play import SelfPlay

WEIGHTS = Path(__file__).parents[1] / "canfield/coach/weights.py"

PHASES = {CANFIELD: (FIRST_LOOK, STOCK_SEEN), RUSH: PASSES_LEFT}
GAMES_A_GENERATION = {CANFIELD: 700, RUSH: 700}
GENERATIONS = 60
# Far from the deals that the benchmarks and the catalogue use.
FIRST_DEAL = 10_000_000

FIRST_RATE = 0.003
STANDARDISING_GENERATIONS = 3
# Random weights hardly ever win, so at first a loss earns something for its cards home.
FIRST_CONSOLATION, CONSOLED_SHARE = 0.5, 0.3

FEATURES = list(features(table_of(View.of(Position.deal(1))), 0, CANFIELD))


def fit(rules: Rules, scale: float) -> dict[str, WholeWeights]:
    deals, random, noise = count(FIRST_DEAL), Random(0), np.random.default_rng(0)
    learners = {phase: Learner(len(FEATURES), noise) for phase in PHASES[rules]}
    games = max(1, round(scale * GAMES_A_GENERATION[rules]))
    for generation in range(GENERATIONS):
        progress = generation / GENERATIONS
        networks = {phase: Network(*each.whole_weights()) for phase, each in learners.items()}
        consolation = FIRST_CONSOLATION * max(0, 1 - progress / CONSOLED_SHARE)
        player = SelfPlay(rules, networks.__getitem__, consolation, random)
        wins = sum(map(player.play, islice(deals, games)))
        for phase, examples in player.examples.items():
            learner = learners[phase]
            # Play changes fast at first, so early examples are soon out of date.
            learner.remember(examples, most=round(len(examples) * (2 + 18 * progress)))
            if generation < STANDARDISING_GENERATIONS:
                learner.standardise()
            learner.fit(1 + EPOCHS * len(examples) // BATCH, FIRST_RATE * (1.03 - progress))
        done = f"generation {generation + 1} of {GENERATIONS}"
        print(f"{rules}, {done}: won {wins} of {games}, {process_time():.0f} s", flush=True)
    return {phase: learner.whole_weights() for phase, learner in learners.items()}


def module_text(fitted: Mapping[str, WholeWeights]) -> str:
    def row(numbers: Sequence[int]) -> str:
        return f"({','.join(map(str, numbers))})"

    lines = [
        '"""The weights of the networks. `python3 -m scripts.fit_coach` writes this file."""',
        "",
        "# ruff: noqa: E501",
        "# fmt: off",
        "INPUTS: dict[str, dict[str, tuple[int, ...]]] = {",
    ]
    for phase, weights in fitted.items():
        rows = zip(FEATURES, weights.inputs, strict=True)
        lines += [f'    "{phase}": {{', *(f'        "{n}": {row(r)},' for n, r in rows), "    },"]
    lines += ["}", "BIASES: dict[str, tuple[int, ...]] = {"]
    lines += [f'    "{phase}": {row(weights.biases)},' for phase, weights in fitted.items()]
    lines += ["}", "OUTPUTS: dict[str, tuple[int, ...]] = {"]
    lines += [f'    "{phase}": {row(weights.outputs)},' for phase, weights in fitted.items()]
    lines += ["}", "OFFSETS: dict[str, int] = {"]
    lines += [f'    "{phase}": {weights.offset},' for phase, weights in fitted.items()]
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the coach's weights to its own games.")
    parser.add_argument("--scale", type=float, default=1, help="play so many times the games")
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="the file to write")
    arguments = parser.parse_args()
    # The arrays are small, and NumPy's threads would only take the other game's core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        jobs = [pool.submit(fit, rules, arguments.scale) for rules in PHASES]
        fitted = {phase: weights for job in jobs for phase, weights in job.result().items()}
    arguments.output.write_text(module_text(fitted), encoding="utf-8")
    print(f"wrote {arguments.output}")


if __name__ == "__main__":
    main()
