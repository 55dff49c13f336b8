"""What a first try at the library is likely to pass to it, and to print."""

import pickle
from dataclasses import replace

import pytest

from canfield import CANFIELD, RUSH, CanfieldError, Card, Game, Move, Position, Record
from canfield.engine.deals import deck_of

DECK = deck_of(617)
START = Position.deal(617)


@pytest.mark.parametrize("spell", [lambda card: card, str, int, lambda card: card.label])
@pytest.mark.parametrize("gather", [list, tuple, iter])
def test_a_deck_is_any_iterable_of_cards(gather, spell):
    assert {Position.deal(gather(map(spell, DECK))).play("t")} == {START.play("t")}
    assert Record(CANFIELD, gather(map(spell, DECK))) == Record.parse("".join(map(str, DECK)))


def test_moves_and_rules_may_be_given_as_text():
    assert (START.refusal("r1"), START.refusal("t")) == ("the 6♦ needs a black 7", None)
    assert Position.deal(617, "rush") == Position.deal(617, RUSH)
    record = Record.parse("rush 617 t t")
    assert {Record("rush", 617, ["t", Move.parse("t")]), Record(RUSH, 617, "t t")} == {record}
    assert pickle.loads(pickle.dumps(record)) == replace(record, moves=list(record.moves))


def test_a_game_may_be_given_as_text():
    assert Game("canfield 617 t").position == Game("617 t").position == START.play("t")


def test_what_prints_as_a_word_can_be_padded():
    card, move, record = Card.parse("7H"), Move.parse("r1"), Record(RUSH, 5)
    assert f"{card:>4}|{card}|{move:3}|{RUSH:^6}|{record:>7}" == "  7H|7H|r1 | rush | rush 5"
    assert f"{card:03d}" == "026"


def test_a_position_prints_as_the_table_that_a_player_sees():
    assert str(Position.deal(617, RUSH).play("t")).splitlines() == [
        "Foundations  - - 8H - (base rank 8)",
        "Pile 1       AS",
        "Pile 2       KH",
        "Pile 3       TH",
        "Pile 4       QC",
        "Reserve      6D (13 cards)",
        "Waste        3H 9D 6S (3 cards)",
        "Stock        31 cards, pass 1 of 3, draw 3",
    ]


@pytest.mark.parametrize(
    ("call", "argument", "kind", "message"),
    [
        (Position.deal, "617", TypeError, "Record.parse reads text"),
        (Position.deal, 6.17, TypeError, "a whole number or 52 cards, not float"),
        (Position.deal, range(1, 53), CanfieldError, "'52' is not a card"),
        (Position.deal, DECK[1:], CanfieldError, "7D is missing"),
        (START.play, None, TypeError, "a move is a Move or text"),
        (START.refusal, "zz", CanfieldError, "'zz' is not a move"),
        (START.pile, "waste", CanfieldError, "'waste' is not a pile: give one of 't', 'w'"),
        (Card.parse, "♥10", CanfieldError, "write TH or 10♥"),
        (Record.parse, b"rush 1", TypeError, "a record is text"),
        (Game, START, TypeError, "such as 'canfield 617', not Position"),
    ],
)
def test_a_wrong_argument_is_told_what_is_wanted(call, argument, kind, message):
    with pytest.raises(kind, match=message):
        call(argument)
