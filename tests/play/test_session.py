from datetime import date

import pytest

from canfield import IllegalMoveError, Record, Rules
from canfield.engine.moves import TURN
from canfield.play.entries import one_per_game
from canfield.solver import solve
from tests.fakes import Device
from tests.games import WIN, until

A_WIN = WIN["canfield"]


@pytest.fixture
def device():
    return Device()


def begin(session, deal, game="canfield"):
    session.open(Record.parse(f"{game} {deal}"))
    session.play(TURN)


def win(session):
    session.open(until(A_WIN, 0))
    session.play(*A_WIN.moves)


def test_a_first_visit_is_an_easy_deal_of_canfield_that_a_reload_keeps(device):
    first = device.open_tab()
    assert (first.saved.rules, first.saved.grade) == ("canfield", "easy")
    assert str(device.open_tab().game) == str(first.game)


def test_a_reload_keeps_moves_redo_and_clock(device):
    session = device.open_tab()
    begin(session, 617)
    device.time += 30
    session.play(TURN)
    session.undo()
    device.time += 1000
    again = device.open_tab()
    assert (str(again.game), again.game.moves_undone) == ("canfield 617 t", 1)
    assert again.clock.seconds == 30


def test_the_clock_starts_at_the_first_move_and_stops_for_pauses_and_the_other_game(device):
    session = device.open_tab()
    device.time += 50
    session.play(TURN)
    device.time += 7
    session.pause(True)
    device.time += 100
    session.pause(False)
    device.time += 2
    session.switch_to("rush")
    device.time += 100
    session.switch_to("canfield")
    assert session.clock.seconds == 9


def test_each_game_keeps_its_place(device):
    session = device.open_tab()
    begin(session, 617)
    begin(session, 5, "rush")
    session = device.open_tab()
    assert str(session.game) == "rush 5 t"
    session.switch_to("canfield")
    assert str(session.game) == "canfield 617 t"
    assert device.results() == []


def test_slips_and_links_leave_a_way_back(device):
    session = device.open_tab()
    begin(session, 617)
    session.new_deal()
    session.new_deal()
    session.open(A_WIN)
    session.open(Record.parse("canfield 9 t t"))
    with pytest.raises(IllegalMoveError):
        session.open(Record.parse("canfield 9 wf"))
    session = device.open_tab()
    (waiting,) = session.waiting_games()
    session.resume(waiting.id)
    assert (str(session.game), device.results()) == ("canfield 617 t", [])


def test_a_link_to_the_other_game_leaves_a_way_back_to_that_one(device):
    session = device.open_tab()
    begin(session, 5, "rush")
    session.switch_to("canfield")
    session.open(Record.parse("rush 6"))
    assert [saved.record for saved in session.waiting_games()] == ["rush 5 t"]


def test_a_left_game_is_lost_when_the_next_is_left_or_won(device):
    session = device.open_tab()
    for deal in (1, 2):
        begin(session, deal)
        device.time += 1
    assert device.results() == []
    session.new_deal()
    assert device.results() == [(1, False)]
    win(session)
    assert device.results() == [(1, False), (2, False), (A_WIN.deal, True)]
    assert session.waiting_games() == []


def test_going_back_keeps_the_game_that_was_begun_meanwhile(device):
    session = device.open_tab()
    begin(session, 1)
    begin(session, 2)
    session.resume(session.waiting_games()[0].id)
    assert [saved.record for saved in session.waiting_games()] == ["canfield 2 t"]
    assert device.results() == []


def test_a_win_counts_once_whatever_is_undone_after_it(device):
    session = device.open_tab()
    win(session)
    session.undo()
    session.redo()
    session.go_to(3)
    session.new_deal()
    begin(session, 1)
    session.new_deal()
    (result,) = session.saves.posted_results()
    assert (result.won, result.aids, result.record) == (True, (), str(A_WIN))


def test_a_restart_is_the_same_game_and_marks_the_win(device):
    session = device.open_tab()
    begin(session, A_WIN.deal)
    session.go_to(0)
    session.play(*A_WIN.moves)
    (result,) = session.saves.posted_results()
    assert (result.won, result.aids) == (True, ("undo",))


def test_a_game_opened_part_way_never_counts(device):
    session = device.open_tab()
    session.open(until(A_WIN, -1))
    session.play(A_WIN.moves[-1])
    session.open(Record.parse("canfield 1 t"))
    session.play(TURN)
    begin(session, 2)
    session.new_deal()
    assert device.results() == []


def test_two_tabs_on_different_games_keep_both(device):
    one = device.open_tab()
    begin(one, 617)
    two = device.open_tab()
    two.open(until(A_WIN, 0))
    one.catch_up()
    two.play(*A_WIN.moves)
    assert device.results() == [(A_WIN.deal, True)]
    assert str(device.open_tab(last_shown=one.saved.id).game) == "canfield 617 t"


def test_two_tabs_on_one_game_follow_each_other_and_count_it_once(device):
    one = device.open_tab()
    one.open(until(A_WIN, 0))
    two = device.open_tab()
    one.play(*A_WIN.moves[:-1])
    assert two.catch_up()
    for tab in (one, two):
        device.time += 1
        tab.play(A_WIN.moves[-1])
    assert len(one_per_game(one.saves.posted_results())) == 1


def test_a_game_at_the_limit_saves_and_opens(device):
    session = device.open_tab()
    session.open(Record.parse("canfield 3" + " t" * 9_999))
    session.play(TURN)
    assert device.open_tab().game.moves_played == 10_000


def test_no_deal_repeats_until_its_grade_is_used_up(device):
    session = device.open_tab()
    dealt = []
    for _ in range(1000):
        session.new_deal("hard")
        dealt.append(session.game.deal)
    assert len(set(dealt)) == 1000
    assert len(device.store.texts) == 2
    again = device.open_tab()
    again.new_deal()
    assert again.saved.grade == "hard"


def test_house_rules_apply_from_the_next_deal_which_is_any(device):
    session = device.open_tab()
    session.change_settings(canfield=Rules.parse("canfield:draws=1"))
    assert session.saved.rules == "canfield"
    session.new_deal("any")
    assert (session.saved.rules, session.saved.grade) == ("canfield:draws=1", "any")
    assert session.settings.grade == "easy"


def test_the_daily_deal_is_the_same_everywhere_and_is_resumed(device):
    here, elsewhere, day = device.open_tab(), Device(seed=1).open_tab(), date(2027, 3, 4)
    elsewhere.change_settings(canfield=Rules.parse("canfield:draws=1"))
    here.open_daily(day)
    elsewhere.open_daily(day)
    assert str(here.game) == str(elsewhere.game)
    here.play(TURN)
    here.open_daily(date(2027, 3, 5))
    assert here.game.deal != elsewhere.game.deal
    here.open_daily(day)
    assert str(here.game) == f"{elsewhere.game} t"


def test_a_tab_that_slept_does_not_overwrite_moves_made_meanwhile(device):
    asleep = device.open_tab()
    begin(asleep, 617)
    awake = device.open_tab()
    awake.play(TURN, TURN)
    awake.new_deal()
    asleep.catch_up()
    assert str(asleep.game) == "canfield 617 t t t"
    assert [saved.record for saved in awake.waiting_games()] == ["canfield 617 t t t"]


def test_a_game_replayed_after_its_win_has_a_way_back_but_is_never_lost(device):
    session = device.open_tab()
    win(session)
    session.go_to(5)
    begin(session, 1)
    assert [saved.played for saved in session.waiting_games()] == [5]
    session.new_deal()
    assert device.results() == [(A_WIN.deal, True)]


def test_winning_the_daily_deal_does_not_forfeit_the_game_in_progress(device):
    session = device.open_tab()
    begin(session, 617)
    session.open_daily(date(2027, 3, 4))
    session.play(*solve(session.game.position, None).moves)
    session.new_deal()
    assert [saved.record for saved in session.waiting_games()] == ["canfield 617 t"]


def test_a_deal_opened_afresh_counts_though_the_same_one_on_the_table_did_not(device):
    session = device.open_tab()
    session.open(A_WIN)
    session.go_to(0)
    win(session)
    assert device.results() == [(A_WIN.deal, True)]
