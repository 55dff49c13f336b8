from hypothesis import given, settings

from canfield import Record
from canfield.engine.moves import TURN
from scripts.thoughtless_player import play_thoughtlessly
from tests.games import any_record, nearly_won


def test_a_reserve_move_comes_first_and_a_turn_last():
    game = play_thoughtlessly(Record.parse("canfield 1"))
    for position, move in zip(game.positions(), game.moves, strict=False):
        legal = position.legal_moves()
        assert move.source == "r" or not any(other.source == "r" for other in legal)
        assert move != TURN or not any(
            other.source == "w" or other.target == "f" for other in legal
        )


def test_it_finishes_a_game_that_needs_no_thought():
    assert play_thoughtlessly(nearly_won()).replay().is_won


@settings(max_examples=20)
@given(any_record)
def test_it_stops_only_when_playing_on_would_get_nowhere(record):
    game = play_thoughtlessly(record)
    assert game.moves[: len(record.moves)] == record.moves
    assert set(play_thoughtlessly(game).moves[len(game.moves) :]) <= {TURN}
