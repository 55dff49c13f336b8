"""Measure the share of deals that the solver decides in 1 s and in 10 s, and its peak memory.

    python3 -m scripts.benchmark_solver [--first N] [--deals N] [--solvitaire PATH] [RULES ...]

Times are processor time on one core, from the dealt position to the tidied win. Given the path of
Solvitaire's binary, it runs that on the same deals under the published rules. Needs Linux or macOS.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

from canfield import CANFIELD, RUSH, Position, Rules
from canfield.engine.cards import RANK_LABELS, SUITS
from canfield.engine.deals import deck_of
from canfield.solver import Search, Verdict

PUBLISHED_RULES = Rules.parse("canfield:back=no,spaces=any,base=hand")
LIMITS = (1, 10)
COLUMNS = ("solver", "rules", *(f"in {limit} s" for limit in LIMITS), "median", "peak memory")
SOLVITAIRE_VERDICTS = {"solved": Verdict.WINNABLE, "unsolvable": Verdict.UNWINNABLE}


class Attempt(NamedTuple):
    verdict: Verdict
    seconds: float
    # The first of LIMITS that was enough, if any was.
    within: int | None
    megabytes: float


def attempt(rules: Rules, deal: int) -> Attempt:
    position = Position.deal(deal, rules)
    started = process_time()
    search, verdict, seconds = Search(position), Verdict.UNKNOWN, 0.0
    while verdict is Verdict.UNKNOWN and seconds < LIMITS[-1]:
        verdict = search.run(1_000).verdict
        seconds = process_time() - started
    enough = [limit for limit in LIMITS if seconds <= limit and verdict is not Verdict.UNKNOWN]
    peak = _megabytes(resource.getrusage(resource.RUSAGE_SELF))
    return Attempt(verdict, seconds, min(enough, default=None), peak)


def measure(rules: Rules, deals: range) -> list[Attempt]:
    """Attempt every deal in one new process, so that its peak memory is these rules' own."""
    with ProcessPoolExecutor(max_workers=1) as pool:
        return list(pool.map(attempt, [rules] * len(deals), deals))


def solvitaire_deal(deal: int) -> dict[str, object]:
    """A numbered deal as Solvitaire reads it: every pile bottom card first."""
    cards = [RANK_LABELS[card.rank] + SUITS[card.suit] for card in deck_of(deal)]
    return {
        "reserve": cards[:13],
        "foundations": cards[13:14],
        "tableau piles": [[card] for card in cards[14:18]],
        "stock": cards[:17:-1],
    }


def solvitaire_attempt(binary: Path, deal: int) -> Attempt:
    """Give Solvitaire each limit in turn, since it divides its time by the limit it is given."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "deal.json")
        path.write_text(json.dumps(solvitaire_deal(deal)))
        for limit in LIMITS:
            timeout = float(limit)
            verdict, seconds, peak = _run_solvitaire(binary, path, timeout)
            # It keeps time by the wall clock. If other work took some of that, make it up.
            while verdict is Verdict.UNKNOWN and seconds < limit and timeout < 5 * limit:
                timeout *= 1.15 * limit / seconds
                verdict, seconds, peak = _run_solvitaire(binary, path, timeout)
            if verdict is not Verdict.UNKNOWN:
                return Attempt(verdict, seconds, limit, peak)
    return Attempt(verdict, seconds, None, peak)


def _run_solvitaire(binary: Path, deal: Path, timeout: float) -> tuple[Verdict, float, float]:
    """Its verdict, processor seconds and peak megabytes."""
    options = ["--type", "canfield", "--classify", "--streamliners", "smart-solvability"]
    command = [str(binary), *options, "--timeout", str(round(timeout * 1000)), str(deal)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        assert process.stdout
        outcome = process.stdout.read().rpartition(",")[2].strip()
        _, _, usage = os.wait4(process.pid, 0)
    if outcome not in (*SOLVITAIRE_VERDICTS, "timed-out"):
        raise SystemExit(f"{binary} gave no verdict that this script knows: {outcome!r}")
    verdict = SOLVITAIRE_VERDICTS.get(outcome, Verdict.UNKNOWN)
    return verdict, usage.ru_utime + usage.ru_stime, _megabytes(usage)


def _megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def row(solver: str, rules: Rules, attempts: list[Attempt]) -> tuple[str, ...]:
    limits = [each.within for each in attempts if each.within]
    return (
        solver,
        f"`{rules}`",
        *(f"{sum(w <= limit for w in limits) / len(attempts):.1%}" for limit in LIMITS),
        f"{median(each.seconds for each in attempts) * 1000:.0f} ms",
        f"{max(each.megabytes for each in attempts):.0f} MB",
    )


def _print_row(cells: tuple[str, ...]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def _compare(binary: Path, deals: range, ours: list[Attempt]) -> None:
    theirs = [solvitaire_attempt(binary, deal) for deal in deals]
    _print_row(row("Solvitaire", PUBLISHED_RULES, theirs))
    for deal, our, their in zip(deals, ours, theirs, strict=True):
        if {our.verdict, their.verdict} == {Verdict.WINNABLE, Verdict.UNWINNABLE}:
            raise SystemExit(f"deal {deal} is {our.verdict}, but {their.verdict} to Solvitaire")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", type=Rules.parse, help="default: the three in the docs")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--deals", type=int, default=500, help="how many deals")
    parser.add_argument("--solvitaire", type=Path, metavar="PATH", help="Solvitaire's binary")
    options = parser.parse_args()
    if min(options.first, options.deals) < 1:
        parser.error("--first and --deals must be at least 1")
    if options.solvitaire and not options.solvitaire.is_file():
        parser.error(f"there is no file {options.solvitaire}")
    chosen = options.rules or [CANFIELD, PUBLISHED_RULES, RUSH]
    if options.solvitaire and PUBLISHED_RULES not in chosen:
        parser.error(f"Solvitaire can be compared only under {PUBLISHED_RULES}")
    deals = range(options.first, options.first + options.deals)
    _print_row(COLUMNS)
    _print_row(("---",) * len(COLUMNS))
    for rules in chosen:
        attempts = measure(rules, deals)
        _print_row(row("this one", rules, attempts))
        if options.solvitaire and rules == PUBLISHED_RULES:
            _compare(options.solvitaire.resolve(), deals, attempts)


if __name__ == "__main__":
    main()
