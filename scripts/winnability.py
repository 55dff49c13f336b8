"""Measure what share of deals can be won with every card known.

    python3 -m scripts.winnability [--positions N] [--deals N] [RULES ...]

The budget is in positions, so the counts are the same on every machine. The interval counts the
undecided deals as lost at its lower end and as won at its upper end.
"""

import argparse
from collections import Counter

from canfield import Position, Rules
from canfield.solver import Verdict, solve

from .intervals import wilson

# The rules measured when none are named, each with its number of deals.
SAMPLES = {
    "canfield": 5_000,
    "canfield:back=no,spaces=any,base=hand": 5_000,
    "rush": 2_000,
    "rush:runs=any,back=yes": 500,
}
COLUMNS = ("rules", "deals", "winnable", "unwinnable", "undecided", "proven won", "95% interval")


def count_verdicts(rules: Rules, deals: int, positions: int) -> Counter[Verdict]:
    """The verdicts on deals 1 to `deals`."""
    return Counter(
        solve(Position.deal(deal, rules), seconds=None, positions=positions).verdict
        for deal in range(1, deals + 1)
    )


def interval(verdicts: Counter[Verdict]) -> tuple[float, float]:
    """A 95% interval for the winnable share, whichever way the undecided deals would go."""
    won, deals = verdicts[Verdict.WINNABLE], verdicts.total()
    return wilson(won, deals)[0], wilson(won + verdicts[Verdict.UNKNOWN], deals)[1]


def row(rules: Rules, verdicts: Counter[Verdict]) -> tuple[str, ...]:
    low, high = interval(verdicts)
    return (
        f"`{rules}`",
        f"1-{verdicts.total():,}",
        *(f"{verdicts[verdict]:,}" for verdict in Verdict),
        f"{verdicts[Verdict.WINNABLE] / verdicts.total():.1%}",
        f"{low:.1%} to {high:.1%}",
    )


def _print_row(cells: tuple[str, ...]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", type=Rules.parse, help="default: the four in the docs")
    parser.add_argument("--deals", type=int, help="default: as in the docs, or else 500")
    parser.add_argument("--positions", type=int, default=500_000, help="the budget for each deal")
    options = parser.parse_args()
    if options.deals is not None and options.deals < 1:
        parser.error("--deals must be at least 1")
    _print_row(COLUMNS)
    _print_row(("---",) * len(COLUMNS))
    for rules in options.rules or map(Rules.parse, SAMPLES):
        deals = options.deals or SAMPLES.get(str(rules), 500)
        _print_row(row(rules, count_verdicts(rules, deals, options.positions)))


if __name__ == "__main__":
    main()
