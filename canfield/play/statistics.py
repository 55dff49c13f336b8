"""Statistics, worked out from the games that are won or lost."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from operator import attrgetter

from .entries import PLAYING, SOLVER, WON, Summary, game_id_of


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

    def add(self, result: Summary) -> None:
        self.played += 1
        if result.outcome != WON:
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


def counted_lines(summaries: Iterable[Summary]) -> list[Summary]:
    """The line that stands for each game that counts: its first win, or else its latest."""
    lines: dict[str, Summary] = {}
    for line in sorted(summaries, key=attrgetter("when")):
        if line.counts:
            game_id = game_id_of(line.id)
            if game_id not in lines or lines[game_id].outcome != WON:
                lines.pop(game_id, None)
                lines[game_id] = line
    return list(lines.values())


def results(summaries: Iterable[Summary]) -> list[Summary]:
    """What the statistics count, oldest first."""
    return [line for line in counted_lines(summaries) if line.outcome != PLAYING]


def by_rules(results: Iterable[Summary]) -> dict[str, Statistics]:
    """The figures for each rule set played, named as in a record."""
    figures: dict[str, Statistics] = {}
    for result in results:
        if (rules := result.rules) not in figures:
            figures[rules] = Statistics()
        figures[rules].add(result)
    return figures


def daily_streak(days_won: Iterable[date], today: date) -> int:
    """Days won in a row, up to today, or up to yesterday while today's deal is still open."""
    days = {day.toordinal() for day in days_won}
    last = today.toordinal() - (today.toordinal() not in days)
    streak = 0
    while last - streak in days:
        streak += 1
    return streak
