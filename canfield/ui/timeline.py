"""A line of play as a graph of its chances and a list of its moves."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from ..engine.moves import HOME, TURN, Move
from ..engine.position import Position
from ..engine.records import Record
from . import words


class Mark(NamedTuple):
    """A moment that stands out. `kind` is its CSS class."""

    kind: str
    label: str


Marks = Mapping[int, Mark]


class Timeline:
    """A point of the line is a number of moves played. `stops` leave out those amid turns."""

    def __init__(self, line: Record, first: int) -> None:
        self.moves, self.first, self.last = line.moves, first, len(line.moves)
        self.positions = list(line.positions())
        self.mark({})

    def mark(self, marks: Marks) -> None:
        self._marks = marks
        self.stops = [
            point
            for point in range(self.first, self.last + 1)
            if self.moves[point - 1 : point + 1] != (TURN, TURN)
            or point == self.first
            or point in marks
            or point - 1 in marks
        ]
        self.list_html = self._list()

    def graph(self, chances: Sequence[float]) -> str:
        """SVG, in a box of 100 by 100."""
        points = [
            f"{self._x(point)},{100 - 100 * chances[point]:.1f}"
            for point in range(self.first, len(chances))
        ]
        curve = " ".join(points)
        floor = f"{self._x(len(chances) - 1)},100 0,100" if points else ""
        marks = "".join(self.rule_at(point, mark.kind) for point, mark in self._marks.items())
        return f'<polygon points="{curve} {floor}"/><polyline points="{curve}"/>{marks}'

    def rule_at(self, point: int, kind: str) -> str:
        return f'<path class="{kind}" d="M{self._x(point)} 0v100"/>'

    def _x(self, point: int) -> str:
        return f"{100 * (point - self.first) / max(1, self.last - self.first):.2f}"

    def _list(self) -> str:
        items = [
            self._item(point, *_named(self.positions[point], self.moves[point], end - point))
            for point, end in pairwise(self.stops)
        ]
        end = "Won" if self.positions[-1].is_won else "End"
        return "".join((*items, self._item(self.last, end, end)))

    def _item(self, point: int, name: str, spoken: str) -> str:
        mark = self._marks.get(point, Mark("", ""))
        number = f"{point + 1:,}" * (point < self.last)
        label = ". ".join(filter(None, (number, words.spoken(spoken), mark.label)))
        return (
            f'<button type="button" class="{mark.kind}" data-command="seek {point}" tabindex="-1" '
            f'aria-label="{escape(label)}"><small>{number} {mark.label}</small>{name}</button>'
        )


def _named(position: Position, move: Move, times: int) -> tuple[str, str]:
    """For the eye, and for the ear."""
    spoken = words.instruction(position, move, name_piles=False)
    if move == TURN:
        return ("Turn", spoken) if times == 1 else (f"Turn ×{times}", f"turn {times} times")
    card = position.pile(move.source)[-move.count].label
    if move.target == HOME:
        return f"{card} home", spoken
    under = position.pile(move.target)
    return f"{card} on {under[-1].label}" if under else f"{card} to space", spoken
