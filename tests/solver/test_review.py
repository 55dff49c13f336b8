from dataclasses import replace

import pytest

from canfield import CANFIELD, RUSH, IllegalMoveError, Move, Record
from canfield.engine.moves import TURN
from canfield.solver import Review, Search, Solution, Verdict, losses, review, solve
from scripts.thoughtless_player import play_thoughtlessly
from tests.solver.oracle import case_lines, wins

LOST = [
    Record.parse(line.split("\t")[1])
    for line in case_lines("positions.tsv")
    if line.startswith("unwinnable")
]
THROWN_AWAY = LOST[0]


def after(record: Record, moves: int):
    return replace(record, moves=record.moves[:moves]).replay()


def test_the_move_found_is_the_one_that_lost():
    thrown_away = 0
    for record in LOST[::12]:
        finding = Review(record).run(30_000)
        if finding.last_winnable is None:
            continue
        assert wins(after(record, finding.last_winnable), finding.win), record
        assert finding.played == record.moves[finding.last_winnable] != finding.win[0]
        if finding.settled:
            thrown_away += 1
            next_position = after(record, finding.last_winnable + 1)
            assert solve(next_position, seconds=None).verdict is Verdict.UNWINNABLE, record
    assert thrown_away >= 8


def test_remembering_losses_saves_work_and_changes_no_finding(monkeypatch):
    games = [
        play_thoughtlessly(Record(rules, deal)) for rules in (CANFIELD, RUSH) for deal in (5, 6, 7)
    ]
    remembering = [Review(game).run(10**6) for game in games]
    monkeypatch.setattr(losses, "MOST_REMEMBERED", 0)
    forgetting = [Review(game).run(10**6) for game in games]
    assert [each.last_winnable for each in remembering] == [
        each.last_winnable for each in forgetting
    ]
    assert sum(each.positions for each in remembering) < sum(each.positions for each in forgetting)


def test_a_deal_that_never_could_be_won():
    finding = Review(Record.parse("canfield 2 t t t")).run(100_000)
    assert finding.settled
    assert (finding.last_winnable, finding.played, finding.win) == (None, None, ())


@pytest.mark.parametrize("text", ["canfield 1", "canfield 1 t t", case_lines("wins.txt")[0]])
def test_a_game_that_is_not_lost(text):
    record = Record.parse(text)
    finding = Review(record).run(100_000)
    assert finding.settled
    assert (finding.last_winnable, finding.played) == (len(record.moves), None)
    assert wins(record.replay(), finding.win)


def test_slicing_changes_nothing():
    sliced = Review(THROWN_AWAY)
    assert not sliced.run(10).settled
    while not (finding := sliced.run(37)).settled:
        pass
    assert finding == Review(THROWN_AWAY).run(10**9) == sliced.run(37)


def test_ten_thousand_moves_are_read_in_slices_and_their_loops_cost_no_search():
    short = Review(THROWN_AWAY).run(10**9)
    # Thirteen turns go once round the stock as dealt, and leave the position as it was.
    padding = (TURN,) * 13 * 760
    start = next(n for n in range(3) if THROWN_AWAY.moves[n] == TURN)
    assert after(THROWN_AWAY, start).waste == ()
    moves = THROWN_AWAY.moves[:start] + padding + THROWN_AWAY.moves[start:]
    long = Review(replace(THROWN_AWAY, moves=moves))
    assert long.run(1_000).positions == 1_000
    finding = long.run(10**9)
    assert finding == replace(
        short,
        last_winnable=short.last_winnable + len(padding),
        positions=short.positions + len(padding),
    )


def test_hard_positions_do_not_starve_the_rest(monkeypatch):
    hard = {replace(position, pass_number=1) for position in list(THROWN_AWAY.positions())[20:]}

    class Endless:
        searched = 0

        def run(self, positions):
            self.searched += positions
            return Solution(Verdict.UNKNOWN, (), self.searched)

    monkeypatch.setattr(review, "Search", lambda at, **_: Endless() if at in hard else Search(at))
    finding = Review(THROWN_AWAY).run(100_000)
    assert not finding.settled
    assert finding.last_winnable >= 19
    assert wins(after(THROWN_AWAY, finding.last_winnable), finding.win)


def test_an_illegal_record_is_refused_every_time():
    faulty = Review(replace(THROWN_AWAY, moves=(TURN, Move("1", "1"))))
    for _ in range(2):
        with pytest.raises(IllegalMoveError, match="move 2"):
            faulty.run(100)
