"""Statistics, worked out from the log of finished games."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from .entries import SOLVER, Result, one_per_game


@dataclass
class Statistics:
    """The figures for one rule set. A win with the solver's help sets no best."""

    played: int = 0
    won: int = 0
    won_unaided: int = 0
    streak: int = 0
    best_streak: int = 0
    best_milliseconds: int | None = None
    fewest_moves: int | None = None

    def add(self, result: Result) -> None:
        self.played += 1
        if not result.won:
            self.streak = 0
            return
        self.won += 1
        self.won_unaided += not result.aids
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        if SOLVER not in result.aids:
            self.best_milliseconds = _least(self.best_milliseconds, result.milliseconds)
            self.fewest_moves = _least(self.fewest_moves, result.moves)


def _least(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)


def by_rules(results: Iterable[Result]) -> dict[str, Statistics]:
    """The figures for each rule set played, named as in a record."""
    figures: dict[str, Statistics] = {}
    for result in one_per_game(results):
        if (rules := result.rules) not in figures:
            figures[rules] = Statistics()
        figures[rules].add(result)
    return figures


def daily_wins(results: Iterable[Result], game: str) -> dict[date, Result]:
    """The first win of each day's deal."""
    return {
        date.fromisoformat(result.daily): result
        for result in reversed(one_per_game(results))
        if result.won and result.daily and result.game == game
    }


def daily_streak(days_won: Iterable[date], today: date) -> int:
    """Days won in a row, up to today, or up to yesterday while today's deal is still open."""
    days = {day.toordinal() for day in days_won}
    last = today.toordinal() - (today.toordinal() not in days)
    streak = 0
    while last - streak in days:
        streak += 1
    return streak
