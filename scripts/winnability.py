"""Measure what share of deals can be won with every card known.

    python3 -m scripts.winnability [--positions N] [--deals N] [RULES ...]

The budget is in positions, so the counts are the same on every machine. The interval counts the
undecided deals as lost at its lower end and as won at its upper end. If both readings of Rush are
measured, a second table compares them deal by deal.
"""

import argparse
from collections import Counter
from statistics import fmean

from canfield import RUSH, Position, Rules
from canfield.engine.moves import TURN
from canfield.solver import Solution, Verdict, solve

from .intervals import wilson
from .tables import print_heading, print_row

# The rules measured when none are named, each with its number of deals.
SAMPLES = {
    "canfield": 5_000,
    "canfield:back=no,spaces=any,base=hand": 5_000,
    "rush": 2_000,
    "rush:runs=any,back=yes": 500,
}
GENEROUS_RUSH = Rules.parse("rush:runs=any,back=yes")
COLUMNS = ("rules", "deals", *Verdict, "proven won", "95% interval", "moves (turns) in a win")


def solve_deals(rules: Rules, deals: int, positions: int) -> list[Solution]:
    """The solutions of deals 1 to `deals`."""
    return [
        solve(Position.deal(deal, rules), seconds=None, positions=positions)
        for deal in range(1, deals + 1)
    ]


def interval(verdicts: Counter[Verdict]) -> tuple[float, float]:
    """A 95% interval for the winnable share, whichever way the undecided deals would go."""
    won, deals = verdicts[Verdict.WINNABLE], verdicts.total()
    return wilson(won, deals)[0], wilson(won + verdicts[Verdict.UNKNOWN], deals)[1]


def mean_win(solutions: list[Solution]) -> str:
    wins = [solution.moves for solution in solutions if solution.moves]
    if not wins:
        return "-"
    return f"{fmean(map(len, wins)):.0f} ({fmean(win.count(TURN) for win in wins):.0f})"


def row(rules: Rules, solutions: list[Solution]) -> tuple[str, ...]:
    verdicts = Counter(solution.verdict for solution in solutions)
    low, high = interval(verdicts)
    return (
        f"`{rules}`",
        f"1-{verdicts.total():,}",
        *(f"{verdicts[verdict]:,}" for verdict in Verdict),
        f"{verdicts[Verdict.WINNABLE] / verdicts.total():.1%}",
        f"{low:.1%} to {high:.1%}",
        mean_win(solutions),
    )


def comparison(strict: list[Solution], generous: list[Solution]) -> list[tuple[str, ...]]:
    """A row for each verdict under the strict reading, on the deals that both lists have."""
    pairs = Counter(
        (ours.verdict, other.verdict) for ours, other in zip(strict, generous, strict=False)
    )
    return [(ours, *(str(pairs[ours, other]) for other in Verdict)) for ours in Verdict]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", type=Rules.parse, help="default: the four in the docs")
    parser.add_argument("--deals", type=int, help="default: as in the docs, or else 500")
    parser.add_argument("--positions", type=int, default=200_000, help="the budget for each deal")
    options = parser.parse_args()
    if options.deals is not None and options.deals < 1:
        parser.error("--deals must be at least 1")
    print_heading(*COLUMNS)
    found: dict[Rules, list[Solution]] = {}
    for rules in options.rules or map(Rules.parse, SAMPLES):
        deals = options.deals or SAMPLES.get(str(rules), 500)
        found[rules] = solve_deals(rules, deals, options.positions)
        print_row(*row(rules, found[rules]))
    if RUSH in found and GENEROUS_RUSH in found:
        print()
        print_heading(f"`{RUSH}` down, `{GENEROUS_RUSH}` across", *Verdict)
        for cells in comparison(found[RUSH], found[GENEROUS_RUSH]):
            print_row(*cells)


if __name__ == "__main__":
    main()
