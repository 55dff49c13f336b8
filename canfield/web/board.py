"""Drawing piles and cards. Elements are made once, and touched only where they have changed."""

import js

from ..engine.cards import RANK_LABELS, Card, Cards
from ..engine.deals import Deal, deck_of
from ..ui.effects import Sights
from ..ui.layout import PILES, Layout, Point
from ..ui.motion import Waypoint, flights
from ..ui.view import CardView, PileView, Scene, Watcher, grabbed, page_name
from .dom import Js, by_id, create, plain

_SHAKE = [{"translate": f"{x}em"} for x in (0, -0.07, 0.07, -0.05, 0.03, 0)]


class Board:
    """The nth card element is the nth card dealt, so it tells nothing of a face-down card."""

    def __init__(self) -> None:
        self.element = by_id("board")
        self._piles = {pile: _pile_element(pile) for pile in PILES}
        self._elements = [create("div", "card") for _ in range(52)]
        for element in self._elements:
            element.innerHTML = "<b></b><i></i><u></u>"
            element.ariaHidden = "true"
        self._deal: Deal = 0
        self._slots: dict[Card, int] = {}
        self._setting: tuple[Layout, int] | None = None
        self._watcher = Watcher()
        self._drawn_piles: dict[str, PileView] = {}
        self._drawn_cards: dict[int, CardView] = {}
        self._depths = [0] * 52
        self._topmost = 0
        self._animations: dict[int, Js] = {}
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self.element.replaceChildren(*self._piles.values())

    def draw(self, scene: Scene) -> None:
        if scene.deal != self._deal:
            self._deal, self._watcher = scene.deal, Watcher()
            self._slots = {card: slot for slot, card in enumerate(deck_of(scene.deal))}
        if (setting := (scene.layout, scene.position.base_rank)) != self._setting:
            self._setting = setting
            self.element.style.cssText = _board_style(*setting)
        for pile, view in self._watcher.changed_piles(scene).items():
            self._draw_pile(pile, view)
            beneath = 0
            for card, look in view.cards.items():
                beneath = self._draw_card(self._slots[card], look, beneath)

    def show(self, sights: Sights, scene: Scene) -> None:
        motion, shaken, focus = sights
        if focus:
            self._piles[focus].focus()
        if (motion or shaken) and self._reduced_motion.matches:
            return
        ways = flights(motion, scene.layout) if motion else {}
        for card, way in ways.items():
            self._animate(self._slots[card], _keyframes(way), way[-1].ms)
        if ways and scene.position.is_won:
            landing = max(way[-1].ms for way in ways.values())
            by_id("table").style.setProperty("--last-card-lands", f"{landing}ms")
        for card in grabbed(scene.position, shaken) if shaken else ():
            self._animate(self._slots[card], _SHAKE, 300)

    def carry(self, cards: Cards, shift: Point) -> None:
        for card in cards:
            self._elements[self._slots[card]].style.translate = "{}em {}em".format(*shift)

    def _draw_pile(self, pile: str, view: PileView) -> None:
        element, drawn = self._piles[pile], self._drawn_piles.get(pile)
        self._drawn_piles[pile] = view
        if not drawn or view.box != drawn.box:
            element.style.cssText = "left:{}em;top:{}em;width:{}em;height:{}em".format(*view.box)
        if not drawn or (view.caption, view.note) != (drawn.caption, drawn.note):
            caption = element.children.item(1)
            caption.setAttribute("data-text", view.caption)
            caption.setAttribute("data-note", view.note)
        if not drawn or (view.state, view.light) != (drawn.state, drawn.light):
            element.setAttribute("data-state", view.state)
            element.setAttribute("data-light", view.light)
        element.ariaLabel = view.label

    def _draw_card(self, slot: int, view: CardView, beneath: int) -> int:
        """Draw a card over one of z-index `beneath`, and return its own."""
        drawn = self._drawn_cards.get(slot)
        if view == drawn and self._depths[slot] > beneath:
            return self._depths[slot]
        self._drawn_cards[slot] = view
        element, place = self._elements[slot], view.place
        if has_arrived := not drawn or (place.pile, place.level) != drawn.place[:2]:
            self._piles[place.pile].append(element)
        if not drawn or view.face != drawn.face:
            if view.face:
                element.setAttribute("data-card", view.face)
            else:
                element.removeAttribute("data-card")
        if not drawn or view.looks != drawn.looks:
            element.className = f"card {view.looks}".strip()
        if (is_lifted := "lifted" in view.looks) and slot in self._animations:
            self._animations.pop(slot).cancel()
        # The card that moved last passes over all the others.
        if rises := has_arrived or is_lifted or self._depths[slot] <= beneath:
            self._depths[slot] = self._topmost = self._topmost + 1
        if rises or not drawn or place != drawn.place or "lifted" in drawn.looks:
            style = f"transform:translate({place.x}em,{place.y}em);z-index:{self._depths[slot]}"
            element.style.cssText = style
        return self._depths[slot]

    def _animate(self, slot: int, keyframes: object, milliseconds: int) -> None:
        if slot in self._animations:
            self._animations[slot].cancel()
        self._animations[slot] = self._elements[slot].animate(plain(keyframes), milliseconds)


def _board_style(layout: Layout, base_rank: int) -> str:
    tray = "--tray-x:{}em;--tray-y:{}em;--tray-width:{}em;--tray-height:{}em".format(*layout.tray)
    base = (
        f"--base:'{RANK_LABELS[base_rank]}';"
        f"--base-x:{(layout.tray.x + layout.tray.width / 2) / layout.width:.2%};"
        f"--base-y:{layout.tray.bottom / layout.height:.2%}"
    )
    return f"--width:{layout.width};--height:{layout.height};{tray};{base}"


def _pile_element(pile: str) -> Js:
    element = create("div")
    element.setAttribute("data-pile", page_name(pile))
    element.role = "button"
    element.tabIndex = 0
    element.append(create("div", "slot"), create("div", "caption"))
    element.lastChild.ariaHidden = "true"
    return element


def _keyframes(way: list[Waypoint]) -> list[dict[str, object]]:
    return [
        {
            "offset": point.ms / way[-1].ms,
            "transform": f"translate({point.x}em,{point.y}em) scaleX({point.width:d})",
            "easing": "ease-out",
        }
        for point in way
    ]
