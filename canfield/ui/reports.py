"""Statistics and lists of games, as HTML. Whatever came from storage is escaped."""

from collections.abc import Callable
from html import escape

from ..engine.rules import Rules
from ..play.entries import Result, SavedGame, one_per_game
from ..play.statistics import Statistics, by_rules
from . import manual, words

_RECENT_GAMES = 20


def statistics(results: list[Result], rules: str, date_of: Callable[[int], str]) -> str:
    """Each rule set's figures, those of `rules` first, and then the recent games."""
    figures = {rules: Statistics()} | by_rules(results)
    recent = one_per_game(results)[: -_RECENT_GAMES - 1 : -1]
    html = "".join(_figures(name, numbers) for name, numbers in figures.items())
    if recent:
        rows = "".join(_recent_game(result, date_of(result.when)) for result in recent)
        html += f'<h3>Recent games</h3><div class="list recent">{rows}</div>'
    return html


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


def _row(command: str, title: str, *details: str) -> str:
    return (
        f'<button type="button" data-command="{escape(command)}">{escape(title)}'
        f"<small>{escape(' · '.join(filter(None, details)))}</small></button>"
    )


def _recent_game(result: Result, day: str) -> str:
    outcome = f"Won {words.aids_used(result)}" if result.won else "Lost"
    again = escape(f"open {result.rules} {result.deal}")
    played = _row(
        f"open {result.record}",
        f"{outcome}: {words.GAME_NAMES[result.game]}, {words.deal_name(result).lower()}",
        day,
        words.deal_kind(result),
        words.counted(result.moves, "move"),
        words.duration(result.milliseconds / 1000),
    )
    return f'{played}<button type="button" data-command="{again}">Play again</button>'


def waiting_games(games: list[SavedGame]) -> str:
    return "".join(
        _row(
            f"resume {saved.id}",
            f"Back to {words.deal_name(saved).lower()}",
            "Unfinished",
            words.deal_kind(saved),
            words.counted(saved.played, "move"),
        )
        for saved in games
    )


def import_outcome(results: int, games: int) -> str:
    if not results and not games:
        return "That file holds no game that is not here already."
    finished, unfinished = words.counted(results, "finished game"), words.counted(games, "game")
    return f"Imported {finished} and {unfinished} in progress."
