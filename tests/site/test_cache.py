import shutil

import pytest

from canfield.site import runtime
from canfield.site.cache import cached
from canfield.site.tools import SiteError, read_tree, write_tree

FILES = {"node_modules/pyodide/pyodide.mjs": b"code", "runtime/courts/JC.svg": b"art"}
DAMAGE = {
    "a file missing": lambda folder: (folder / "node_modules/pyodide/pyodide.mjs").unlink(),
    "a file altered": lambda folder: (folder / "runtime/courts/JC.svg").write_bytes(b"tar"),
    "a file added": lambda folder: (folder / "runtime/stray.js").write_bytes(b""),
    "a folder missing": lambda folder: shutil.rmtree(folder / "node_modules"),
    "the seal missing": lambda folder: (folder / ".fingerprint").unlink(),
    "the seal altered": lambda folder: (folder / ".fingerprint").write_bytes(b"\xff"),
    "emptied": lambda folder: (shutil.rmtree(folder), folder.mkdir()),
    "a file in its place": lambda folder: (shutil.rmtree(folder), folder.touch()),
}


def fill(folder):
    write_tree(folder, FILES)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "canfield"


@pytest.mark.parametrize("damage", DAMAGE)
def test_any_damage_is_reported_and_mended(empty_cache, damage):
    reports = []
    folder = cached("name", fill, reports.append)
    DAMAGE[damage](folder)
    assert read_tree(cached("name", fill, reports.append)) == FILES
    assert reports == [f"{folder} is damaged, and will be made again."]
    assert cached("name", pytest.fail, pytest.fail) == folder
    assert list(empty_cache.iterdir()) == [folder]


def test_a_folder_that_another_build_made_meanwhile_is_left_to_it(empty_cache):
    def fill_too_late(folder):
        cached("name", fill, pytest.fail)
        write_tree(folder, {"late": b""})

    assert read_tree(cached("name", fill_too_late, pytest.fail)) == FILES


def test_a_build_fetches_again_when_the_real_runtime_is_damaged(site, tmp_path, monkeypatch):
    def fetch(folder, report):
        raise SiteError("fetching")

    intact = runtime.prepared(print)
    copy = shutil.copytree(intact, tmp_path / "canfield" / intact.name)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(runtime, "_fetch", fetch)
    assert runtime.prepared(pytest.fail) == copy
    (copy / "node_modules/pyodide/pyodide.mjs").unlink()
    with pytest.raises(SiteError, match="fetching"):
        runtime.prepared(print)
