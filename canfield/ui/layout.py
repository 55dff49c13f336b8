"""Where the piles lie on a table of a given shape. Lengths are in card widths."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.moves import FOUNDATIONS, RESERVE, STOCK, TABLEAU, WASTE

PILES = (STOCK, WASTE, RESERVE, *TABLEAU, *FOUNDATIONS)

CARD_HEIGHT = 1.4
FANNED = 3
# The strip of a covered card that holds its rank and suit, and the most of it worth showing.
LEAST_STEP, _MOST_STEP = 0.35, 0.5
_SIDEWAYS_STEP = 0.44
_SIDEWAYS_FAN = 1 + (FANNED - 1) * _SIDEWAYS_STEP
_UPRIGHT_FAN = CARD_HEIGHT + (FANNED - 1) * LEAST_STEP
_TALLEST_PILE = CARD_HEIGHT + 12 * LEAST_STEP
_GAP = 0.08
_MARGIN = 0.12
# The reserve's count hangs this far below it.
_CAPTION = 0.2
# Where the tableau starts, when the foundations are above it.
_TABLEAU_TOP = _MARGIN + CARD_HEIGHT + 0.18

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float = 1
    height: float = CARD_HEIGHT

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.bottom

    def overlap(self, other: "Box") -> float:
        width = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        height = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, width) * max(0, height)


@dataclass(frozen=True)
class Layout:
    """`areas` is the room that each pile may take.

    Notices stand at the bottom of `notices`. When a pile reaches down there they move to `aside`,
    or with no such room to the top of the table.
    """

    width: float
    height: float
    areas: dict[str, Box]
    notices: Box
    aside: Box | None = None

    @property
    def tray(self) -> Box:
        """The foundations together."""
        first, last = self.areas[FOUNDATIONS[0]], self.areas[FOUNDATIONS[-1]]
        return first._replace(width=last.x + 1 - first.x, height=last.bottom - first.y)

    @property
    def fans_sideways(self) -> bool:
        return self.areas[WASTE].width > 1

    def offsets(self, pile: str, count: int) -> list[Point]:
        """Each card's place within its pile's area, from the bottom card up."""
        if pile in TABLEAU:
            step = min(_MOST_STEP, (self.areas[pile].height - CARD_HEIGHT) / max(1, count - 1))
            return [(0, round(index * step, 3)) for index in range(count)]
        if pile == WASTE:
            across, down = (_SIDEWAYS_STEP, 0) if self.fans_sideways else (0, LEAST_STEP)
            fan = [(place * across, place * down) for place in range(min(count, FANNED))]
            return [(0, 0)] * (count - len(fan)) + fan
        if pile in (STOCK, RESERVE):
            # A face-down stack shows its thickness.
            per_layer = 9 if pile == STOCK else 4
            return [(0, -0.025 * min(3, -(-index // per_layer))) for index in range(count)]
        return [(0, 0)] * count


def fit(width: float, height: float, left_handed: bool = False) -> Layout:
    """The layout with the largest cards for a table of this shape, given in any unit."""
    width, height = max(width, 1), max(height, 1)

    def card_width(plan: _Plan) -> float:
        return min(width / plan.least_width, height / plan.least_height)

    # Plans are listed best-looking first, and a hair of card size is not worth a worse one.
    largest = max(map(card_width, _PLANS))
    plan = next(plan for plan in _PLANS if card_width(plan) >= 0.96 * largest)
    layout = plan.arrange(width / card_width(plan), height / card_width(plan))
    return _mirrored(layout) if left_handed else layout


def _mirrored(layout: Layout) -> Layout:
    """The groups change sides, but piles still count from the left."""

    def flipped(box: Box) -> Box:
        return box._replace(x=layout.width - box.x - box.width)

    areas = {pile: flipped(box) for pile, box in layout.areas.items()}
    for group in (TABLEAU, FOUNDATIONS):
        boxes = sorted((areas[pile] for pile in group), key=lambda box: (box.y, box.x))
        areas.update(zip(group, boxes, strict=True))
    aside = layout.aside and flipped(layout.aside)
    return Layout(layout.width, layout.height, areas, flipped(layout.notices), aside)


def _columns(width: float, sizes: list[float], gaps: list[float]) -> list[float]:
    """The left edges of columns, centred. Spare width opens the gaps, up to a point."""
    stretch = min(2.5, (width - sum(sizes)) / (sum(gaps) + 2 * _GAP))
    x = (width - sum(sizes) - stretch * sum(gaps)) / 2
    edges = []
    for size, gap in zip(sizes, [*gaps, 0], strict=True):
        edges.append(x)
        x += size + stretch * gap
    return edges


def _tableau(edges: list[float], top: float, bottom: float) -> dict[str, Box]:
    return {pile: Box(x, top, 1, bottom - top) for pile, x in zip(TABLEAU, edges, strict=True)}


def _foundations(corners: list[Point]) -> dict[str, Box]:
    return {pile: Box(*corner) for pile, corner in zip(FOUNDATIONS, corners, strict=True)}


def _side_column(x: float, top: float, bottom: float) -> dict[str, Box]:
    """Reserve, waste and stock, one above another, with the stock nearest the thumb."""
    stock = Box(x, min(bottom, top + 6.4) - CARD_HEIGHT)
    waste = Box(x, stock.y - 2 * _GAP - _UPRIGHT_FAN, 1, _UPRIGHT_FAN)
    # Out of line with the tableau, so as not to look like a fifth pile.
    reserve = Box(x, waste.y - _CAPTION - _GAP - CARD_HEIGHT)
    return {RESERVE: reserve, WASTE: waste, STOCK: stock}


def _over(tableau: dict[str, Box]) -> Box:
    first, last = tableau[TABLEAU[0]], tableau[TABLEAU[-1]]
    return first._replace(width=last.x + 1 - first.x)


def _three_rows(width: float, height: float) -> Layout:
    """Foundations above the tableau, and reserve, waste and stock below it."""
    edges = _columns(width, [1] * 4, [_GAP] * 3)
    row = height - _CAPTION - CARD_HEIGHT
    tableau = _tableau(edges, _TABLEAU_TOP, row - _MARGIN)
    waste_x = (edges[0] + 1 + edges[3] - _SIDEWAYS_FAN) / 2 + _GAP
    areas = {
        RESERVE: Box(edges[0], row),
        WASTE: Box(waste_x, row, _SIDEWAYS_FAN),
        STOCK: Box(edges[3], row),
    }
    areas |= tableau | _foundations([(x, _MARGIN) for x in edges])
    return Layout(width, height, areas, _over(tableau))


def _two_rows(width: float, height: float) -> Layout:
    """Foundations above the tableau, and the other piles down its side."""
    *edges, side = _columns(width, [1] * 5, [_GAP] * 3 + [2 * _GAP])
    top, bottom = _TABLEAU_TOP, height - _MARGIN
    tableau = _tableau(edges, top, bottom)
    areas = tableau | _foundations([(x, _MARGIN) for x in edges]) | _side_column(side, top, bottom)
    return Layout(width, height, areas, _over(tableau))


def _between_columns(width: float, height: float) -> Layout:
    """The tableau between a column of foundations and a column of the other piles."""
    home, *edges, side = _columns(width, [1] * 6, [3 * _GAP] + [_GAP] * 3 + [3 * _GAP])
    tableau = _tableau(edges, _MARGIN, height - _MARGIN)
    corners = [(home, _MARGIN + row * (CARD_HEIGHT + _GAP)) for row in range(4)]
    areas = tableau | _foundations(corners) | _side_column(side, _MARGIN, height - _MARGIN)
    return Layout(width, height, areas, _over(tableau))


def _between_blocks(width: float, height: float) -> Layout:
    """The tableau between a square of foundations and a block of the other piles."""
    sizes, gaps = [*[1] * 6, _SIDEWAYS_FAN, 1], [_GAP, 4 * _GAP] + [_GAP] * 3 + [4 * _GAP, _GAP]
    left, right, *edges, waste, stock = _columns(width, sizes, gaps)
    rows = _MARGIN, _MARGIN + CARD_HEIGHT + right - left - 1
    tableau = _tableau(edges, _MARGIN, height - _MARGIN)
    areas = {
        WASTE: Box(waste, _MARGIN, _SIDEWAYS_FAN),
        STOCK: Box(stock, _MARGIN),
        RESERVE: Box(waste, rows[1] + 2 * _MARGIN),
    }
    areas |= tableau | _foundations([(x, y) for y in rows for x in (left, right)])
    middle = _over(tableau)
    notices = middle._replace(x=middle.x - 1.5, width=middle.width + 3)
    return Layout(width, height, areas, notices, middle._replace(x=waste, width=stock + 1 - waste))


class _Plan(NamedTuple):
    arrange: Callable[[float, float], Layout]
    least_width: float
    least_height: float


_PLANS = (
    _Plan(_between_blocks, 7 + _SIDEWAYS_FAN + 15 * _GAP, _TALLEST_PILE + 2 * _MARGIN),
    _Plan(
        _three_rows, 4 + 5 * _GAP, _TABLEAU_TOP + _TALLEST_PILE + _MARGIN + CARD_HEIGHT + _CAPTION
    ),
    _Plan(_two_rows, 5 + 7 * _GAP, _TABLEAU_TOP + _TALLEST_PILE + _MARGIN),
    _Plan(_between_columns, 6 + 11 * _GAP, 4 * CARD_HEIGHT + 3 * _GAP + 2 * _MARGIN),
)
