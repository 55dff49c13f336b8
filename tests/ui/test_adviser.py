import asyncio
import json

import pytest

from canfield.engine.moves import TURN
from canfield.ui.adviser import Adviser, WorkerError
from canfield.ui.questions import Desk
from tests.games import WIN, until


class Scene:
    """An adviser whose worker gives the scripted replies first, and then real ones."""

    def __init__(self, table, *replies):
        self.table, self.replies, self.desk, self.tasks = table, list(replies), Desk(), []
        self.adviser = Adviser(table, self.ask, lambda: None, self.spawn)
        self.adviser.seconds_per_move = 0

    async def ask(self, question):
        await asyncio.sleep(0)
        if not self.replies:
            return self.desk.work_on(question)
        if (reply := self.replies.pop(0)) is WorkerError:
            raise WorkerError
        return json.dumps(reply)

    def spawn(self, work):
        self.tasks.append(asyncio.ensure_future(work))
        return self.tasks[-1]

    def run(self, *commands):
        """Give the commands a moment apart, and wait for all that they start."""

        async def play():
            for command in commands:
                command()
                await asyncio.sleep(0)
            for outcome in await asyncio.gather(*self.tasks, return_exceptions=True):
                assert outcome is None or isinstance(outcome, asyncio.CancelledError)
            self.tasks.clear()

        asyncio.run(play())
        return self.table.message


@pytest.fixture
def table(table_at):
    return table_at(until(WIN["canfield"], 0))


def test_a_move_cancels_a_question_and_no_help_is_marked(table):
    scene = Scene(table)
    assert scene.run(scene.adviser.hint, lambda: table.play(TURN)) is None
    assert table.session.saved.aids == ()


def test_show_me_plays_to_a_win_that_is_marked(table):
    scene = Scene(table)
    scene.run(scene.adviser.show_win)
    assert (table.position.is_won, table.session.saved.aids) == (True, ("solver",))


def test_show_me_stops_when_the_player_takes_over(table):
    scene = Scene(table)
    scene.run(scene.adviser.can_win)
    scene.run(scene.adviser.show_win, lambda: None, lambda: None, table.undo)
    assert table.session.game.moves_played < 3 and table.message is None


def test_dont_know_yet_offers_a_longer_search(table):
    scene = Scene(table, *[{"settled": False, "moves": []}] * 60)
    message = scene.run(scene.adviser.can_win)
    assert (message.title, message.actions[0].command) == ("Don't know yet", "can-win longer")
    assert scene.run(lambda: scene.adviser.can_win("longer")).title == "Yes, you can still win"


@pytest.mark.parametrize("last_winnable", [None, 0])
def test_an_unsettled_review_says_so_and_leaves_the_game_alone(table, last_winnable):
    table.play(TURN)
    scene = Scene(
        table, *[{"settled": False, "last_winnable": last_winnable, "moves": ["24"]}] * 50
    )
    assert scene.run(scene.adviser.review).title == "Not sure"
    assert table.session.game.moves_played == 1


def test_a_review_of_a_game_that_can_be_won_says_so(table):
    scene = Scene(table)
    assert scene.run(scene.adviser.review).title == "Nothing went wrong"


def test_a_worker_is_given_one_more_chance(table):
    scene = Scene(table, *[WorkerError] * 3)
    assert scene.run(scene.adviser.hint).title == "The solver is not answering"
    assert scene.run(scene.adviser.hint).cues
