"""Budgets, slices and memory."""

import math
import os
import subprocess
import sys
from pathlib import Path

import pytest

from canfield import IllegalMoveError, Record
from canfield.solver import Review, Search, Verdict, explorer, frontier, solve
from canfield.solver.explorer import Explorer
from canfield.solver.move_generator import MoveGenerator
from tests.solver.oracle import case_lines, wins

# Lost, and far beyond any budget here.
HARD = Record.parse("rush 209").replay()


@pytest.mark.parametrize("record", ["canfield 1", "canfield 8", "rush 1", "rush 1147"])
def test_slicing_changes_nothing(record):
    position = Record.parse(record).replay()
    search = Search(position)
    while (solution := search.run(7)).verdict is Verdict.UNKNOWN:
        pass
    assert solution == Search(position).run(10**9) == search.run(7)


def test_an_unfinished_search_stops_at_the_same_place_however_it_is_sliced():
    search = Search(HARD)
    *_, sliced = (search.run(3) for _ in range(1_000))
    assert sliced == solve(HARD, seconds=None, positions=3_000)
    assert sliced.verdict is Verdict.UNKNOWN
    assert sliced.positions == 3_000


def test_the_answer_does_not_depend_on_the_process():
    program = (
        "from canfield import Record; from canfield.solver import solve;"
        "print(solve(Record.parse('rush 1').replay(), seconds=None))"
    )
    other = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        text=True,
    )
    assert other.strip() == str(solve(Record.parse("rush 1").replay(), seconds=None))


def test_progress_is_reported_between_slices():
    reports = []
    solution = solve(HARD, seconds=None, positions=3_500, progress=reports.append)
    assert [count // 1_000 for count in reports] == [1, 2, 3]
    assert solution.positions // 100 == 35


def test_no_time_still_allows_one_slice():
    solution = solve(HARD, seconds=0)
    assert (solution.verdict, solution.positions // 100) == (Verdict.UNKNOWN, 10)


@pytest.mark.parametrize("positions", [0, -5])
def test_no_positions_means_no_search(positions):
    solution = solve(HARD, positions=positions)
    assert (solution.verdict, solution.positions) == (Verdict.UNKNOWN, 0)


def test_a_record_is_searched_from_its_last_position():
    record = Record.parse("canfield 1 t t")
    expected = solve(record.replay(), seconds=None)
    assert solve(record, seconds=None) == Search(record).run(10**9) == expected


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda: solve("canfield 1"), TypeError, "a Position or a Record, not str"),
        (lambda: Search(617), TypeError, "a Position or a Record, not int"),
        (lambda: Review(HARD), TypeError, "a Record, not Position"),
        (lambda: solve(HARD, seconds=math.nan), ValueError, "seconds must be a number"),
        (lambda: solve(HARD, positions=math.nan), ValueError, "positions must be a number"),
        (lambda: Search(HARD).run(math.nan), ValueError, "positions must be a number"),
        (lambda: solve(Record.parse("canfield 1 11")), IllegalMoveError, "move 1"),
    ],
)
def test_a_wrong_argument_is_named(misuse, error, message):
    with pytest.raises(error, match=message):
        misuse()


def test_a_won_game_needs_no_moves():
    solution = solve(Record.parse(case_lines("wins.txt")[0]).replay())
    assert (solution.verdict, solution.moves) == (Verdict.WINNABLE, ())


def test_an_interrupted_search_can_go_on(monkeypatch):
    def interrupt(generator, state):
        raise KeyboardInterrupt

    position = Record.parse("canfield 1").replay()
    search = Search(position)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(MoveGenerator, "successors", interrupt)
        search.run(10)
    assert wins(position, search.run(100_000).moves)


def test_what_a_search_keeps_is_bounded(monkeypatch):
    monkeypatch.setattr(explorer, "MOST_SEEN", 300)
    monkeypatch.setattr(frontier, "MOST_WAITING", 300)
    search = Explorer(MoveGenerator(HARD))
    for positions in range(0, 30_000, 500):
        search.run_to(positions)
        assert len(search._seen) + len(search._seen_earlier) < 700
        assert len(search._frontier.waiting) < 1_000
    assert not search.finished


def test_a_search_that_forgets_everything_still_ends(monkeypatch):
    # Here a card can shift from one twin to the other and back for ever.
    line = next(line for line in case_lines("positions.tsv") if line.endswith("wf t t t t 21"))
    position = Record.parse(line.split("\t")[1]).replay()
    monkeypatch.setattr(explorer, "dead_ends", lambda generator, states: [False] * len(states))
    monkeypatch.setattr(explorer, "MOST_SEEN", 0)
    assert solve(position, seconds=None, positions=5_000).verdict is Verdict.UNWINNABLE
