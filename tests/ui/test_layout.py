from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from canfield.engine.moves import TABLEAU
from canfield.ui.layout import CARD_HEIGHT, LEAST_STEP, PILES, Box, fit
from canfield.ui.motion import Motion, flights
from canfield.ui.places import card_boxes, places, under_point
from tests.games import any_record

layouts = st.builds(fit, st.integers(200, 2560), st.integers(200, 2560), st.booleans())


@given(layouts)
def test_piles_lie_on_the_table_and_apart(layout):
    table = Box(0, 0, layout.width, layout.height)
    for area in layout.areas.values():
        assert area.overlap(table) == pytest.approx(area.width * area.height)
    assert not any(one.overlap(other) for one, other in combinations(layout.areas.values(), 2))
    lefts = [layout.areas[pile].x for pile in TABLEAU]
    assert lefts == sorted(lefts)


@given(layouts)
def test_the_tallest_possible_pile_fits_and_shows_every_corner(layout):
    tops = [y for _, y in layout.offsets("1", 13)]
    assert tops[1] >= LEAST_STEP
    assert tops[-1] + CARD_HEIGHT <= layout.areas["1"].height + 0.001


@pytest.mark.parametrize(
    ("width", "height", "least"), [(320, 470, 57), (390, 748, 81), (464, 320, 50), (1280, 748, 125)]
)
def test_cards_are_large(width, height, least):
    assert width / fit(width, height).width >= least


def test_left_handed_puts_the_stock_on_the_left():
    assert fit(390, 748, left_handed=True).areas["t"].x < 1 < fit(390, 748).areas["t"].x


@given(any_record, layouts)
def test_a_touch_on_a_cards_corner_means_that_card(record, layout):
    position = record.replay()
    for pile in PILES:
        boxes = card_boxes(position, layout, pile)
        for count in range(1, len(boxes) + 1 if pile in TABLEAU else min(1, len(boxes)) + 1):
            grab = under_point(position, layout, boxes[-count].x + 0.2, boxes[-count].y + 0.2)
            assert (grab.pile, grab.count) == (pile, count)


@given(any_record, layouts)
def test_every_card_that_moves_glides_to_its_place(record, layout):
    position = record.replay()
    motions = [Motion.of_moves(position, move) for move in position.legal_moves()]
    for motion in [*motions, *map(Motion.reversed, motions), Motion.of_deal(record, position)]:
        start, end = (places(motion.frames[n], layout) for n in (0, -1))
        ways = flights(motion, layout)
        buried = {*motion.frames[-1].stock[:-3], *motion.frames[-1].waste[:-6]}
        assert set(ways) >= {card for card in end if start[card] != end[card]} - buried
        for card, way in ways.items():
            assert way[-1][1:] == pytest.approx((end[card].x, end[card].y, 1), abs=0.001)
            assert [point.ms for point in way] == sorted(point.ms for point in way)
    assert motion.frames[-1] == position
