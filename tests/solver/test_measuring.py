"""The scripts behind the figures in the docs."""

import shutil
import sys
from collections import Counter

import pytest

from canfield import CANFIELD, Card, Position
from canfield.engine.position import laid_out
from canfield.solver import Solution, Verdict
from canfield.solver.heuristic import Weighting
from scripts import benchmark_solver, tune_solver, winnability
from scripts.benchmark_solver import Attempt
from scripts.intervals import wilson


def test_wilson():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    with pytest.raises(ValueError, match="not a share"):
        wilson(0, 0)


def test_undecided_deals_count_both_ways():
    verdicts = Counter({Verdict.WINNABLE: 50, Verdict.UNWINNABLE: 40, Verdict.UNKNOWN: 10})
    assert winnability.interval(verdicts) == (wilson(50, 100)[0], wilson(60, 100)[1])


def test_winnability_counts_the_first_deals():
    row = winnability.row(CANFIELD, winnability.solve_deals(CANFIELD, 4, 50_000))
    assert row[1:6] == ("1-4", "2", "2", "0", "50.0%")


def test_two_readings_are_compared_on_the_deals_that_both_have():
    won, lost = Solution(Verdict.WINNABLE, (), 1), Solution(Verdict.UNWINNABLE, (), 1)
    rows = winnability.comparison([won, lost, lost], [won, won])
    assert rows[:2] == [("winnable", "1", "0", "0"), ("unwinnable", "1", "0", "0")]


def test_tuning_doubles_and_halves_its_way_to_the_best_weights():
    best = Weighting(64, 2, 16, turn=8)

    def cost(weights):
        return sum(abs(weight - ideal) for weight, ideal in zip(weights, best, strict=True))

    assert tune_solver.descend(Weighting(16, 16, 16, turn=16), cost) == best


def test_a_row_of_the_speed_table():
    attempts = [
        Attempt(Verdict.WINNABLE, 0.01, 1, 20),
        Attempt(Verdict.UNWINNABLE, 0.03, 1, 20),
        Attempt(Verdict.UNWINNABLE, 4, 10, 60),
        Attempt(Verdict.UNKNOWN, 10, None, 90),
    ]
    row = benchmark_solver.row("ours", CANFIELD, attempts, limits=(1, 10))
    assert row[2:] == ["2 (50.0%)", "1 (25.0%)", "2015 ms", "90 MB"]


def test_another_source_tree_is_measured_with_its_own_solver(tmp_path):
    shutil.copytree(benchmark_solver.ROOT / "canfield", tmp_path / "canfield")
    with (tmp_path / "canfield/solver/search.py").open("a") as source:
        source.write("Search.run = lambda self, positions: Solution(Verdict.UNWINNABLE, (), 0)\n")
    trees = {"ours": benchmark_solver.ROOT, "theirs": tmp_path}
    attempts = benchmark_solver.measure(trees, CANFIELD, range(1, 2), limits=[60])
    assert [each.verdict for (each,) in attempts.values()] == ["winnable", "unwinnable"]


def test_the_benchmark_names_a_commit_that_it_cannot_read(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["", "--against", "no-such-commit"])
    with pytest.raises(SystemExit, match="cannot read commit no-such-commit"):
        benchmark_solver.main()


def test_solvitaire_is_given_the_same_deal():
    deal, dealt = benchmark_solver.solvitaire_deal(617), laid_out(617, CANFIELD)
    assert tuple(map(Card.parse, deal["stock"])) == dealt.stock
    assert tuple(map(Card.parse, deal["reserve"])) == dealt.reserve
    assert tuple(tuple(map(Card.parse, pile)) for pile in deal["tableau piles"]) == dealt.tableau
    assert [Card.parse(card).rank for card in deal["foundations"]] == [Position.deal(617).base_rank]


def test_the_benchmark_stops_if_solvitaire_disagrees(tmp_path, monkeypatch, capsys):
    binary = tmp_path / "solvitaire"
    binary.write_text("#!/bin/sh\necho ', unsolvable, 1, unsolvable'\n")
    binary.chmod(0o755)
    rules = str(benchmark_solver.PUBLISHED_RULES)
    monkeypatch.setattr(sys, "argv", ["", rules, "--deals", "1", "--solvitaire", str(binary)])
    with pytest.raises(SystemExit, match="deal 1 is winnable, but unwinnable"):
        benchmark_solver.main()
    assert "| Solvitaire |" in capsys.readouterr().out
