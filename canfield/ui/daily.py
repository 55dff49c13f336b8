"""The daily deal's streak, and its line to share."""

from datetime import date

from ..play.entries import Entry, Result
from ..play.statistics import daily_streak, daily_wins
from . import words


class Daily:
    """Answers at once, from the results it last learnt: the log is too slow to ask each time."""

    def __init__(self) -> None:
        self._wins: dict[str, dict[date, Result]] = {game: {} for game in words.GAME_NAMES}

    def learn(self, results: list[Result]) -> None:
        dailies = [result for result in results if result.daily]
        self._wins = {game: daily_wins(dailies, game) for game in self._wins}

    def is_won(self, game: str, day: date) -> bool:
        return day in self._wins[game]

    def streak(self, game: str, today: date) -> int:
        return daily_streak(self._wins[game], today)

    def state(self, game: str, today: date) -> str:
        streak = self.streak(game, today)
        state = "Won today." if self.is_won(game, today) else "Winnable, and the same for everyone."
        return f"{state} Streak: {words.counted(streak, 'day')}." if streak else state

    def line_to_share(self, shown: Entry, today: date, address: str) -> str:
        """For the daily deal on the table if it has been won, or else for today's."""
        wins = self._wins[shown.game]
        day = date.fromisoformat(shown.daily) if shown.daily and shown.won else today
        if not (win := wins.get(day)):
            return ""
        moves, time = words.counted(win.moves, "move"), words.duration(win.milliseconds / 1000)
        return (
            f"{words.GAME_NAMES[win.game]} daily, {day}: won in {moves} and {time}, "
            f"{words.aids_used(win)}. Streak: {words.counted(daily_streak(wins, day), 'day')}. "
            f"{address}#{win.rules}/{win.deal}"
        )
