"""The daily deal's game, its streak, and its line to share."""

from collections.abc import Callable
from datetime import date

from ..play.entries import WON, Summary
from ..play.statistics import counted_lines, daily_streak
from . import words


class Daily:
    """Answers at once, from what it last learnt: the log is too slow to ask each time."""

    def __init__(self, today: Callable[[], date]) -> None:
        self.today = today
        self._games: dict[tuple[str, date], Summary] = {}

    def learn(self, summaries: list[Summary]) -> None:
        dailies = [summary for summary in summaries if summary.daily]
        counted = counted_lines(dailies)
        first_wins = [line for line in reversed(counted) if line.outcome == WON]
        # Of a day's games, which format 1 did not limit to one, the last here stands for it.
        unplayed = [line for line in dailies if not line.moves]
        self._games = {
            (line.game, date.fromisoformat(line.daily)): line
            for line in (*unplayed, *counted, *first_wins)
        }

    def todays_game(self, game: str) -> Summary | None:
        return self._games.get((game, self.today()))

    def is_won_today(self, game: str) -> bool:
        return self.today() in self._wins(game)

    def streak(self, game: str) -> int:
        return daily_streak(self._wins(game), self.today())

    def state(self, game: str) -> str:
        state = "Won today." if self.is_won_today(game) else "Winnable, and the same for everyone."
        streak = self.streak(game)
        return f"{state} Streak: {words.counted(streak, 'day')}." if streak else state

    def line_to_share(self, shown: Summary, address: str) -> str:
        """For the daily deal on the table if it has been won, or else for today's."""
        wins = self._wins(shown.game)
        is_shown = shown.daily and shown.outcome == WON
        day = date.fromisoformat(shown.daily) if is_shown else self.today()
        if not (win := wins.get(day)):
            return ""
        moves, time = words.counted(win.moves, "move"), words.duration(win.milliseconds / 1000)
        return (
            f"{words.GAME_NAMES[win.game]} daily, {day}: won in {moves} and {time}, "
            f"{words.aids_used(win)}. Streak: {words.counted(daily_streak(wins, day), 'day')}. "
            f"{address}#{win.rules}/{win.deal}"
        )

    def _wins(self, game: str) -> dict[date, Summary]:
        return {
            day: line
            for (name, day), line in self._games.items()
            if name == game and line.outcome == WON
        }
