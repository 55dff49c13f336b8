"""Drawing piles and cards. Elements are made once, and touched only where they have changed."""

import asyncio
from random import Random

import js

from ..engine.cards import RANK_LABELS, Card, Cards
from ..engine.deals import Deal, deck_of
from ..ui.cascade import cascade
from ..ui.effects import Sights
from ..ui.layout import PILES, Layout, Point
from ..ui.motion import Waypoint, flights
from ..ui.view import CardView, PileView, Scene, Watcher, grabbed, page_name
from .dom import Js, by_id, create, plain, spawn

_SHAKE = [{"translate": f"{x}em"} for x in (0, -0.07, 0.07, -0.05, 0.03, 0)]


class Board:
    """The nth card element is the nth card dealt, so it tells nothing of a face-down card."""

    def __init__(self) -> None:
        self.element = by_id("board")
        self._piles = {pile: _pile_element(pile) for pile in PILES}
        self._elements = [create("div", "card") for _ in range(52)]
        for element in self._elements:
            element.innerHTML = f"<b></b><i></i><u>{'<s></s>' * 10}</u>"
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
        self._cascade: asyncio.Task[None] | None = None
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self.element.replaceChildren(*self._piles.values())

    def draw(self, scene: Scene) -> None:
        if scene.deal != self._deal:
            self._deal, self._watcher = scene.deal, Watcher()
            self._slots = {card: slot for slot, card in enumerate(deck_of(scene.deal))}
        if (setting := (scene.layout, scene.position.base_rank)) != self._setting:
            self._setting = setting
            self.stop_cascade()
            self.element.parentNode.style.cssText = _table_style(*setting)
            self.element.className = scene.layout.face.name
        for pile, view in self._watcher.changed_piles(scene).items():
            self._draw_pile(pile, view)
            beneath = 0
            for card, look in view.cards.items():
                beneath = self._draw_card(self._slots[card], look, beneath)

    def show(self, sights: Sights, scene: Scene) -> None:
        motion, shaken = sights.motion, sights.shaken
        if sights.focus:
            self._piles[sights.focus].focus()
        if motion:
            self.stop_cascade()
        if (motion or shaken) and self._reduced_motion.matches:
            return
        ways = flights(motion, scene.layout) if motion else {}
        for card, way in ways.items():
            self._animate(self._slots[card], _keyframes(way), way[-1].ms)
        if sights.is_win:
            landing = max((way[-1].ms for way in ways.values()), default=0)
            self._cascade = spawn(self._pour(scene, landing))
        for card in grabbed(scene.position, shaken) if shaken else ():
            self._animate(self._slots[card], _SHAKE, 300)

    def stop_cascade(self) -> None:
        if self._cascade:
            self._cascade.cancel()
            self._cascade = None
            for animation in self._animations.values():
                animation.cancel()

    async def _pour(self, scene: Scene, after_ms: int) -> None:
        await asyncio.sleep(after_ms / 1000)
        for card, way in cascade(scene.position, scene.layout, Random()).items():
            self._animate(self._slots[card], _keyframes(way, "linear"), way[-1].ms)

    def carry(self, cards: Cards, shift: Point) -> None:
        for card in cards:
            self._elements[self._slots[card]].style.translate = "{}em {}em".format(*shift)

    def _draw_pile(self, pile: str, view: PileView) -> None:
        element, drawn = self._piles[pile], self._drawn_piles.get(pile)
        self._drawn_piles[pile] = view
        if not drawn or view.box != drawn.box:
            element.style.cssText = "left:{}em;top:{}em;width:{}em;height:{}em".format(*view.box)
        if not drawn or view.caption != drawn.caption:
            element.children.item(1).setAttribute("data-text", view.caption)
        if not drawn or view.note != drawn.note:
            element.children.item(2).setAttribute("data-text", view.note)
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


def _table_style(layout: Layout, base_rank: int) -> str:
    sizes = {"width": layout.width, "height": layout.height, "caption": layout.caption}
    for name, box in (("tray", layout.tray), ("notices", layout.notices)):
        sizes |= {f"{name}-{side}": size for side, size in box._asdict().items()}
    numbers = "".join(f"--{name}:{size:.4f};" for name, size in sizes.items())
    return f"{numbers}--base:'{RANK_LABELS[base_rank]}'"


def _pile_element(pile: str) -> Js:
    element = create("div")
    element.setAttribute("data-pile", page_name(pile))
    element.role = "button"
    element.tabIndex = 0
    element.innerHTML = "".join(
        f'<div class="{part}" aria-hidden="true"></div>' for part in ("slot", "caption", "note")
    )
    return element


def _keyframes(way: list[Waypoint], easing: str = "ease-out") -> list[dict[str, object]]:
    return [
        {
            "offset": point.ms / way[-1].ms,
            "transform": f"translate({point.x}em,{point.y}em) scaleX({point.width:d})",
            "easing": easing,
        }
        for point in way
    ]
