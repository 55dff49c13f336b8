import pytest

from canfield.engine import stuck
from canfield.ui import words
from canfield.ui.gestures import Pointer
from canfield.ui.view import Watcher
from tests.games import STUCK, WIN, until


def drag(tab, source, across, down=0.0):
    x, y, *_ = tab.page.felt.layout.areas[source]
    tab.page.gestures.press(Pointer(1, (x + 0.5, y + 0.2), 0))
    tab.do(tab.page.gestures.release, Pointer(1, (x + 0.5 + across, y + 0.2 + down), 0))


def piles(tab):
    return Watcher().changed_piles(tab.page.scene())


def test_a_drop_goes_to_the_legal_pile_even_if_it_overlaps_another_more(tab):
    tab.follow("canfield 1")
    drag(tab, "3", -1.8, down=2)
    assert tab.record == "canfield 1 32"


def test_a_bad_drop_glides_back_and_says_why(tab):
    tab.follow("canfield 1")
    drag(tab, "3", 1.1)
    assert tab.record == "canfield 1"
    assert list(tab.page.effects.take_sights().motion.lifted) == list(tab.game.position.pile("3"))
    assert "needs a" in tab.message.text


def test_a_shaky_press_is_still_a_click(tab):
    tab.follow("canfield 1")
    drag(tab, "3", 0.2)
    drag(tab, "t", -0.9)
    assert tab.record == "canfield 1 32 t"


def test_a_card_put_back_is_not_played_on_a_pile_that_it_brushes(tab):
    tab.follow("canfield 1")
    drag(tab, "3", -0.31)
    assert tab.record == "canfield 1"


def test_the_ending_is_announced_once(tab):
    tab.follow(STUCK)
    for _ in range(3):
        tab.play("t")
        assert tab.page.ending().kind == "lost"
    assert tab.page.take_speech().count("Game over") == 1
    assert tab.page.take_speech() == ""


def test_whether_the_game_is_over_is_worked_out_once_a_move(tab, monkeypatch):
    searches, search = [], stuck._cards_on_offer
    tab.play_out(STUCK)
    monkeypatch.setattr(stuck, "_cards_on_offer", lambda each: searches.append(1) or search(each))
    tab.play("t t t")
    tab.run("show menu", "close")
    assert len(searches) == 3


def test_asking_what_to_draw_changes_nothing(tab):
    tab.play_out("canfield 1 t")
    tab.page.dialogs.show("new")
    tab.device.time += 5
    before = dict(tab.device.store.texts), tab.mark, tab.entry, tab.session.sitting.is_paused
    views = [(tab.page.scene(), tab.page.properties(), tab.page.clock()) for _ in range(2)]
    assert views[0] == views[1]
    assert (tab.device.store.texts, tab.mark, tab.entry, tab.session.sitting.is_paused) == before
    assert tab.page.effects.take_sights().motion and not tab.page.effects.take_sights().motion


def test_a_move_past_the_limit_is_refused_in_words(tab):
    tab.follow("canfield 3" + " t" * 10_000)
    tab.run("pick t")
    assert tab.message.text == "A game holds at most 10,000 moves."


def test_a_brief_notice_goes_by_itself_and_news_waits_for_it(tab):
    tab.run("finish")
    tab.page.announce_offline()
    seen = []
    for _ in range(40):
        if tab.page.tick():
            seen.append(tab.message and tab.message.text)
    assert seen == ["Ready for offline play.", None]


def test_face_down_cards_are_not_named(tab):
    tab.follow("canfield 617 t")
    position = tab.game.position
    hidden = position.stock + position.reserve[:-1]
    cards = [each for pile in piles(tab).values() for each in pile.cards.items()]
    assert {card for card, view in cards if not view.face} == set(hidden)
    assert not any(card.label in words.table_summary(position) for card in hidden)


@pytest.mark.parametrize(("passes", "state"), [(1, "spent"), (2, "turnable")])
def test_an_empty_stock_shows_whether_it_can_be_turned_over(tab, passes, state):
    tab.follow(f"rush:passes={passes} 3" + " t" * 12)
    assert piles(tab)["t"].state == state


def test_a_win_is_reported_with_its_aids(tab):
    win = WIN["rush"]
    tab.play_out(until(win, 1))
    tab.run("undo")
    tab.play(win.moves)
    assert tab.page.ending().text == f"{len(win.moves)} moves in 0:00, with undo."


@pytest.mark.parametrize(
    ("leave", "fate"), [("open rush 6", "is kept"), ("daily", "is kept"), ("new-deal", "gave up")]
)
def test_leaving_a_game_says_what_became_of_it_and_offers_the_way_back(tab, leave, fate):
    tab.play_out("rush 5 t")
    tab.run(leave)
    assert fate in tab.message.text
    tab.run(tab.message.actions[0].command)
    assert tab.record == "rush 5 t"


def test_nothing_is_said_of_leaving_a_game_that_is_over_or_untouched(tab):
    tab.play_out(STUCK)
    for _ in range(2):
        tab.run("new-deal")
        assert tab.message is None


@pytest.mark.parametrize("game", WIN)
def test_the_piles_said_to_have_changed_are_all_that_did(tab, game):
    watcher, shown = Watcher(), {}
    tab.follow(until(WIN[game], 0))
    for move in WIN[game].moves:
        for command in (f"pick {move.source}", "cancel", "undo"):
            before = tab.game.moves_played
            tab.run(command)
            shown |= watcher.changed_piles(tab.page.scene())
            assert shown == piles(tab)
            tab.run(f"go-to {before}")
        tab.play([move])


def test_keys_that_can_do_nothing_say_so(tab):
    tab.follow("canfield 1")
    tab.page.take_speech()
    tab.run("pick w", "finish")
    assert tab.page.take_speech() == (
        "There is no card there. Not every card can go straight home yet."
    )
