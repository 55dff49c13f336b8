from random import Random

import pytest
from playwright.sync_api import expect

from canfield import Move, Record
from canfield.engine.deals import deck_of
from scripts.browser import ends_of, pile_selector
from tests.browser.player import ANIMATED, PHONE
from tests.games import STUCK, WIN, nearly_won, until

STOCK = pile_selector("t")


@pytest.mark.parametrize(
    ("game", "by"),
    [
        ("canfield", "click"),
        ("rush", "click"),
        ("canfield", "drag"),
        ("rush", "tap"),
        ("canfield", "keys"),
    ],
)
def test_a_whole_game_is_won(visit, game, by):
    player = visit(until(WIN[game], 0), **ANIMATED, **(PHONE if by == "tap" else {}))
    expect(player.page.locator("#confetti")).to_be_hidden()
    player.play(WIN[game].moves, by)
    expect(player.page.locator("#confetti")).to_be_visible()
    player.expect(WIN[game], "won")
    player.sees("You won!")
    assert player.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    player.reload()
    assert player.figures().items() >= {"Played": "1", "Won unaided": "1"}.items()


def test_a_stuck_game_is_said_to_be_over_once_the_stock_has_been_seen(visit):
    player = visit("canfield 3")
    for _ in range(11):
        player.page.locator(STOCK).click()
    player.check_table()
    expect(player.page.locator("#ending")).to_be_hidden()
    player.click(STOCK)
    player.expect(STUCK, "stuck")
    player.sees("Game over")
    player.click(STOCK)
    player.sees("Game over")
    assert player.page.locator("#speech").inner_text().count("Game over") == 1
    player.press("Restart")
    player.expect("canfield 3")
    expect(player.page.locator("#ending")).to_be_hidden()
    player.press("Back to move 13")
    player.sees("Game over")


def test_refusals_habits_and_bad_drops_do_no_harm(visit):
    player = visit("canfield 1", **ANIMATED)
    page, position = player.page, Record.parse("canfield 1").replay()
    player.click(f'[data-card="{position.tableau[1][-1]}"]')
    player.sees("needs a")

    card, target = ends_of(position, Move.parse("32"))
    resting = player.point(card)
    player.drag(card, STOCK)
    assert player.point(card) == resting
    player.drag(card, target, release=False)
    expect(page.locator(target)).to_have_attribute("data-light", "target")
    page.keyboard.press("Escape")
    page.mouse.up()
    assert (player.point(card), player.record) == (resting, "canfield 1")

    page.mouse.dblclick(*resting)
    assert player.record == "canfield 1 32"
    player.press("Undo", "Redo", "Undo")
    player.check_table()
    assert player.record == "canfield 1"


def test_finishing_stores_the_win_before_its_animation(visit):
    win = WIN["canfield"]
    player = visit(until(win, 0), **ANIMATED)
    player.play(nearly_won().moves, "keys")
    player.press("Finish")
    player.reload()
    player.expect(status="won")
    assert player.figures()["Won"] == "1"


def test_links_numbers_and_decks_open_and_leave_a_way_back(visit):
    player = visit("canfield 617", permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    player.click(STOCK)
    player.reload()
    player.expect("canfield 617 t")
    player.press("Menu", "Copy a link to this deal")
    player.sees("Link copied")
    assert (
        page.evaluate("navigator.clipboard.readText()") == f"{player.device.address}#canfield/617"
    )

    player.follow_link("canfield 617 <img src=x>")
    player.sees("'<img' is not a move")
    player.expect("canfield 617 t")
    player.follow_link("rush:base=hand 5 t")
    player.expect("rush:base=hand 5 t")
    expect(page.locator(STOCK)).to_have_attribute(
        "aria-label", "Stock: 31 cards, pass 1 of 3, draw 3"
    )
    player.press("Canfield", "New", "Deal by number")
    page.keyboard.type("1,234\n")
    player.expect("canfield 1234")

    cards = [card.label for card in deck_of(7)]
    player.press("New", "Deal by number")
    page.fill("#open-text", ", ".join(cards[:-1]))
    player.press("Open")
    player.sees("is missing", "#open-error")
    page.fill("#open-text", "\n".join(cards))
    player.press("Open")
    player.expect(Record.parse(" ".join(cards)))
    player.press("New", "Back to deal 617")
    player.expect("canfield 617 t")


@pytest.mark.parametrize(
    ("seed", "start"), [(1, Record.parse("canfield 1")), (2, until(WIN["rush"], 60))]
)
def test_a_monkey_leaves_the_page_equal_to_its_record(visit, seed, start):
    player, random = visit(start, **ANIMATED), Random(seed)
    page, keys = player.page, [*"ttwr1234fzye", "Enter", "ArrowUp", "ArrowRight", "Escape"]

    def anywhere():
        return random.uniform(0, 1280), random.uniform(60, 420)

    def drag_at_random():
        page.mouse.move(*anywhere())
        page.mouse.down()
        page.mouse.move(*anywhere())
        if random.random() < 0.3:
            page.keyboard.press(random.choice(keys))
        page.mouse.up()

    def drag_legally():
        page.keyboard.press("Escape")
        if moves := Record.parse(player.record).replay().legal_moves():
            player.play([random.choice(moves)], "drag")

    def reload():
        before = player.record
        player.reload()
        assert player.record == before

    antics = {
        lambda: page.mouse.click(*anywhere()): 25,
        lambda: page.keyboard.press(random.choice(keys)): 25,
        lambda: page.click("#undo", force=True): 5,
        drag_at_random: 15,
        drag_legally: 30,
        reload: 1,
    }
    records = set()
    for antic in random.choices(list(antics), list(antics.values()), k=150):
        antic()
        player.check_table()
        records.add(player.record)
    assert len(records) > 20


def test_a_second_thumb_is_not_ignored(visit):
    player = visit("canfield 1", **PHONE)
    touch = player.page.context.new_cdp_session(player.page)
    resting, stock, card = (195, 500), player.point(STOCK), player.point('[data-card="2S"]')
    points = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate((resting, stock, card))]
    for down in (1, 2, 3):
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points[:down]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.expect("canfield 1 t 32")


def test_enter_twice_on_a_notices_button_does_no_second_thing(visit):
    player = visit(STUCK)
    player.page.locator("#ending").get_by_role("button", name="Undo").focus()
    for _ in range(2):
        player.page.keyboard.press("Enter")
    assert player.record == STUCK.removesuffix(" t")
