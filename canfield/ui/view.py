"""Everything that the page draws of the table, as plain values that can be compared."""

from typing import NamedTuple

from ..engine.cards import RANK_LABELS, Card
from ..engine.moves import FOUNDATIONS, RESERVE, STOCK, TABLEAU, TURN, WASTE
from ..engine.position import Position
from . import words
from .layout import FANNED, PILES, Box, Layout
from .picking import Grab, destinations, target_pile
from .places import Place, outline, places
from .table import Table

# About as much of the table as a notice covers, in card widths.
_NOTICE_HEIGHT = 1.2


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


def card_views(table: Table) -> dict[Card, CardView]:
    position, layout = table.position, table.layout
    looks = _resting_looks(position, layout)
    for cue in table.message.cues if table.message else ():
        if cue.move != TURN:
            card = position.pile(cue.move.source)[-cue.move.count]
            looks[card] = f"{looks.get(card, '')} {cue.kind}"
    if held := table.held():
        look = "lifted" if table.press and table.press.lifted(position) else "selected"
        looks.update(dict.fromkeys(grabbed(position, held), look))
    return {
        card: CardView(place, str(card) if place.face_up else "", looks.get(card, ""))
        for card, place in places(position, layout).items()
    }


def grabbed(position: Position, grab: Grab) -> tuple[Card, ...]:
    """The cards that a grab covers. For a whole pile, as many as could move."""
    if grab.pile not in PILES:
        return ()
    counts = [move.count for move in destinations(position, grab).values()]
    return position.pile(grab.pile)[-(grab.count or max(counts, default=1)) :]


def _resting_looks(position: Position, layout: Layout) -> dict[Card, str]:
    """Cards that lie exactly on one another would pile up their shadows."""
    looks = {}
    for pile in (STOCK, RESERVE, *FOUNDATIONS):
        looks.update(dict.fromkeys(position.pile(pile)[1:], "stacked"))
    looks.update(dict.fromkeys(position.waste[:-FANNED], "stacked"))
    if layout.fans_sideways:
        looks.update(dict.fromkeys(position.waste[-FANNED:-1], "fanned"))
    return looks


def pile_views(table: Table) -> dict[str, PileView]:
    position = table.position
    lights = {}
    for cue in table.message.cues if table.message else ():
        pile = STOCK if cue.move == TURN else target_pile(position, cue.move)
        lights[pile] = cue.kind
    if held := table.held():
        lights = dict.fromkeys(destinations(position, held), "target")
    return {
        pile: PileView(
            outline(position, table.layout, pile),
            words.spoken(words.pile_summary(position, pile)),
            _caption(position, pile),
            "\n".join(words.stock_lines(position)) if pile == STOCK else "",
            _state(position, pile),
            lights.get(pile, ""),
        )
        for pile in PILES
    }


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
    """The room for notices, and their place in it: `bottom`, `middle` or `top`."""
    layout, position = table.layout, table.position
    if position.is_won:
        return layout.notices, "middle"
    lowest = max(outline(position, layout, pile).bottom for pile in TABLEAU)
    if lowest <= layout.notices.bottom - _NOTICE_HEIGHT:
        return layout.notices, "bottom"
    return (layout.aside, "bottom") if layout.aside else (layout.notices, "top")
