from functools import partial

import pytest
from hypothesis import given

from canfield import CanfieldError, Move, Record
from canfield.engine.moves import TURN
from canfield.play.entries import Result
from canfield.ui import manual, reports, words
from canfield.ui.view import Watcher
from tests.games import STUCK, WIN, any_record, any_rules, until


def drag(table, source, across, down=0.0):
    x, y, *_ = table.layout.areas[source]
    table.press_at(x + 0.5, y + 0.2)
    table.drag_to(x + 0.5 + across, y + 0.2 + down)
    table.release(0)


def test_a_drop_goes_to_the_legal_pile_even_if_it_overlaps_another_more(table_at):
    table = table_at("canfield 1")
    drag(table, "3", -1.8, down=2)
    assert str(table.session.game) == "canfield 1 32"


def test_a_bad_drop_glides_back_and_says_why(table_at):
    table = table_at("canfield 1")
    drag(table, "3", 1.1)
    assert str(table.session.game) == "canfield 1"
    assert list(table.motion.lifted) == list(table.position.pile("3"))
    assert "needs a" in table.message.text


def test_a_shaky_press_is_still_a_click(table_at):
    table = table_at("canfield 1")
    drag(table, "3", 0.2)
    drag(table, "t", -0.9)
    assert str(table.session.game) == "canfield 1 32 t"


def test_the_ending_is_announced_once(table_at):
    table = table_at(STUCK)
    for _ in range(3):
        table.reflect()
        table.play(TURN)
        assert table.ending().kind == "lost"
    assert " ".join(table.speech).count("Game over") == 1


def test_a_move_past_the_limit_is_refused_in_words(table_at):
    table = table_at("canfield 3" + " t" * 10_000)
    table.play(TURN)
    assert table.message.text == "A game holds at most 10,000 moves."


@pytest.mark.parametrize("text", ["1234", " #1234\n", "Deal 1234", "1,234", "1 234", "rush 1234"])
def test_a_deal_number_as_people_type_it(table_at, text):
    table = table_at("rush 1")
    table.open_text(text)
    assert str(table.session.game) == "rush 1234"


@pytest.mark.parametrize("text", ["0", "-5", "1.5", "99999999999", "12 34"])
def test_a_bad_deal_number_is_refused(table_at, text):
    with pytest.raises(CanfieldError):
        table_at("rush 1").open_text(text)


def test_face_down_cards_are_not_named(table_at):
    table = table_at("canfield 617 t")
    hidden = table.position.stock + table.position.reserve[:-1]
    cards = [
        each for pile in Watcher().changed_piles(table).values() for each in pile.cards.items()
    ]
    assert {card for card, view in cards if not view.face} == set(hidden)
    assert not any(card.label in words.table_summary(table.position) for card in hidden)


def test_an_empty_stock_shows_whether_it_can_be_turned_over(table_at):
    tables = [table_at(f"rush:passes={n} 3" + " t" * 12) for n in (1, 2)]
    states = [Watcher().changed_piles(table)["t"].state for table in tables]
    assert states == ["spent", "turnable"]


def test_a_move_is_reported_with_all_that_follows():
    position = Record.parse("canfield 1").replay()
    report = words.spoken(words.move_report(position, Move.parse("32")))
    assert report == (
        "2 of spades from pile 3 to pile 2. Then Ace of diamonds from the reserve to pile 3. "
        "The reserve shows 5 of spades."
    )


@given(any_record)
def test_every_legal_move_can_be_put_in_words(record):
    position = record.replay()
    for move in position.legal_moves():
        card = "" if move == TURN else position.pile(move.source)[-move.count].label
        for describe in (words.instruction, words.move_report, words.undo_report):
            assert card in describe(position, move) != ""


@given(any_rules)
def test_the_manual_differs_with_every_house_rule(rules):
    standard = Record.parse(f"{rules.game} 1").rules
    assert (manual.how_to_play(rules) == manual.how_to_play(standard)) == (rules == standard)
    assert manual.house_rule_fields(rules).count(" selected") == 6


def test_stored_text_stays_text_in_a_report():
    html = reports.statistics([Result("x", 'canfield 1 "><b>')], "canfield", lambda _: "<i>")
    assert "<b>" not in html and "<i>" not in html


def test_a_win_is_reported_with_its_aids(table_at):
    win = WIN["rush"]
    table = table_at(until(win, 0))
    table.play(TURN)
    table.undo()
    for move in win.moves:
        table.play(move)
    assert table.ending().text == f"{len(win.moves)} moves in 0:00, with undo."


def test_a_link_to_the_other_game_offers_the_way_back_to_what_it_replaced(table_at):
    table = table_at("rush 5")
    table.play(TURN)
    table.switch_to("canfield")
    assert table.message is None
    table.open_link("#rush/6")
    table.resume(table.message.actions[0].command.removeprefix("resume "))
    assert str(table.session.game) == "rush 5 t"


@pytest.mark.parametrize("game", WIN)
def test_the_piles_said_to_have_changed_are_all_that_did(table_at, game):
    table, watcher, shown = table_at(until(WIN[game], 0)), Watcher(), {}
    for move in WIN[game].moves:
        for act in (partial(table.choose, move.source, at_once=False), table.cancel, table.undo):
            before = table.session.game.moves_played
            act()
            shown |= watcher.changed_piles(table)
            assert shown == Watcher().changed_piles(table)
            table.go_to(before)
        table.play(move)


def test_a_card_put_back_is_not_played_on_a_pile_that_it_brushes(table_at):
    table = table_at("canfield 1")
    drag(table, "3", -0.31)
    assert str(table.session.game) == "canfield 1"


def test_game_over_outlasts_an_import_and_needs_no_way_back_mentioned(table_at):
    table = table_at(STUCK)
    table.play(TURN)
    table.reflect()
    table.refresh()
    assert table.reflect() and table.is_lost
    table.new_deal()
    assert table.message is None


def test_keys_that_can_do_nothing_say_so(table_at):
    table = table_at("canfield 1")
    table.choose("w", at_once=False)
    table.finish()
    assert table.speech == ["There is no card there.", "Not every card can go straight home yet."]
