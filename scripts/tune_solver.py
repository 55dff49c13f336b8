"""Make the weights of the solver's heuristic, and print them for canfield/solver/heuristic.py.

    python3 -m scripts.tune_solver

It doubles or halves one weight at a time, for as long as wins come sooner or shorter.
Effort is counted in positions, so every machine prints the same weights.
"""

from collections.abc import Callable
from functools import cache
from math import log2
from statistics import fmean

from canfield import CANFIELD, RUSH, Position, Rules
from canfield.engine.moves import TURN
from canfield.solver import Solution, heuristic, solve
from canfield.solver.heuristic import Weighting

# Each set of weights, with the game that it is tuned to and where the tuning starts.
TASKS = (
    ("ANY_PASSES", CANFIELD, Weighting(16, 16, 16, turn=16)),
    ("LIMITED_PASSES", RUSH, Weighting(16, 16, 16, pass_used=16, buried_card=64)),
)
DEALS = range(1_001, 1_301)
# The sample is the deals that the starting weights win within so many positions.
POSITIONS_TO_JOIN = 20_000
# The budget for each deal of the sample.
POSITIONS = 4_000
# A win with so many fewer turns of the stock is worth twice the search.
TURNS_PER_DOUBLING = 30
# A deal that is not won counts as a win with so many turns, at twice the budget.
TURNS_IF_NOT_WON = 80
# A smaller gain, in doublings, is likely to be chance.
LEAST_GAIN = 0.01


def cost_of(solution: Solution) -> float:
    """In doublings of the search."""
    if not solution.moves:
        return log2(2 * POSITIONS) + TURNS_IF_NOT_WON / TURNS_PER_DOUBLING
    return log2(solution.positions) + solution.moves.count(TURN) / TURNS_PER_DOUBLING


def descend(weights: Weighting, cost: Callable[[Weighting], float]) -> Weighting:
    """Coordinate descent, to weights of which none is better doubled or halved."""
    while True:
        before = weights
        for name in Weighting._fields:
            for factor in (2, 0.5):
                while True:
                    nearby = weights._replace(**{name: int(getattr(weights, name) * factor)})
                    if cost(nearby) > cost(weights) - LEAST_GAIN:
                        break
                    weights = nearby
        if weights == before:
            return weights


def tuned(name: str, rules: Rules, start: Weighting) -> Weighting:
    def solved(deal: int, weights: Weighting, positions: int) -> Solution:
        setattr(heuristic, name, weights)
        return solve(Position.deal(deal, rules), seconds=None, positions=positions)

    sample = [deal for deal in DEALS if solved(deal, start, POSITIONS_TO_JOIN).moves]

    @cache
    def cost(weights: Weighting) -> float:
        mean = fmean(cost_of(solved(deal, weights, POSITIONS)) for deal in sample)
        print(f"# {mean:.3f} for {tuple(weights)}", flush=True)
        return mean

    return descend(start, cost)


def main() -> None:
    for name, rules, start in TASKS:
        print(f"{name} = {tuned(name, rules, start)}")


if __name__ == "__main__":
    main()
