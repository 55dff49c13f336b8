"""Regenerate static/catalogue.json, and static/daily.json if it is missing.

    python3 -m scripts.catalogue [--measure]

docs/deals.md says what the grades mean.
"""

import argparse
import json
from collections.abc import Callable, Container, Mapping, Sequence
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

from canfield import CANFIELD, RUSH, Position, Record, Rules
from canfield.solver import Search

from .casual_player import CasualGame, attempts
from .intervals import wilson

STATIC = Path(__file__).parents[1] / "static"
CATALOGUE, DAILY = STATIC / "catalogue.json", STATIC / "daily.json"
GAMES = (CANFIELD, RUSH)

DEALS_PER_GRADE = 1000
FIRST_DAY = "2026-01-01"
DAYS = 3652

TRIES = 20
EASY_WINS = range(15, TRIES + 1)
MEDIUM_WINS = range(4, 11)
DAILY_WINS = range(1, 13)
SOLVER_POSITIONS = 2000

Grade = Callable[[Rules, int], bool]


@cache
def casual_wins(rules: Rules, deal: int) -> int | None:
    """Of `TRIES` further games, how many the casual player wins; None if it loses its first.

    Passing over the deals that it first loses makes a scan far quicker.
    """
    games = attempts(rules, deal)
    first = next(games)
    if first is None:
        return None
    _check_wins(first)
    return sum(game is not None for game in islice(games, TRIES))


def is_easy(rules: Rules, deal: int) -> bool:
    return casual_wins(rules, deal) in EASY_WINS


def is_medium(rules: Rules, deal: int) -> bool:
    return casual_wins(rules, deal) in MEDIUM_WINS


def is_hard(rules: Rules, deal: int) -> bool:
    if any(islice(attempts(rules, deal), TRIES)):
        return False
    moves = Search(Record(rules, deal).replay()).run(SOLVER_POSITIONS).moves
    if moves:
        _check_wins(Record(rules, deal, moves))
    return bool(moves)


def is_fit_for_a_day(rules: Rules, deal: int) -> bool:
    return casual_wins(rules, deal) in DAILY_WINS


GRADES: dict[str, Grade] = {"easy": is_easy, "medium": is_medium, "hard": is_hard}


def first_deals(rules: Rules, grade: Grade, how_many: int, taken: Container[int] = ()) -> list[int]:
    """The lowest-numbered deals of a grade, leaving out those already taken."""
    deals = (deal for deal in count(1) if deal not in taken and grade(rules, deal))
    return list(islice(deals, how_many))


def _check_wins(record: Record) -> None:
    if not record.replay().is_won:
        raise AssertionError(f"this record should end in a win: {record}")


def _write(path: Path, contents: Mapping[str, object]) -> None:
    path.write_text(json.dumps(contents, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"wrote {path.name}", flush=True)


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def regenerate() -> None:
    if not DAILY.exists():
        days: dict[str, object] = {
            rules.game: first_deals(rules, is_fit_for_a_day, DAYS) for rules in GAMES
        }
        _write(DAILY, {"version": 1, "first_day": FIRST_DAY, **days})
    daily = _read(DAILY)
    taken = {deal for rules in GAMES for deal in daily[rules.game]}
    graded: dict[str, object] = {
        rules.game: {
            name: first_deals(rules, grade, DEALS_PER_GRADE, taken)
            for name, grade in GRADES.items()
        }
        for rules in GAMES
    }
    _write(CATALOGUE, {"version": 1, **graded})


def fresh_wins(rules: Rules, deals: Sequence[int]) -> int:
    """How many of the deals the casual player wins, in games that had no part in grading them."""
    random = Random(0)
    return sum(CasualGame(Position.deal(deal, rules), random).play() for deal in deals)


def measure() -> None:
    print("| game | list | the casual player wins | 95% interval |\n| --- | --- | --- | --- |")
    for rules in GAMES:
        others = {"daily": _read(DAILY)[rules.game], "any deal": range(1, 5001)}
        for name, deals in (_read(CATALOGUE)[rules.game] | others).items():
            wins = fresh_wins(rules, deals)
            low, high = wilson(wins, len(deals))
            print(f"| {rules} | {name} | {wins / len(deals):.1%} | {low:.1%} to {high:.1%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Regenerate the catalogue of graded deals.")
    parser.add_argument(
        "--measure", action="store_true", help="write nothing, and print how hard each list is"
    )
    if parser.parse_args().measure:
        measure()
    else:
        regenerate()


if __name__ == "__main__":
    main()
