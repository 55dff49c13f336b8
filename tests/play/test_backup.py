import asyncio
import json

import pytest

from canfield import CanfieldError, Rules
from canfield.play.backup import MAX_FILE_BYTES, Backup, export, merge
from canfield.play.entries import Result
from canfield.play.settings import Settings
from canfield.play.statistics import by_rules
from canfield.play.stored import FORMAT_VERSION
from tests.fakes import Device
from tests.games import ROOT

FIXTURES = ROOT / "tests/fixtures"
EXPORT = (FIXTURES / "format-1/export.json").read_bytes()
VERSIONS = range(1, FORMAT_VERSION + 1)


def imported(device, session, contents):
    return asyncio.run(merge(Backup.read(contents), session, device.logbook(session)))


def check_holds_the_fixtures_player(device, session):
    assert session.saves.take_warnings() == []
    assert (str(session.game), session.game.moves_undone) == ("canfield 617 t t", 1)
    assert (session.clock.seconds, session.saved.aids) == (42, ("undo",))
    assert [saved.record for saved in session.waiting_games()] == ["canfield 2 t"]
    assert (session.settings.theme, session.settings.rush) == (
        "dark",
        Rules.parse("rush:base=hand"),
    )
    results, unreadable = asyncio.run(device.logbook(session).read())
    figures = {rules: (each.played, each.won) for rules, each in by_rules(results).items()}
    assert (figures, unreadable) == ({"canfield": (2, 1), "rush": (1, 1)}, [])


@pytest.mark.parametrize("version", VERSIONS)
def test_storage_of_every_released_format_opens_whole(version):
    stored, device = json.loads((FIXTURES / f"format-{version}/storage.json").read_text()), Device()
    device.store.texts, device.database.texts = stored["localStorage"], stored["indexedDB"]
    check_holds_the_fixtures_player(device, device.open_tab())


@pytest.mark.parametrize("version", VERSIONS)
def test_an_export_of_every_released_format_opens_whole(version):
    device = Device(seed=1)
    session = device.open_tab()
    contents = (FIXTURES / f"format-{version}/export.json").read_bytes()
    assert imported(device, session, contents) == (3, 2)
    check_holds_the_fixtures_player(device, session)


def test_importing_twice_or_importing_ones_own_export_changes_nothing():
    device = Device(seed=1)
    session = device.open_tab()
    imported(device, session, EXPORT)
    before = dict(device.store.texts), dict(device.database.texts)
    (own,) = asyncio.run(export(session, device.logbook(session))).files()
    for contents in (EXPORT, own.encode()):
        assert imported(device, session, contents) == (0, 0)
        assert (device.store.texts, device.database.texts) == before


def test_an_import_keeps_what_the_player_has_chosen_here():
    device = Device(seed=1)
    session = device.open_tab()
    session.change_settings(theme="light")
    imported(device, session, EXPORT)
    assert (session.settings.theme, str(session.settings.rush)) == ("light", "rush:base=hand")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_still_opens_after_an_editor_has_saved_it(encoding):
    resaved = json.dumps(json.loads(EXPORT), indent=2).replace("\n", "\r\n").encode(encoding)
    assert Backup.read(resaved) == Backup.read(EXPORT)


def test_an_export_too_large_to_import_is_split():
    results = [Result(f"game-{n}", "canfield 1 t") for n in range(100)]
    files = list(Backup(Settings(), results=results).files(most_bytes=3000))
    assert max(map(len, files)) <= 3000
    assert [result for text in files for result in Backup.read(text.encode()).results] == results


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "not JSON"),
        (EXPORT[:-20], "not whole"),
        (b'{"name": "another program"}', "not a Canfield export"),
        (EXPORT.replace(b'"version":1', b'"version":2', 1), "newer version"),
        (EXPORT.replace(b'"won":true', b'"won":"yes"', 1), "of its 'games' is bad: its 'won'"),
        (EXPORT.replace(b"617 t", b"617 wf"), "'wf', is illegal"),
        (b" " * (MAX_FILE_BYTES + 1), "larger than 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(contents, cause):
    with pytest.raises(CanfieldError, match=cause):
        Backup.read(contents)


@pytest.mark.parametrize(
    ("theirs", "kept"), [("t", "t t t"), ("t t w4", "t t t"), ("t t t t", "t t t t")]
)
def test_an_import_takes_a_game_only_if_that_loses_no_move(theirs, kept):
    device = Device(seed=1)
    session = device.open_tab()
    imported(device, session, EXPORT)
    backup = Backup.read(EXPORT)
    backup.games[0].record, backup.games[0].played = f"canfield 617 {theirs}", 1
    backup.games[0].milliseconds *= 10
    asyncio.run(merge(backup, session, device.logbook(session)))
    assert session.saved.record == f"canfield 617 {kept}"
