"""From a record to a hint, at once or a slice at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from ..engine.cards import Card
from ..engine.moves import Move, leading_turns
from ..engine.records import MAX_MOVES, Record
from .plans import Plan
from .reasons import reason_for
from .slices import MOVES_A_SLICE, last
from .story import Story


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and why, such as "frees a reserve card". No move means that none is worth trying.

    `turns` is how many turns of the stock in a row the coach means to make.
    """

    move: Move | None
    reason: str
    turns: int = field(default=0, repr=False, compare=False)


def hint(record: Record) -> Hint:
    """The coach's next move, chosen without looking at any card that the player has not seen."""
    story = Story.of(record)
    return _hint_for(story, last(story.planning()))


def hint_in_slices(record: Record, remembered: Iterable[Card] = ()) -> Iterator[Hint | None]:
    """The best hint so far, if there is one yet, after each slice of work. The last is final.

    The `remembered` cards were seen before an undo covered them again.
    """
    story = Story(record, frozenset(remembered))
    for number, move in enumerate(record.moves, 1):
        story.play(move)
        if number % MOVES_A_SLICE == 0:
            yield None
    explained, best = None, None
    for plan in story.planning():
        if plan is not None and plan != explained:
            explained, best = plan, _hint_for(story, plan)
        yield best


def play_out(record: Record) -> Record:
    """The record played on by hints alone, until there are none or it is full."""
    story, moves = Story.of(record), list(record.moves)
    while len(moves) < MAX_MOVES and (plan := last(story.planning())):
        story.play(plan[0])
        moves.append(plan[0])
    return replace(record, moves=tuple(moves))


def _hint_for(story: Story, plan: Plan | None) -> Hint:
    if story.position.is_won:
        return Hint(None, "the game is won")
    if not plan:
        return Hint(None, "nothing more is worth trying")
    return Hint(plan[0], reason_for(story.view(), plan), leading_turns(plan))
