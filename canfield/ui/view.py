"""Everything that the page draws of the table, as plain values that can be compared."""

from typing import NamedTuple

from ..engine.cards import RANK_LABELS, Card, Cards
from ..engine.moves import FOUNDATIONS, RESERVE, STOCK, TABLEAU, TURN, WASTE
from ..engine.position import Position
from . import words
from .layout import CARD_HEIGHT, FANNED, LEAST_STEP, PILES, Box, Layout
from .picking import Grab, destinations, target_pile
from .places import Place, outline, places
from .table import Table

# About how tall a notice is, in pixels: a line or two, or one with a title and buttons.
_SHORT_NOTICE, _TALL_NOTICE = 70, 170


class CardView(NamedTuple):
    """`face` is empty for a card that is face down. `looks` are its CSS classes."""

    place: Place
    face: str
    looks: str


class PileView(NamedTuple):
    """`label` is for the ear; `caption` and `note` are for the eye. `light` marks a destination."""

    box: Box
    label: str
    caption: str
    note: str
    state: str
    light: str
    cards: dict[Card, CardView]


class Watcher:
    """Describes only the piles that look different, since a move must be painted quickly."""

    def __init__(self) -> None:
        self._seen: dict[str, object] = {}

    def changed_piles(self, table: Table) -> dict[str, PileView]:
        position, layout, (marks, lights) = table.position, table.layout, _highlights(table)
        changed = {}
        for pile in PILES:
            marked, light = marks.get(pile, {}), lights.get(pile, "")
            turning = pile == STOCK and (position.rules, position.pass_number, not position.waste)
            basis = layout, position.base_rank, position.pile(pile), turning, marked, light
            if self._seen.get(pile) != basis:
                self._seen[pile] = basis
                changed[pile] = _pile_view(position, layout, pile, marked, light)
        return changed


def grabbed(position: Position, grab: Grab) -> Cards:
    """The cards that a grab covers. For a whole pile, as many as could move."""
    if grab.pile not in PILES:
        return ()
    moves = () if grab.count else destinations(position, grab).values()
    return position.pile(grab.pile)[-(grab.count or max((m.count for m in moves), default=1)) :]


def _highlights(table: Table) -> tuple[dict[str, dict[Card, str]], dict[str, str]]:
    """By pile: the cards that stand out, and the light on it as a destination."""
    position = table.position
    if held := table.held():
        look = "lifted" if table.press and table.press.lifted(position) else "selected"
        targets = dict.fromkeys(destinations(position, held), "target")
        return {held.pile: dict.fromkeys(grabbed(position, held), look)}, targets
    marks: dict[str, dict[Card, str]] = {}
    lights = {}
    for move, kind in table.message.cues if table.message else ():
        lights[STOCK if move == TURN else target_pile(position, move)] = kind
        if move != TURN:
            marks.setdefault(move.source, {})[position.pile(move.source)[-move.count]] = kind
    return marks, lights


def _pile_view(
    position: Position, layout: Layout, pile: str, marks: dict[Card, str], light: str
) -> PileView:
    size, cards = len(position.pile(pile)), {}
    for card, place in places(position, layout, [pile]).items():
        looks = _resting_look(layout, place, size - 1 - place.level)
        if card in marks:
            looks = f"{looks} {marks[card]}".strip()
        cards[card] = CardView(place, str(card) if place.face_up else "", looks)
    return PileView(
        outline(position, layout, pile),
        words.spoken(words.pile_summary(position, pile)),
        _caption(position, pile),
        "\n".join(words.stock_lines(position)) if pile == STOCK else "",
        _state(position, pile),
        light,
        cards,
    )


def _resting_look(layout: Layout, place: Place, covered_by: int) -> str:
    """A `stacked` card casts no shadow, and a `buried` one is not worth painting."""
    if place.pile in TABLEAU:
        return ""
    if place.pile == WASTE and covered_by < FANNED:
        return "fanned" if covered_by and layout.fans_sideways else ""
    if place.pile not in FOUNDATIONS and covered_by >= (2 * FANNED if place.face_up else FANNED):
        return "stacked buried" if place.level else "buried"
    return "stacked" if place.level else ""


def _caption(position: Position, pile: str) -> str:
    if pile == STOCK:
        return str(len(position.stock) or "")
    if pile == RESERVE:
        return f"Reserve {len(position.reserve)}"
    if pile == WASTE:
        return "Waste"
    return RANK_LABELS[position.base_rank] if pile in FOUNDATIONS else ""


def _state(position: Position, pile: str) -> str:
    if position.pile(pile):
        return "full"
    if pile == STOCK:
        return "spent" if position.refusal(TURN) else "turnable"
    return "empty"


def notice_place(table: Table) -> tuple[Box, str]:
    """The room for notices, and the place in it that hides the fewest top cards."""
    layout, position = table.layout, table.position
    if position.is_won:
        return layout.notices, "middle"
    is_tall = table.is_lost or (table.message and table.message.title)
    height = (_TALL_NOTICE if is_tall else _SHORT_NOTICE) / table.card_pixels
    corners = [outline(position, layout, pile).bottom - CARD_HEIGHT for pile in TABLEAU]
    covered = sum(y + LEAST_STEP > layout.notices.bottom - height for y in corners)
    if covered and layout.aside:
        return layout.aside, "bottom"
    return layout.notices, "above" if covered > sum(y < height for y in corners) else "bottom"
