"""Statistics and lists of games, as HTML. Whatever came from storage is escaped."""

from collections.abc import Callable
from heapq import nlargest
from operator import attrgetter

from ..engine.rules import Rules
from ..play.entries import LOST, PLAYING, WON, Entry, Summary
from ..play.statistics import Statistics, by_rules
from . import manual, words
from .properties import button

# New lists so many games that wait, and so many that were lost.
_WAITING_LISTED, _LOST_LISTED = 8, 2


def figures(results: list[Summary], first_rules: str) -> str:
    """Each rule set's figures, starting with those of the game on the table."""
    found = {first_rules: Statistics()} | by_rules(results)
    return "".join(_figures(rules, numbers) for rules, numbers in found.items())


def _figures(rules: str, numbers: Statistics) -> str:
    game, _, house_rules = rules.partition(":")
    best, fewest = numbers.best_milliseconds, numbers.fewest_moves
    cells = {
        "Played": f"{numbers.played:,}",
        "Won": f"{numbers.won:,}",
        "Win rate": f"{numbers.won / numbers.played:.0%}" if numbers.played else "–",
        "Won unaided": f"{numbers.won_unaided:,}",
        "Streak": f"{numbers.streak:,}",
        "Best streak": f"{numbers.best_streak:,}",
        "Best time": "–" if best is None else words.duration(best / 1000),
        "Fewest moves": "–" if fewest is None else f"{fewest:,}",
    }
    note = f" <small>{manual.house_rule_summary(Rules.parse(rules))}</small>" * bool(house_rules)
    rows = "".join(f"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in cells.items())
    return f'<h3>{words.GAME_NAMES[game]}{note}</h3><dl class="figures">{rows}</dl>'


def past_games(
    summaries: list[Summary], results: list[Summary], most: int, date_of: Callable[[int], str]
) -> str:
    if not summaries:
        return ""
    latest = nlargest(most, summaries, key=attrgetter("when"))
    counted = {result.id for result in results}
    rows = "".join(_past_game(game, game.id in counted, date_of(game.when)) for game in latest)
    more = button("list-more", "Show more") * (len(summaries) > most)
    return f'<h3>Your games</h3><div class="list past">{rows}</div><div class="list">{more}</div>'


def _past_game(game: Summary, is_counted: bool, day: str) -> str:
    outcome = {WON: f"Won {words.aids_used(game)}", LOST: "Lost", PLAYING: "Unfinished"}
    name = f"{words.GAME_NAMES[game.game]}, {words.deal_name(game).lower()}"
    return (
        button(
            f"resume {game.id}",
            f"{outcome[game.outcome]}: {name}",
            day,
            words.deal_kind(game),
            words.counted(game.moves, "move"),
            words.duration(game.milliseconds / 1000),
            "" if is_counted or game.outcome == PLAYING else "Not counted",
        )
        + button(f"review {game.id}", "Review")
        + button(f"open {game.rules} {game.deal}", "Play again" * (game.outcome != PLAYING))
    )


def games_to_take_up(entries: list[Entry]) -> str:
    """The latest games that wait, each of which can be given up, and the latest lost."""
    waiting = [entry for entry in entries if entry.outcome == PLAYING]
    lost = [entry for entry in entries if entry.outcome == LOST]
    listed = waiting[:_WAITING_LISTED] + lost[:_LOST_LISTED]
    rows = "".join(_game_to_take_up(entry.summary()) for entry in listed)
    more = f"{len(waiting) - _WAITING_LISTED:,} more unfinished, among all your games"
    more = button("show statistics", more) * (len(waiting) > _WAITING_LISTED)
    return f'<div class="list pairs">{rows}</div><div class="list">{more}</div>'


def _game_to_take_up(game: Summary) -> str:
    return button(
        f"resume {game.id}",
        f"Back to {words.deal_name(game).lower()}",
        "Unfinished" if game.outcome == PLAYING else "Lost",
        words.GAME_NAMES[game.game],
        words.deal_kind(game),
        words.counted(game.moves, "move"),
    ) + button(f"give-up {game.id}", "Give up" * (game.outcome == PLAYING))


def import_outcome(news: list[Entry]) -> str:
    if not news:
        return "That file holds no game that is not here already."
    waiting = sum(entry.outcome == PLAYING for entry in news)
    finished = words.counted(len(news) - waiting, "finished game")
    return f"Imported {finished} and {words.counted(waiting, 'game')} in progress."
