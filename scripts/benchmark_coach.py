"""Measure how often the coach wins by its hints alone, and how long they take.

    python3 -m scripts.benchmark_coach [--first N] [--deals N] [RULES ...]

Times are processor time on one core. A hint is timed as the page would meet it at its worst:
from the bare record, with no plan remembered.
"""

import argparse
from dataclasses import replace
from random import Random
from statistics import fmean, quantiles
from time import process_time

from canfield import CANFIELD, RUSH, Record, Rules
from canfield.coach import hint, play_out
from canfield.coach.plans import best_plan

from .intervals import wilson

COLUMNS = ("rules", "won", "95% interval", "s a game", "hints after", "median", "95%", "worst")


def seconds_for_hint(record: Record) -> float:
    best_plan.cache_clear()
    started = process_time()
    hint(record)
    return process_time() - started


def astray(record: Record, random: Random) -> Record:
    """The record with one more move, chosen at random."""
    moves = record.replay().legal_moves()
    return replace(record, moves=(*record.moves, random.choice(moves))) if moves else record


def measure(rules: Rules, deals: range) -> list[tuple[str, ...]]:
    """Play every deal, and time the hint at a random point in each game."""
    random = Random(0)
    wins, game_seconds, followed, strayed = 0, [], [], []
    for deal in deals:
        started = process_time()
        game = play_out(Record(rules, deal))
        game_seconds.append(process_time() - started)
        wins += game.replay().is_won
        part = replace(game, moves=game.moves[: random.randrange(len(game.moves))])
        if deal % 2:
            followed.append(seconds_for_hint(part))
        else:
            strayed.append(seconds_for_hint(astray(part, random)))
    low, high = wilson(wins, len(deals))
    result = (
        str(rules),
        f"{wins}/{len(deals)} = {wins / len(deals):.1%}",
        f"{low:.1%} to {high:.1%}",
        f"{fmean(game_seconds):.2f}",
    )
    return [
        (*result, "its own move", *_spread(followed)),
        ("", "", "", "", "a random move", *_spread(strayed)),
    ]


def _spread(seconds: list[float]) -> list[str]:
    cuts = quantiles(seconds, n=20, method="inclusive")
    return [f"{value * 1000:.0f} ms" for value in (cuts[9], cuts[18], max(seconds))]


def _print_row(cells: tuple[str, ...]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach's wins and its speed.")
    parser.add_argument("rules", nargs="*", type=Rules.parse, default=[CANFIELD, RUSH])
    parser.add_argument("--first", type=int, default=1, help="the first deal (default 1)")
    parser.add_argument("--deals", type=int, default=500, help="how many deals (default 500)")
    arguments = parser.parse_args()
    if arguments.first < 1 or arguments.deals < 4:
        parser.error("give at least four deals, numbered from 1")
    _print_row(COLUMNS)
    _print_row(("---",) * len(COLUMNS))
    for rules in arguments.rules:
        for row in measure(rules, range(arguments.first, arguments.first + arguments.deals)):
            _print_row(row)


if __name__ == "__main__":
    main()
