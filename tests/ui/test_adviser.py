import asyncio
import json
from itertools import count

import pytest

from canfield.coach.story import forget_plans
from canfield.ui import questions
from canfield.ui.browser import WorkerError, WorkerStartError
from tests.fakes import finish
from tests.games import WIN, until

THINKING = {"settled": False, "move": None, "reason": None}
SO_FAR = {"settled": False, "move": "t", "reason": "shows cards"}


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
    tab.replies = [THINKING] * 50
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


def test_a_worker_that_cannot_load_is_not_waited_for_again(tab):
    tab.replies = [WorkerStartError]
    assert answer(tab, "hint").title == "The solver could not be loaded"
    assert answer(tab, "hint").cues


def test_a_hint_is_waited_for_however_many_rounds_it_takes(tab):
    tab.replies = [THINKING] * 500
    assert answer(tab, "hint").cues


def test_the_best_move_so_far_is_shown_until_the_choice_replaces_it(tab):
    tab.replies = [THINKING, SO_FAR, SO_FAR | {"reason": "does more"}, *[SO_FAR] * 10]
    tab.do(tab.page.commands.run, "hint", settle=False)
    while len(tab.replies) > 5:
        finish(asyncio.sleep(0))
    assert tab.message.text == "Best so far, turn the stock: shows cards."
    assert tab.entry.aids == ("hint",)
    tab.device.settle()
    assert tab.message.cues
    assert "so far" not in tab.message.text


def test_the_worker_gives_its_best_move_so_far_only_after_two_seconds(monkeypatch):
    ticks = count()
    monkeypatch.setattr(questions, "monotonic", lambda: next(ticks) * 0.06)
    desk, answers = questions.Desk(), []
    forget_plans()
    while not answers or not answers[-1]["settled"]:
        answers.append(json.loads(desk.work_on("hint canfield 206814 rf 13" + " t" * 12)))
    waited = [bool(answer["move"]) for answer in answers].index(True)
    assert 5 < waited < 20 < len(answers)
    assert all(answer["move"] for answer in answers[waited:])


def test_after_an_undo_a_hint_does_not_call_cards_unseen_that_were_seen(tab):
    tab.follow("canfield 3")
    assert "not seen" in answer(tab, "hint").text
    tab.follow("canfield 3" + " t" * 12)
    tab.run("restart")
    assert "not seen" not in answer(tab, "hint").text


def test_a_worker_is_given_one_more_chance(tab):
    tab.replies = [WorkerError] * 3
    assert answer(tab, "hint").title == "The solver is not answering"
    assert answer(tab, "hint").cues
