"""Two real builds, on a host that caches as GitHub Pages does."""

import subprocess
import sys

import pytest

from canfield.engine.moves import TURN
from canfield.site.tools import read_tree
from tests.browser.player import under_sub_path
from tests.games import copy_of_checkout

OLD, NEW = "Deal 617", "Hand 617"


@pytest.fixture(scope="session")
def next_site(site, tmp_path_factory):
    checkout = copy_of_checkout(tmp_path_factory.mktemp("next") / "checkout")
    words = checkout / "canfield/ui/words.py"
    changed = words.read_text("utf-8").replace('f"Deal {', 'f"Hand {')
    words.write_text(f"{changed}\nimport colorsys\n", "utf-8")
    subprocess.run([sys.executable, "-m", "canfield", "build", "out"], cwd=checkout, check=True)
    return under_sub_path(read_tree(checkout / "out"))


@pytest.fixture
def player(device):
    """Has the old release installed, and has made a move."""
    player = device(offline_play=True).visit("canfield 617", "body[data-offline=ready]")
    player.play([TURN])
    player.sees("Ready for offline play")
    return player


def look_for_update(player):
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def go_offline(player, host):
    host.shutdown()
    host.server_close()
    player.device.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def cached_releases(player):
    return player.page.evaluate(
        """async () => (await (await caches.open((await caches.keys())[0])).keys())
             .filter(({ url }) => url.endsWith("canfield.zip")).length"""
    )


def test_one_reload_brings_a_new_release_without_its_runtime(player, host, next_site):
    player.press("Menu")
    version = player.page.inner_text("#version")
    host.files, host.requested = next_site, []
    player.page.reload()
    player.sees(NEW, "header")
    player.expect("canfield 617 t")
    assert player.page.text_content("#version") not in ("", version)
    assert [path for path in host.requested if "runtime" in path and "workbox" not in path] == []
    while cached_releases(player) > 1:
        player.page.wait_for_timeout(100)
    go_offline(player, host)
    player.reload()
    player.sees(NEW, "header")


def test_a_game_is_never_interrupted_nor_mixed_with_a_new_release(player, host, next_site):
    host.files = next_site
    look_for_update(player)
    player.sees("at your next visit", "#offline")
    player.sees(OLD, "header")

    other_tab = player.device.visit()
    other_tab.sees(NEW, "header")
    go_offline(player, host)
    player.press("Hint")
    player.page.wait_for_selector("#message.hint")
    player.sees(OLD, "header")


def test_a_download_cut_off_leaves_the_old_release_working(player, host, next_site):
    host.files, host.cut_off = next_site, "canfield.zip"
    outcome = player.page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          while (installing.state === "installing") await new Promise((r) => setTimeout(r, 50));
          return installing.state;
        }"""
    )
    assert outcome == "redundant"
    go_offline(player, host)
    player.reload()
    player.sees(OLD, "header")
    player.play([TURN])
    player.expect("canfield 617 t t")
    player.device.problems.clear()
