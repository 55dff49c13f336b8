import asyncio

import pytest

from canfield.ui.browser import WorkerError
from tests.fakes import finish
from tests.games import WIN, until


@pytest.fixture(autouse=True)
def at_a_deal_that_can_be_won(tab):
    tab.follow(until(WIN["canfield"], 0))


def answer(tab, command):
    tab.run(command)
    return tab.message


def interrupt(tab, command, interruption):
    tab.do(tab.page.commands.run, command, settle=False)
    for _ in range(2):
        finish(asyncio.sleep(0))
    tab.run(interruption)


def test_a_move_cancels_a_question_and_no_help_is_marked(tab):
    tab.replies = [{"settled": False}] * 50
    interrupt(tab, "hint", "pick t")
    assert (tab.message, tab.entry.aids) == (None, ())


def test_show_me_plays_to_a_win_that_is_marked(tab):
    tab.run("show-win")
    assert (tab.entry.outcome, tab.entry.aids) == ("won", ("solver",))


def test_show_me_stops_when_the_player_takes_over(tab):
    tab.run("can-win")
    interrupt(tab, "show-win", "undo")
    assert tab.game.moves_undone == 1 and tab.game.moves_played < 5 and tab.message is None


def test_dont_know_yet_offers_a_longer_search(tab):
    tab.replies = [{"settled": False, "moves": []}] * 60
    message = answer(tab, "can-win")
    assert (message.title, message.actions[0].command) == ("Don't know yet", "can-win longer")
    assert answer(tab, "can-win longer").title == "Yes, you can still win"


@pytest.mark.parametrize("last_winnable", [None, 0])
def test_an_unsettled_review_says_so_and_leaves_the_game_alone(tab, last_winnable):
    tab.play("t")
    tab.replies = [{"settled": False, "last_winnable": last_winnable, "moves": ["24"]}] * 50
    assert answer(tab, "review").title == "Not sure"
    assert tab.game.moves_played == 1


def test_a_review_of_a_game_that_can_be_won_says_so(tab):
    assert answer(tab, "review").title == "Nothing went wrong"


def test_a_worker_is_given_one_more_chance(tab):
    tab.replies = [WorkerError] * 3
    assert answer(tab, "hint").title == "The solver is not answering"
    assert answer(tab, "hint").cues
