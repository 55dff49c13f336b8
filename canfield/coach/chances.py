"""The chance of winning with good play, from the cards seen."""

from collections.abc import Iterator

from ..engine.records import Record
from .judgement import CERTAIN, chance, worth
from .table import Model, reserve_of, table_of
from .view import View


def chance_of(view: View) -> float:
    """From 0 to 1."""
    if view.position.is_won:
        return 1.0
    return chance(worth(Model(view.position.rules, reserve_of(view)), table_of(view))) / CERTAIN


def chances(record: Record) -> Iterator[float]:
    """The chance after the deal, and then after each move."""
    return (chance_of(View.of(position)) for position in record.positions())
