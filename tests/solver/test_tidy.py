"""Wins are fit for a person to follow."""

from dataclasses import replace
from statistics import fmean

import pytest

from canfield import CANFIELD, Position, Record, Rules
from canfield.engine.moves import TURN
from canfield.solver import solve
from canfield.solver.encoding import HOME, State
from canfield.solver.explorer import Explorer
from canfield.solver.move_generator import MoveGenerator
from canfield.solver.playback import moves_along
from canfield.solver.tidy import without_detours
from tests.solver.oracle import wins


def won_games(rules: Rules) -> list[Record]:
    found = {
        deal: solve(Position.deal(deal, rules), seconds=None, positions=1_000).moves
        for deal in range(1, 36)
    }
    return [Record(rules, deal, moves) for deal, moves in found.items() if moves]


def essence(position: Position) -> Position:
    """The position, but for the order of its piles and a pass number that makes no difference."""
    number = position.pass_number if position.rules.passes else 1
    return replace(position, tableau=tuple(sorted(position.tableau)), pass_number=number)


@pytest.mark.parametrize("rules", ["canfield", "rush", "canfield:runs=ends,spaces=any"])
def test_no_position_comes_twice_and_no_one_move_could_replace_several(rules):
    games = won_games(Rules.parse(rules))
    assert len(games) >= 5
    for game in games[:8]:
        line = [essence(position) for position in game.positions()]
        numbers = {position: number for number, position in enumerate(line)}
        assert len(numbers) == len(line), game
        for number, position in enumerate(line):
            for move in position.legal_moves():
                assert numbers.get(essence(position.play(move)), 0) <= number + 1, (game, number)


def test_wins_are_sparing_with_the_stock():
    # A search that ignores turns makes about 150.
    assert fmean(game.moves.count(TURN) for game in won_games(CANFIELD)) < 80


def raw_win(position: Position) -> tuple[MoveGenerator, list[State]]:
    explorer = Explorer(MoveGenerator(position))
    explorer.run_to(1_000)
    return explorer.generator, explorer.line or []


def test_taking_a_card_back_for_nothing_is_left_out():
    generator, line = raw_win(Position.deal(1))
    padded = []
    for state in line:
        padded.append(state)
        for aside in generator.successors(state):
            if aside[HOME] < state[HOME] and state in generator.successors(aside):
                padded += [aside, state]
    assert len(padded) > len(line)
    assert len(without_detours(generator, padded)) == len(without_detours(generator, line))


def test_the_search_makes_detours_that_tidying_removes():
    saved = 0
    for deal in range(1, 61):
        position = Position.deal(deal, Rules.parse("canfield:runs=ends,spaces=any"))
        generator, line = raw_win(position)
        if line:
            tidied = without_detours(generator, line)
            assert wins(position, tuple(moves_along(generator, position, tidied)))
            saved += len(line) - len(tidied)
    assert saved > 0
