import asyncio
import json

import pytest

from canfield import CanfieldError, Record
from canfield.engine.moves import TURN
from canfield.play.saves import CANNOT_SAVE
from canfield.play.stored import parse_json
from tests.fakes import Device
from tests.games import WIN, until


@pytest.mark.parametrize("fault", ["is_blocked", "is_full"])
def test_play_goes_on_and_the_player_is_told_once(fault):
    device = Device()
    setattr(device.store, fault, True)
    session = device.open_tab()
    assert session.saves.take_warnings() == [CANNOT_SAVE]
    session.play(TURN)
    record = str(session.game)
    session.switch_to("rush")
    session.switch_to("canfield")
    assert (str(session.game), session.saves.take_warnings()) == (record, [])


def changed(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "[" * 100_000,
        lambda text: "null",
        changed(version=2),
        changed(record="canfield 617 wf"),
        changed(record="<b>"),
        changed(played=7),
        changed(id="another"),
        changed(when=10**30),
        changed(milliseconds=float("nan")),
    ],
)
def test_a_game_that_cannot_be_read_is_set_aside_whole(damage):
    device = Device()
    session = device.open_tab()
    session.play(TURN)
    name = f"game:{session.saved.id}"
    text = device.store.texts[name] = damage(device.store.texts[name])
    session = device.open_tab()
    session.play(TURN)
    assert session.saves.set_aside_texts() == [text]
    assert "set aside" in session.saves.take_warnings()[0]
    assert device.open_tab().saves.take_warnings() == []


def test_with_no_room_to_set_it_aside_newer_data_stays_where_it_is():
    device = Device()
    device.store.texts["settings"] = newer = '{"version": 2}'
    device.store.is_full = True
    session = device.open_tab()
    device.store.is_full = False
    session.change_settings(theme="dark")
    assert (device.store.texts["settings"], session.settings.theme) == (newer, "dark")


def test_a_result_stays_posted_until_the_log_takes_it():
    device = Device()
    session = device.open_tab()
    session.open(until(WIN["rush"], 0))
    session.play(*WIN["rush"].moves)
    logbook = device.logbook(session)
    device.database.is_blocked = True
    asyncio.run(logbook.file_posted())
    assert len(asyncio.run(logbook.read())[0]) == len(device.results()) == 1
    assert not logbook.was_read_whole
    device.database.is_blocked = False
    asyncio.run(logbook.file_posted())
    (result,), _ = asyncio.run(logbook.read())
    assert (Record.parse(result.record), device.results()) == (WIN["rush"], [])


def test_an_old_tab_leaves_a_newer_versions_data_alone():
    device = Device()
    old_tab = device.open_tab()
    old_tab.play(TURN)
    newer = {name: changed(version=2)(text) for name, text in device.store.texts.items()}
    device.store.texts.update(newer)
    old_tab.catch_up()
    old_tab.play(TURN)
    old_tab.new_deal()
    assert device.store.texts.items() >= newer.items()


def test_brackets_in_text_are_not_taken_for_nesting():
    assert parse_json(json.dumps({"a": ['\\"[[{' * 50]})) == {"a": ['\\"[[{' * 50]}
    with pytest.raises(CanfieldError):
        parse_json("[" * 200 + "]" * 200)
