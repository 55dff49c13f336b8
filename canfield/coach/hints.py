"""From a record to a hint: which plan to follow, so that no run of hints is a circle."""

from dataclasses import dataclass, replace

from ..engine.moves import TURN, Move
from ..engine.position import Position
from ..engine.records import MAX_MOVES, Record
from .plans import Plan, best_plan, leading_turns, prepares
from .reasons import reason_for
from .view import View, unseen_cards


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and why, such as "frees a reserve card". No move means that none is worth trying."""

    move: Move | None
    reason: str


def hint(record: Record) -> Hint:
    """The coach's next move, chosen without looking at any card that the player has not seen."""
    story = _Story(record)
    if story.position.is_won:
        return Hint(None, "the game is won")
    plan = story.plan()
    if not plan:
        return Hint(None, "nothing more is worth trying")
    return Hint(plan[0], reason_for(View.of(story.position), plan))


def play_out(record: Record) -> Record:
    """The record played on by hints alone, until there are none or it is full."""
    story, moves = _Story(record), list(record.moves)
    while len(moves) < MAX_MOVES and not story.position.is_won and (plan := story.plan()):
        story.play(plan[0])
        moves.append(plan[0])
    return replace(record, moves=tuple(moves))


class _Story:
    """All that the coach needs of a game so far."""

    def __init__(self, record: Record) -> None:
        positions = record.positions()
        self.position = next(positions)
        self._most_home = self.position.cards_home
        self._preparation: Move | None = None
        self._begin_chapter()
        for move, position in zip(record.moves, positions, strict=True):
            self._note(move, position)

    def play(self, move: Move) -> None:
        self._note(move, self.position.play(move))

    def _note(self, move: Move, after: Position) -> None:
        before, self.position = self.position, after
        self._most_home = max(self._most_home, after.cards_home)
        self._preparation = (
            move if prepares(move, move.count == len(before.pile(move.source))) else None
        )
        self._since_news.append(move)
        if len(unseen_cards(after)) < len(unseen_cards(before)):
            self._begin_chapter()

    def _begin_chapter(self) -> None:
        self._at_news = self.position, self._most_home
        self._since_news: list[Move] = []

    def plan(self) -> Plan:
        """The rest of the plan made when a card was last shown, unless the player has left it."""
        position, most_home = self._at_news
        plan = best_plan(View.of(position), most_home, with_trials=True)
        played = len(self._since_news)
        if plan[:played] == tuple(self._since_news) and (plan[played:] or not played):
            return plan[played:]
        view = View.of(self.position)
        plan = best_plan(view, self._most_home, self._preparation)
        return self._steadied(view, plan) if plan[:1] == (TURN,) else plan

    def _steadied(self, view: View, plan: Plan) -> Plan:
        """If turning can go round for ever, one plan for the whole round in place of this one.

        Plans made afresh at each stop could each prefer a card further on.
        """
        circle = _round_of_the_stock(view.position)
        if view.stock_is_unseen or not circle:
            return plan
        start = next(index for index, position in enumerate(circle) if not position.waste)
        plan = best_plan(View.of(circle[start]), self._most_home)
        if TURN not in plan:
            return plan
        first = plan.index(TURN)
        turns = leading_turns(plan[first:])
        return plan[:first] + (TURN,) * ((start + turns) % len(circle)) + plan[first + turns :]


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
