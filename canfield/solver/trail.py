"""How the search came to a state, and the line of play that this gives."""

from itertools import islice

from .bits import lowest
from .encoding import STOPS, TALON, State, with_stops
from .move_generator import MoveGenerator

# state, parent, rival, stop, turns. A plain tuple, for speed.
#   parent   the trail to the state one move earlier
#   rival    another trail to the same cards, whose stops the state has taken in
#   stop     where the trail leaves the stock, and
#   turns    how many turns that took; both only for the heuristic, and with no limit on passes
Trail = tuple[State, "Trail | None", "Trail | None", int, int]


def line_along(generator: MoveGenerator, trail: Trail) -> list[State]:
    """The states of one line from the start, each with only the stops that this line reaches."""
    state, parent, rival, _, _ = trail
    states, due = [state], lowest(state[STOPS])
    while parent or rival:
        if rival and state_of(rival)[STOPS] & due:
            state, parent, rival, _, _ = rival
        elif parent:
            due = generator.stop_leading_to(state_of(parent), state, due)
            state, parent, rival, _, _ = parent
            states.append(state)
    line = [generator.start]
    for after in islice(reversed(states), 1, None):
        stops = generator.stops_after(line[-1], after, generator.stops_for(line[-1], after))
        line.append(with_stops(after, stops))
    return line


def state_of(trail: Trail) -> State:
    state, _, _, _, _ = trail
    return state


def goes_round(trail: Trail | None, state: State) -> bool:
    """Whether the state is already on its own trail."""
    while trail:
        earlier, trail, _, _, _ = trail
        if earlier[TALON] != state[TALON]:
            break
        if earlier == state:
            return True
    return False
