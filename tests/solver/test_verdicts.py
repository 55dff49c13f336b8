"""The solver agrees with searches that take no shortcut, and every win replays."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from canfield import CANFIELD, Position, Record, Rules
from canfield.solver import Verdict, explorer, frontier, solve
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
        ("canfield", "canfield", 54),
        ("published-rules", "canfield:back=no,spaces=any,base=hand", 52),
        ("rush", "rush", 42),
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


def endgame_verdict(seed: int, cards_left: int) -> Verdict:
    """The solver's verdict on a random endgame if it is confirmed, and `unknown` if it can't be."""
    random = Random(seed)
    position = random_endgame(random, random_rules(random), cards_left)
    with pytest.MonkeyPatch.context() as patch:
        # An endgame is too small to reach the sweep or the test for dead ends by itself.
        patch.setattr(explorer, "CAREFREE_POSITIONS", 0)
        patch.setattr(explorer, "BATCH", 5)
        verdict = checked_verdict(position, 200_000)
    # A win has just been replayed, which is better evidence than a second search.
    if verdict is Verdict.WINNABLE:
        return verdict
    expected = plain_verdict(position, 1_500)
    assert expected in (verdict, Verdict.UNKNOWN), (seed, cards_left)
    return expected


@settings(max_examples=2 * settings().max_examples)
@given(seed=st.integers(0, 2**32), cards_left=st.integers(6, 26))
def test_random_endgames_under_random_rules(seed, cards_left):
    endgame_verdict(seed, cards_left)


def test_most_endgames_are_confirmed_and_they_go_both_ways():
    verdicts = Counter(endgame_verdict(seed, cards_left=10 + seed % 15) for seed in range(60))
    assert verdicts[Verdict.WINNABLE] >= 40
    assert verdicts[Verdict.UNWINNABLE] >= 10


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
    monkeypatch.setattr(frontier, "MOST_WAITING", 4)
    lines, decided = case_lines("positions.tsv")[::6], 0
    for line in lines:
        verdict, record = line.split("\t")
        found = checked_verdict(Record.parse(record).replay(), 3_000)
        assert found in (verdict, Verdict.UNKNOWN), record
        decided += found == verdict
    assert decided >= 0.8 * len(lines)
