import gzip
import json
import os
import re
import socket
import subprocess
import sys
import zipfile
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from canfield.site.build import _filled_in, write
from canfield.site.tools import SiteError, read_tree
from tests.games import ROOT, copy_of_checkout

COMMAND = [sys.executable, "-m", "canfield"]


def failure(*arguments, **environment):
    """The one line that a failing command prints."""
    done = subprocess.run(
        [*COMMAND, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    return line


def test_the_site_is_whole_and_small(site):
    named = re.findall(r'"\./([^"]+)"', site["index.html"].decode())
    manifest = json.loads(site["static/install/manifest.webmanifest"])
    icons = [f"static/install/{icon['src']}" for icon in manifest["icons"]]
    assert len(named) > 10 and {*named, *icons, ".nojekyll"} <= set(site)
    assert sum(len(gzip.compress(data, 6)) for data in site.values()) <= 5_800_000


def test_a_links_preview_gets_its_picture_from_where_the_site_is_hosted(site):
    page = _filled_in(site, "1", "https://example.org/cards/").decode()
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="(.+?)">', page))
    assert tags.keys() == {"type", "title", "description", "image"}
    assert tags["image"].removeprefix("https://example.org/cards/") in site


def test_no_lock_file_ties_the_build_to_one_registry():
    for path in ("package-lock.json", "scripts/compat/package-lock.json"):
        packages = json.loads((ROOT / path).read_text("utf-8"))["packages"]
        assert [name for name, package in packages.items() if "resolved" in package] == []


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    out = tmp_path / "out"
    write({"index.html": b"1", "old/deep/a.js": b"1", "shared/b.js": b"1"}, out)
    for path in (out / "CNAME", out / "shared/mine.txt", tmp_path / "outside"):
        path.write_text("mine")
    with (out / ".canfield-files").open("a") as listing:
        listing.write("\n../outside\n")
    write({"index.html": b"2"}, out)
    assert read_tree(out) == {"index.html": b"2", "CNAME": b"mine", "shared/mine.txt": b"mine"}
    assert (tmp_path / "outside").exists() and not (out / "old").exists()


def test_a_build_does_not_overwrite_a_file_that_it_did_not_write(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SiteError, match=r"index\.html is not from an earlier build"):
        write({"a.js": b"", "index.html": b"ours"}, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"mine"}


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in failure("serve", "--port", str(taken.getsockname()[1]))


def test_no_node_gets_one_line(tmp_path):
    assert "install Node.js" in failure("build", tmp_path / "out", PATH=str(tmp_path))


def test_no_network_gets_one_line(tmp_path):
    # A port of our own that is bound but not listening refuses every connection.
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        line = failure(
            "build",
            tmp_path / "out",
            XDG_CACHE_HOME=str(tmp_path),
            npm_config_cache=str(tmp_path / "npm"),
            npm_config_registry=f"http://127.0.0.1:{nobody.getsockname()[1]}/",
            npm_config_noproxy="127.0.0.1",
        )
    assert "ECONNREFUSED" in line and "needs the network" in line
    assert list((tmp_path / "canfield").iterdir()) == []


def test_a_wheel_serves_the_same_site_away_from_the_checkout(site, tmp_path):
    checkout = copy_of_checkout(tmp_path / "checkout")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=checkout, check=True
    )
    zipfile.ZipFile(next(checkout.glob("dist/*.whl"))).extractall(tmp_path / "installed")
    arguments = [*COMMAND, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        arguments, cwd=tmp_path / "installed", stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert urlopen(f"{address}?from=test").read() == site["index.html"]
            credits = next(name for name in site if name.endswith("credits.txt"))
            assert urlopen(address + credits).read() == site[credits]
            with pytest.raises(HTTPError, match="404"):
                urlopen(f"{address}../pyproject.toml")
        finally:
            server.terminate()
