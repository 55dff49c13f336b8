from random import Random

import pytest

from canfield import Position, Record, Rules
from canfield.solver import explorer, solve
from canfield.solver.dead_ends import dead_ends
from canfield.solver.move_generator import MoveGenerator
from scripts.thoughtless_player import play_thoughtlessly
from tests.solver.oracle import case_lines, random_rules


def looks_dead(position: Position) -> bool:
    generator = MoveGenerator(position)
    return dead_ends(generator, [generator.start]) == [True]


def dead_ends_along(record: Record) -> list[bool]:
    positions = list(record.positions())
    states = [MoveGenerator(position).start for position in positions]
    return dead_ends(MoveGenerator(positions[0]), states)


def test_no_position_of_a_recorded_win_is_a_dead_end():
    for line in case_lines("wins.txt"):
        assert not any(dead_ends_along(Record.parse(line))), line


def test_no_position_of_a_win_found_without_the_test_is_a_dead_end(monkeypatch):
    monkeypatch.setattr(explorer, "dead_ends", lambda generator, states: [False] * len(states))
    won = 0
    for deal in range(1, 101):
        rules = random_rules(Random(deal))
        moves = solve(Position.deal(deal, rules), seconds=None, positions=1_500).moves
        if moves:
            won += 1
            record = Record(rules, deal, moves)
            assert not any(dead_ends_along(record)), record
    assert won >= 20


@pytest.mark.parametrize("rules", ["canfield", "rush", "canfield:passes=2"])
def test_a_state_gets_the_same_answer_alone_and_in_a_batch(rules):
    answers = []
    for deal in range(1, 7):
        game = play_thoughtlessly(Record(Rules.parse(rules), deal))
        together = dead_ends_along(game)[::4]
        assert together == list(map(looks_dead, list(game.positions())[::4])), deal
        answers += together
    assert {*answers} == {True, False}


@pytest.mark.parametrize("record", ["canfield 18", "canfield 83", "canfield 154"])
def test_some_deals_are_seen_to_be_lost_at_a_glance(record):
    # Without the shortcut, each takes over 100,000 positions.
    assert looks_dead(Record.parse(record).replay())


def test_burying_the_whole_stock_in_the_last_pass_is_a_dead_end():
    positions = list(Record.parse("rush:draws=1,passes=1 4" + " t" * 30).positions())
    assert not looks_dead(positions[0])
    assert looks_dead(positions[-1])
