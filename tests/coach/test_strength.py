"""The coach at full effort, on the few games that there is time for."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from canfield import CANFIELD, RUSH, Record
from canfield.coach import hint, play_out
from canfield.coach.plans import best_plan
from canfield.engine.deals import deck_of
from canfield.engine.moves import TURN
from scripts.casual_player import attempts

ROOT = Path(__file__).parents[2]


def test_it_wins_deals_that_defeat_the_casual_player() -> None:
    for rules, deal in ((CANFIELD, 1), (RUSH, 81)):
        games = attempts(rules, deal)
        assert not any(next(games) for _ in range(50))
        assert play_out(Record(rules, deal)).replay().is_won


def test_another_process_plays_the_same_game() -> None:
    program = (
        "from canfield import Record; from canfield.coach import play_out;"
        "print(play_out(Record.parse('rush 617')))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1234"}
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=environment)
    assert printed.decode().strip() == str(play_out(Record(RUSH, 617)))


def test_reversing_the_covered_reserve_changes_no_hint() -> None:
    deck = deck_of(617)
    looked = Record(CANFIELD, deck, (TURN,) * 12)
    covered = len(looked.replay().reserve) - 1
    reversed_deck = deck[:covered][::-1] + deck[covered:]
    advice = hint(looked)
    best_plan.cache_clear()
    assert hint(replace(looked, deal=reversed_deck)) == advice
