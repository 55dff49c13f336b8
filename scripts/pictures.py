"""Redraw the icons from icon.svg, and retake the README's screenshot."""

from pathlib import Path

from playwright.sync_api import Browser, Page

from canfield import CANFIELD, Record
from canfield.coach import play_out
from canfield.engine.moves import TURN
from canfield.site.build import assemble

from .browser import chromium, hosting

_ROOT = Path(__file__).parent.parent
_ICONS = _ROOT / "static/install"
_DEAL, _MOVES = 1468, 30


def draw_icons(browser: Browser) -> None:
    # Phones round the corners themselves.
    icon = (_ICONS / "icon.svg").read_text("utf-8").replace(' rx="96"', "")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin:0;line-height:0">{icon}')
        page.screenshot(path=_ICONS / f"icon-{size}.png")


def take_screenshot(page: Page, address: str) -> None:
    moves = play_out(Record(CANFIELD, _DEAL)).moves
    played = next(n for n in range(_MOVES, len(moves)) if moves[n] != TURN)
    page.goto(address + Record(CANFIELD, _DEAL, moves[:played]).fragment())
    page.wait_for_selector("body[data-offline=ready]")
    page.locator("[data-command=hint]").dispatch_event("click")
    page.wait_for_selector("#message.hint")
    page.screenshot(path=_ROOT / "docs/screenshot.jpg", quality=85)


def main() -> None:
    with chromium() as browser:
        draw_icons(browser)
        with hosting(assemble()) as server:
            page = browser.new_page(
                viewport={"width": 1280, "height": 640}, reduced_motion="reduce"
            )
            take_screenshot(page, server.address)


if __name__ == "__main__":
    main()
