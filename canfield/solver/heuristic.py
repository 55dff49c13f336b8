"""How promising a state looks. This decides the order of the search, and never a verdict.

States are compared only with others that have as many cards in the talon, and the lightest goes
first. The weights are round figures from tuning on deals 1,001 to 1,700.
"""

from .bits import lowest
from .encoding import State
from .talon import PASS, Turning

RESERVE_CARD = 30
TABLEAU_CARD = 5
PILE = 20
# This one is for the player's sake: it halves the turns in a win, at little cost to the search.
TURN = 5
PASS_USED = 80
BURIED_CARD = 90


def heuristic(state: State, turns: int, turning: Turning) -> int:
    """What stands between a state and a short win, when `turns` of the stock have led to it."""
    _, tableau, bottoms, _, _, reserve, talon, stops = state
    weight = (
        RESERVE_CARD * reserve + TABLEAU_CARD * tableau.bit_count() + PILE * bottoms.bit_count()
    )
    if not turning.limited:
        return weight + TURN * turns - stops.bit_count()
    first_stop = lowest(stops)
    passes_used, waste = divmod(first_stop.bit_length() - 1, PASS)
    weight += PASS_USED * passes_used
    if first_stop < turning.last_pass_start:
        return weight + waste
    # A card buried in the last pass may never come out, and the lower it is the more it holds up.
    return weight + BURIED_CARD * waste - sum(talon[:waste])
