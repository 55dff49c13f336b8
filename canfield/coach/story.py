"""Which plan to follow at a point of a game, so that no run of hints is a circle."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from ..engine.cards import Card
from ..engine.moves import TURN, Move, leading_turns
from ..engine.position import Position
from ..engine.records import Record, check_is_record
from .plans import Plan, Thought, prepares, think
from .view import View, unseen_cards


class Story:
    """All that the coach needs of a game so far."""

    def __init__(self, record: Record, remembered: frozenset[Card] = frozenset()) -> None:
        """At the deal. The `remembered` cards were seen before an undo covered them again."""
        self.position = next(record.positions())
        self._remembered = remembered
        self._most_home = self.position.cards_home
        self._unseen = len(unseen_cards(self.position))
        self._preparation: Move | None = None
        self._begin_chapter()

    @staticmethod
    def of(record: Record) -> "Story":
        """At the record's end."""
        check_is_record(record, "the coach")
        story = Story(record)
        for move, after in zip(record.moves, islice(record.positions(), 1, None), strict=True):
            story._note(move, after)
        return story

    def play(self, move: Move) -> None:
        self._note(move, self.position.play(move))

    def _note(self, move: Move, after: Position) -> None:
        before, self.position = self.position, after
        self._most_home = max(self._most_home, self.position.cards_home)
        empties_its_pile = move.count == len(before.pile(move.source))
        self._preparation = move if prepares(move, empties_its_pile) else None
        self._since_news.append(move)
        if (unseen := len(unseen_cards(self.position))) < self._unseen:
            self._unseen = unseen
            self._begin_chapter()

    def view(self, position: Position | None = None) -> View:
        """Of the present position, or of another since a card last showed."""
        # A card that has come up again was news then, and must not change earlier plans.
        still_covered = self._remembered.intersection(unseen_cards(self.position))
        return View.of(position or self.position, still_covered)

    def planning(self) -> Iterator[Plan | None]:
        """The best plan so far, if there is one yet, after each slice of work. The last is final.

        That is the rest of the plan made when a card last showed, unless the player has left it.
        """
        position, most_home = self._at_news
        played = tuple(self._since_news)
        for plans, all_left in _thinking(self.view(position), most_home, with_trials=True):
            rests = [plan[len(played) :] for plan in plans if plan[: len(played)] == played]
            if all_left and played and not any(rests):
                yield from self._replanning()
                return
            yield next(filter(None, rests), () if all_left else None)

    def _replanning(self) -> Iterator[Plan]:
        view = self.view()
        for plans, _ in _thinking(view, self._most_home, self._preparation):
            yield plans[0]
        if plans[0][:1] != (TURN,) or view.stock_is_unseen:
            return
        # Plans made afresh at each stop could each prefer a card further on. So if turning can go
        # round for ever, one plan serves for the whole round.
        if circle := _round_of_the_stock(self.position):
            start = next(index for index, position in enumerate(circle) if not position.waste)
            for thought in _thinking(self.view(circle[start]), self._most_home):
                yield _joined(thought.plans[0], start, len(circle))

    def _begin_chapter(self) -> None:
        self._at_news = self.position, self._most_home
        self._since_news: list[Move] = []


def forget_plans() -> None:
    _kept.cache_clear()


@lru_cache(maxsize=64)
def _kept(question: tuple[View, int, Move | None, bool]) -> list[Thought]:
    """Holds the latest thought on a question that had all the plans left, once there is one."""
    return []


def _thinking(
    view: View, most_home: int, prepared_by: Move | None = None, *, with_trials: bool = False
) -> Iterator[Thought]:
    """As `think`, but starting with what an earlier hint found, which is often enough."""
    kept = _kept((view, most_home, prepared_by, with_trials))
    for thought in kept.copy():
        yield thought
        if len(thought.plans) == 1:
            return
    for thought in think(view, most_home, prepared_by, with_trials=with_trials):
        if thought.all_left:
            kept[:] = [thought]
        yield thought


def _joined(plan: Plan, turns_to_start: int, turns_a_round: int) -> Plan:
    """A plan for the start of the pass, as played from so many turns before it."""
    if TURN not in plan:
        return plan
    first = plan.index(TURN)
    turns = leading_turns(plan[first:])
    needed = (turns_to_start + turns) % turns_a_round
    return plan[:first] + (TURN,) * needed + plan[first + turns :]


def _round_of_the_stock(position: Position) -> list[Position]:
    """This position and those that turning leads to, if it leads back here; otherwise none."""
    rules = position.rules
    if rules.passes or position.pass_number < len(rules.draws):
        return []
    circle = [position]
    while (turned := circle[-1].play(TURN)).pass_number <= position.pass_number + 1:
        if (turned.stock, turned.waste) == (position.stock, position.waste):
            return circle
        if not turned.stock + turned.waste:
            break
        circle.append(turned)
    return []
