"""How promising a table looks: a weighted sum of its features."""

from operator import mul

from .features import NAMES, features
from .table import Model, Table

CERTAIN = 10_000

# Thousandths of the log-odds of a win, by logistic regression on the coach's own games. The
# features overlap, so a weight means little alone. The columns are for passes without limit, and
# for three or more, two and one left.
# fmt: off
_WEIGHTS = {
    "constant":                                    (-2128,   301,  -232, -1382),
    "cards home":                                  (  149,   100,    72,    89),
    "lowest foundation":                           (  151,   167,   358,   301),
    "cards in the reserve":                        ( -203,  -322,  -237,   -74),
    "ranks in the reserve":                        (  -16,     0,   -15,   -36),
    "per cent of the reserve with a place":        (   10,     6,     7,     0),
    "top of the reserve is known":                 ( -205,  -375,   -16,  -308),
    "top of the reserve is in reach":              (  522,   253,   461,   406),
    "top of the reserve could be built down to":   (  152,   294,   110,   248),
    "highest top of a pile":                       (  -36,   -94,   -61,  -109),
    "piles that can move or go home":              (  277,   -21,   230,   277),
    "piles in reach of another":                   (  205,     8,    93,   100),
    "piles that could be built down to":           (  415,   543,   437,   257),
    "some pile is in reach":                       (  643,   309,   394,   373),
    "piles that need no reserve card to go home":  (  252,   124,   175,   242),
    "cards that need no reserve card to go home":  (  -32,    -5,    -3,   -44),
    "cards in reach of home":                      (   42,    42,    58,    74),
    "cards at hand with a place":                  (  155,   160,   196,    -9),
    "cards at hand that can go home":              (   16,   -16,   109,   695),
    "no card at hand has a place":                 (-1006,   -60,   -69,  -652),
    "talon cards that can go home":                ( -117,    93,    12,  -672),
    "talon cards with no host left":               ( -118,    40,    -9,   -85),
    "talon cards that turning alone sends home":   (   91,     0,     0,     0),
    "cards in the talon":                          (  -28,   102,   -83,  -126),
    "cards in the talon, squared":                 (    4,    -2,     0,     0),
    "ranks in the talon":                          (    0,     0,    13,    29),
    "lowness of the waste":                        (    4,    -8,    -5,   -28),
    "waste cards above a lower one of their suit": (  -21,    22,    -8,  -268),
    "cards stranded by a last pass":               (    0,   -37,   -83,  -224),
}
# fmt: on
_COLUMNS = {
    passes_left: [_WEIGHTS[name][column] for name in NAMES]
    for column, passes_left in enumerate((None, 3, 2, 1))
}


def worth(model: Model, table: Table) -> int:
    """The estimated log-odds of winning from here, in thousandths."""
    rules, pass_number = model.rules, table[5]
    passes_left = rules.passes and min(3, rules.passes - pass_number + 1)
    found = features(table, model.tops[table[2]], rules.cards_per_turn(pass_number), passes_left)
    return sum(map(mul, found, _COLUMNS[passes_left]))


def chance(log_odds: int) -> int:
    """A table's worth as a chance out of `CERTAIN`.

    Whole numbers give the same answer on every machine, so (1 + x/32) ** 32 stands for exp(x).
    """
    odds_for, odds_against = max(0, 32_000 + log_odds) ** 32, 32_000**32
    return CERTAIN * odds_for // (odds_for + odds_against)
