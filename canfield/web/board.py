"""Drawing piles and cards. Elements are made once, and touched only where they have changed."""

import js

from ..engine.cards import RANK_LABELS, Card
from ..engine.deals import Deal, deck_of
from ..engine.moves import STOCK
from ..ui.layout import PILES
from ..ui.motion import Waypoint, flights
from ..ui.table import Table
from ..ui.view import CardView, PileView, card_views, grabbed, pile_views
from .dom import Js, by_id, closest, create, plain

_IN_FLIGHT = 100
_SHAKE = [{"translate": f"{x}em"} for x in (0, -0.07, 0.07, -0.05, 0.03, 0)]


class Board:
    """The nth card element is the nth card dealt, so it tells nothing of a face-down card."""

    def __init__(self) -> None:
        self.element = by_id("board")
        self.piles = {pile: _pile_element(pile) for pile in PILES}
        self._elements = [create("div", "card") for _ in range(52)]
        for element in self._elements:
            element.innerHTML = "<b></b><i></i><u></u>"
            element.ariaHidden = "true"
        self._deal: Deal = 0
        self._slots: dict[Card, int] = {}
        self._style = ""
        self._drawn_piles: dict[str, PileView] = {}
        self._drawn_cards: dict[int, tuple[CardView, int]] = {}
        self._in_flight: set[Card] = set()
        self._animations: dict[int, Js] = {}
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self.element.replaceChildren(*self.piles.values())

    def focused_pile(self) -> str:
        return pile_named(closest(js.document.activeElement, "data-pile"))

    def draw(self, table: Table) -> None:
        if (deal := table.session.game.deal) != self._deal:
            self._deal = deal
            self._slots = {card: slot for slot, card in enumerate(deck_of(deal))}
        if (style := _board_style(table)) != self._style:
            self.element.style.cssText = self._style = style
        for pile, view in pile_views(table).items():
            if view != self._drawn_piles.get(pile):
                self._draw_pile(pile, view)

        motion, shaken = table.motion, table.shaken
        table.motion = table.shaken = None
        ways = flights(motion, table.layout) if motion and not self._reduced_motion.matches else {}
        if motion:
            self._in_flight = {card for card, way in ways.items() if _travels(way)}
        if motion and table.position.is_won:
            landing = max((way[-1].ms for way in ways.values()), default=0)
            by_id("table").style.setProperty("--last-card-lands", f"{landing}ms")
        lifted_pile = ""
        for card, look in card_views(table).items():
            # A card in flight passes over other piles, and so must any that lie on it.
            if card in self._in_flight:
                lifted_pile = look.place.pile
            depth = 1 + look.place.level + _IN_FLIGHT * (look.place.pile == lifted_pile)
            self._draw_card(self._slots[card], look, depth)
        for card, way in ways.items():
            self._animate(self._slots[card], _keyframes(way), way[-1].ms)
        if shaken and not self._reduced_motion.matches:
            for card in grabbed(table.position, shaken):
                self._animate(self._slots[card], _SHAKE, 300)

    def follow_pointer(self, table: Table) -> None:
        if press := table.press:
            for card in press.lifted(table.position):
                self._elements[self._slots[card]].style.translate = "{}em {}em".format(*press.shift)

    def _draw_pile(self, pile: str, view: PileView) -> None:
        element, drawn = self.piles[pile], self._drawn_piles.get(pile)
        self._drawn_piles[pile] = view
        if not drawn or view.box != drawn.box:
            element.style.cssText = "left:{}em;top:{}em;width:{}em;height:{}em".format(*view.box)
        if not drawn or (view.caption, view.note) != (drawn.caption, drawn.note):
            caption = element.children.item(1)
            caption.setAttribute("data-text", view.caption)
            caption.setAttribute("data-note", view.note)
        element.ariaLabel = view.label
        element.setAttribute("data-state", view.state)
        element.setAttribute("data-light", view.light)

    def _draw_card(self, slot: int, view: CardView, depth: int) -> None:
        drawn, drawn_depth = self._drawn_cards.get(slot, (None, 0))
        if (view, depth) == (drawn, drawn_depth):
            return
        self._drawn_cards[slot] = view, depth
        element, place = self._elements[slot], view.place
        if not drawn or (place.pile, place.level) != (drawn.place.pile, drawn.place.level):
            self.piles[place.pile].append(element)
        if not drawn or view.face != drawn.face:
            if view.face:
                element.setAttribute("data-card", view.face)
            else:
                element.removeAttribute("data-card")
        if not drawn or view.looks != drawn.looks:
            element.className = f"card {view.looks}".strip()
        if view.looks == "lifted" and slot in self._animations:
            self._animations.pop(slot).cancel()
        element.style.cssText = f"transform:translate({place.x}em,{place.y}em);--z:{depth}"

    def _animate(self, slot: int, keyframes: object, milliseconds: int) -> None:
        if slot in self._animations:
            self._animations[slot].cancel()
        self._animations[slot] = self._elements[slot].animate(plain(keyframes), milliseconds)


def pile_named(attribute: str) -> str:
    """The engine's name for a `data-pile`."""
    return STOCK if attribute == "stock" else attribute


def _board_style(table: Table) -> str:
    layout = table.layout
    tray = "--tray-x:{}em;--tray-y:{}em;--tray-width:{}em;--tray-height:{}em".format(*layout.tray)
    base = (
        f"--base:'{RANK_LABELS[table.position.base_rank]}';"
        f"--base-x:{(layout.tray.x + layout.tray.width / 2) / layout.width:.2%};"
        f"--base-y:{layout.tray.bottom / layout.height:.2%}"
    )
    return f"--width:{layout.width};--height:{layout.height};{tray};{base}"


def _pile_element(pile: str) -> Js:
    element = create("div")
    element.setAttribute("data-pile", "stock" if pile == STOCK else pile)
    element.role = "button"
    element.tabIndex = 0
    element.append(create("div", "slot"), create("div", "caption"))
    element.lastChild.ariaHidden = "true"
    return element


def _travels(way: list[Waypoint]) -> bool:
    return any(abs(point.x - way[-1].x) + abs(point.y - way[-1].y) > 0.5 for point in way)


def _keyframes(way: list[Waypoint]) -> list[dict[str, object]]:
    return [
        {
            "offset": point.ms / way[-1].ms,
            "transform": f"translate({point.x}em,{point.y}em) scaleX({point.width:d})",
            "easing": "ease-out",
        }
        for point in way
    ]
