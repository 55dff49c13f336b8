"""The solver agrees with searches that take no shortcut, and every win replays."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from canfield import CANFIELD, Position, Record, Rules
from canfield.solver import Verdict, explorer, solve
from tests.solver.oracle import (
    case_lines,
    parse_cards,
    plain_verdict,
    random_endgame,
    random_rules,
    wins,
)


def checked_verdict(position: Position, positions: int) -> Verdict:
    solution = solve(position, seconds=None, positions=positions)
    if solution.verdict is Verdict.WINNABLE:
        assert wins(position, solution.moves)
    else:
        assert solution.moves == ()
    return solution.verdict


def test_every_recorded_position():
    for line in case_lines("positions.tsv"):
        verdict, record = line.split("\t")
        assert checked_verdict(Record.parse(record).replay(), 100_000) == verdict, record


@pytest.mark.parametrize(
    ("name", "rules", "least_decided"),
    [
        ("canfield", "canfield", 52),
        ("published-rules", "canfield:back=no,spaces=any,base=hand", 50),
        ("rush", "rush", 25),
    ],
)
def test_a_sample_of_recorded_deals(name, rules, least_decided):
    decided = 0
    for line in case_lines(f"deals-{name}.tsv")[1:61]:
        deal, expected, *_ = line.split("\t")
        verdict = checked_verdict(Position.deal(int(deal), Rules.parse(rules)), 8_000)
        assert verdict == expected or Verdict.UNKNOWN in (verdict, expected), deal
        decided += verdict is not Verdict.UNKNOWN
    assert decided >= least_decided


@settings(max_examples=4 * settings().max_examples)
@given(seed=st.integers(0, 2**32), cards_left=st.integers(6, 26))
def test_random_endgames_under_random_rules(seed, cards_left):
    random = Random(seed)
    position = random_endgame(random, random_rules(random), cards_left)
    with pytest.MonkeyPatch.context() as patch:
        # An endgame is too small to reach the test for dead ends unless it starts at once.
        patch.setattr(explorer, "CAREFREE_POSITIONS", 0)
        verdict = checked_verdict(position, 200_000)
    # A win has just been replayed, which is better evidence than a second search.
    if verdict is not Verdict.WINNABLE:
        expected = plain_verdict(position, 1_500)
        assume(expected is not Verdict.UNKNOWN)
        assert verdict is expected


def test_the_random_endgames_go_both_ways():
    verdicts = [
        plain_verdict(random_endgame(random, random_rules(random), 14), 300)
        for random in map(Random, range(60))
    ]
    assert verdicts.count(Verdict.WINNABLE) >= 5
    assert verdicts.count(Verdict.UNWINNABLE) >= 5


def test_a_win_that_keeps_a_safe_card_until_the_right_moment():
    # Sent home at once, the 2♥ opens a space before the A♠ can be turned up and cleared away.
    position = Position(
        Rules.parse("canfield:back=no"),
        base_rank=0,
        reserve=(),
        stock=parse_cards("KS JH 8S QS TS 8H QH 5H 6H 7H JS 4H AS TH 3S 4S 2S 6S 9S 9H 3H"),
        waste=(),
        tableau=tuple((card,) for card in parse_cards("2H 7S 5S KH")),
        foundations=(13, 13, 1, 0),
    )
    assert checked_verdict(position, 10_000) is Verdict.WINNABLE


def test_a_safe_last_reserve_card_fills_a_space_before_it_goes_home():
    # Leaving that space again pulls in a waste card, so the stock must be turned first.
    position = Position(
        CANFIELD,
        base_rank=8,
        reserve=parse_cards("2D"),
        stock=parse_cards("8H 8D 3D"),
        waste=parse_cards("4D"),
        tableau=tuple((card,) for card in parse_cards("7D 6D AD 5D")),
        foundations=(13, 5, 12, 13),
    )
    assert checked_verdict(position, 10_000) is Verdict.WINNABLE


def test_forgetting_changes_no_verdict(monkeypatch):
    monkeypatch.setattr(explorer, "MOST_SEEN", 6)
    monkeypatch.setattr(explorer, "MOST_WAITING", 4)
    monkeypatch.setattr(explorer, "MOST_VETTED", 2)
    for line in case_lines("positions.tsv")[::6]:
        verdict, record = line.split("\t")
        found = checked_verdict(Record.parse(record).replay(), 3_000)
        assert found in (verdict, Verdict.UNKNOWN), record
