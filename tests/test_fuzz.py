"""Any input gives a result or our own error. HYPOTHESIS_PROFILE=fuzz makes these runs long."""

import asyncio
import json
from contextlib import suppress
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from canfield import CanfieldError, Record
from canfield.engine.deals import deck_of
from canfield.play.backup import Backup, export, merge
from canfield.ui import reports
from canfield.ui.daily import Daily
from canfield.ui.table import Table
from canfield.ui.view import Watcher
from tests.fakes import Device
from tests.games import ROOT

FIXTURE = ROOT / "tests/fixtures/format-1"
STORAGE = json.loads((FIXTURE / "storage.json").read_text())
EXPORT = json.loads((FIXTURE / "export.json").read_text())

PIECES = [
    *["canfield", "rush", "Rush", "deal", "draws", "passes", "any", "321", "base=hand", "617", "0"],
    *["t", "wf", "32x2", "r1", "x", "10", "7H", "K", "♥", "http://a/", "%", "%ff", "%23", "ſ", "K"],
    *' \n\t\r,;/#:="<>\ufeff\ufe0f\x00\ud800',
    "".join(map(str, deck_of(1))),
    "9" * 5000,
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | texts
    | st.sampled_from(
        ["rush 1", "canfield 0", "canfield 1 zz", "0001-01-01", "9999-12-31", 10**14]
    ),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)


def mutated(data, value):
    """The JSON value with one part, however deep, replaced or removed."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 9)) == 0:
        return data.draw(values)
    copy = value.copy()
    key = data.draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    if data.draw(st.integers(0, 9)) == 0:
        del copy[key]
    else:
        copy[key] = mutated(data, copy[key])
    return copy


def use_everything(device, session):
    table, logbook = Table(session), device.logbook(session)
    results, _ = asyncio.run(logbook.read())
    assert "Played" in reports.statistics(results, session.saved.rules, str)
    daily = Daily()
    daily.learn(results)
    daily.state("canfield", date(2027, 1, 1))
    for result in results:
        table.open_link(result.record)
    for game in ("rush", "canfield"):
        table.switch_to(game)
        for saved in session.waiting_games():
            table.resume(saved.id)
        table.new_deal()
    assert sum(len(pile.cards) for pile in Watcher().changed_piles(table).values()) == 52
    for text in asyncio.run(export(session, logbook)).files():
        Backup.read(text.encode())


@given(texts)
def test_records_links_and_decks(text):
    try:
        record = Record.parse(text)
        record.replay()
    except CanfieldError as error:
        assert str(error).isprintable() and len(str(error)) < 500
    else:
        assert Record.parse(str(record)) == record


@given(texts)
def test_typed_text_opens_a_game_or_changes_nothing(text):
    table = Table(Device().open_tab())
    before = str(table.session.game)
    try:
        table.open_text(text)
    except CanfieldError:
        assert str(table.session.game) == before


@given(st.data())
def test_stored_data(data):
    device = Device()
    device.store.texts, device.database.texts = (dict(texts) for texts in STORAGE.values())
    stored = data.draw(st.sampled_from([device.store.texts, device.database.texts]))
    name = data.draw(st.sampled_from(list(stored)))
    whole = stored[name]
    stored[name] = (
        data.draw(texts)
        if data.draw(st.integers(0, 9)) == 0
        else json.dumps(mutated(data, json.loads(whole)))
    )
    use_everything(device, device.open_tab())


@given(st.data())
def test_imported_files(data):
    device = Device(seed=1)
    session = device.open_tab()
    contents = json.dumps(mutated(data, EXPORT)).encode()
    with suppress(CanfieldError):
        backup = Backup.read(data.draw(st.just(contents) | st.just(contents) | st.binary()))
        asyncio.run(merge(backup, session, device.logbook(session)))
    use_everything(device, session)
