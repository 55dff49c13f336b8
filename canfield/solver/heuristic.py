"""How promising a state looks. This decides the order of the search, and never a verdict.

States are compared only with others that have as many cards in the talon, and the lightest goes
first. `python3 -m scripts.tune_solver` makes the weights.
"""

from typing import NamedTuple

from .bits import lowest
from .encoding import State
from .talon import PASS, Turning


class Weighting(NamedTuple):
    """What each of these adds to the weight of a state."""

    reserve_card: int
    tableau_card: int
    pile: int
    # With no limit on passes. It is for the player's sake, as it keeps wins short.
    turn: int = 0
    # With a limit.
    pass_used: int = 0
    buried_card: int = 0


ANY_PASSES = Weighting(reserve_card=64, tableau_card=16, pile=16, turn=16)
LIMITED_PASSES = Weighting(reserve_card=16, tableau_card=1, pile=8, pass_used=64, buried_card=64)


def heuristic(state: State, turns: int, turning: Turning) -> int:
    """What stands between a state and a short win, when `turns` of the stock have led to it."""
    _, tableau, bottoms, _, _, reserve, talon, stops = state
    reserve_card, tableau_card, pile, turn, pass_used, buried_card = (
        LIMITED_PASSES if turning.limited else ANY_PASSES
    )
    weight = (
        reserve_card * reserve + tableau_card * tableau.bit_count() + pile * bottoms.bit_count()
    )
    if not turning.limited:
        return weight + turn * turns - stops.bit_count()
    first_stop = lowest(stops)
    passes_used, waste = divmod(first_stop.bit_length() - 1, PASS)
    weight += pass_used * passes_used
    if first_stop < turning.last_pass_start:
        return weight + waste
    # A card buried in the last pass may never come out, and the lower it is the more it holds up.
    return weight + buried_card * waste - sum(talon[:waste])
