import pickle

import pytest
from hypothesis import given

from canfield import CANFIELD, RUSH, IllegalMoveError, MalformedRecordError, Record
from canfield.engine.deals import deck_of
from tests.games import any_record

DECK = deck_of(617)
WORDS = [str(card) for card in DECK]


@given(any_record)
def test_a_record_and_its_link_round_trip(record):
    assert Record.parse(str(record)) == record
    assert Record.parse(f"https://example.org/canfield/{record.fragment()}") == record


def test_house_rules_are_written_in_order_without_the_games_own():
    record = Record.parse("rush:base=hand,passes=3,draws=1 5")
    assert str(record) == "rush:draws=1,base=hand 5"


@pytest.mark.parametrize(
    "text",
    [
        "  RUSH:Base=HAND   617  T\tT \r\n",
        "\ufeffrush : base = hand\n\n617, t, t\n",
        "Canfield Rush:base=hand #617 t t",
        "#rush:base=hand/617/t/t/",
        "<https://example.org/x/?from=chat#rush%3Abase%3Dhand/617/t/t>",
    ],
)
def test_a_record_as_people_type_it(text):
    assert str(Record.parse(text)) == "rush:base=hand 617 t t"


@pytest.mark.parametrize(
    "text",
    [
        "".join(WORDS),
        " ".join(WORDS).lower(),
        "".join(WORDS).replace("T", "10"),
        ",\r\n\r\n".join(card.label for card in DECK),
        " ".join(card.label + "\ufe0f" for card in DECK),
        ", ".join(f"{card.label[:-1]} {card.label[-1]}" for card in DECK),
    ],
)
def test_a_deck_as_people_type_it(text):
    assert Record.parse(text) == Record(CANFIELD, DECK)
    assert Record.parse(text, RUSH) == Record(RUSH, DECK)
    assert str(Record.parse(f"rush {text} t")) == f"rush {''.join(WORDS)} t"


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("klondike 1", "klondike"),
        ("canfield", "canfield"),
        ("canfield 0", "0"),
        ("canfield -4", "-4"),
        ("canfield 2147483648", "2147483648"),
        ("canfield ٦١٧", "٦١٧"),
        ("canfield:colour=red 1", "colour=red"),
        ("canfield:draws=2 1", "draws=2"),
        ("canfield:draws=1,draws=3 1", "draws=3"),
        ("canfield 1 t 59", "59"),
        ("canfield 1 32x1", "32x1"),
        ("https://example.org/", "https://example.org/"),
        (" ".join([*WORDS[:10], "1H", *WORDS[11:]]), "1H"),
        (" ".join(WORDS[:51]), WORDS[51]),
        (" ".join([*WORDS[:51], WORDS[0]]), WORDS[0]),
    ],
)
def test_a_malformed_record_names_the_word_at_fault(text, word):
    with pytest.raises(MalformedRecordError) as error:
        Record.parse(text)
    assert error.value.word == word
    assert word in str(error.value)


@pytest.mark.parametrize("place", [0, 10, 51])
@pytest.mark.parametrize(
    ("typo", "spelling"),
    [
        ("1H", "7H"),
        ("10X", "7H"),
        ("KHH", "7H"),
        ("7", "7H"),
        ("joker", "7H"),
        ("♥10", "TH or 10♥"),
        ("SQ", "QS or Q♠"),
        ("ace of spades", "AS or A♠"),
        ("Three of Clubs", "3C or 3♣"),
        ("10 of hearts", "TH or 10♥"),
        ("queen_of_diamonds", "QD or Q♦"),
    ],
)
def test_a_misspelt_card_is_named_with_a_spelling(typo, spelling, place):
    deck = ", ".join([*WORDS[:place], typo, *WORDS[place + 1 :]])
    for text in (deck, f"rush {deck} t"):
        with pytest.raises(MalformedRecordError, match=spelling) as error:
            Record.parse(text)
        assert error.value.word == typo


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("".join(["ZZ", *WORDS[1:]]), "'ZZ' is not a card"),
        ("".join([*WORDS[:20], "10Z", *WORDS[21:]]), "'10Z' is not a card"),
        (" ".join(card.label[-1] + card.label[:-1] for card in DECK), "'♦7' .* write 7D"),
        (" ".join([*WORDS[:51], "t", "wf"]), f"{WORDS[51]} is missing"),
        (" ".join(["klondike", *WORDS]), "'klondike' is not a game"),
        ("That was the best deal I had", "'That' is not a game"),
    ],
    ids=["first", "run together", "suits first", "short", "another game", "prose"],
)
def test_a_bad_deck_is_told_from_a_bad_game(text, message):
    with pytest.raises(MalformedRecordError, match=message):
        Record.parse(text)


def test_a_repeated_and_a_missing_card_are_both_named():
    with pytest.raises(MalformedRecordError, match=f"7D is repeated and {WORDS[51]} is missing"):
        Record.parse(" ".join([*WORDS[:51], "7D"]))


def test_an_illegal_move_is_a_different_error_and_survives_pickling():
    record = Record.parse("canfield 617 t r1")
    with pytest.raises(IllegalMoveError) as error:
        record.replay()
    assert not isinstance(error.value, MalformedRecordError)
    copy = pickle.loads(pickle.dumps(error.value))
    assert str(copy) == "move 2, 'r1', is illegal: the 6♦ needs a black 7"
    assert (copy.word, copy.number) == ("r1", 2)


def test_the_limit_is_ten_thousand_moves():
    assert len(Record.parse("canfield 3" + " t" * 10_000).moves) == 10_000
    for too_many in (10_001, 5_000_000):
        with pytest.raises(MalformedRecordError, match="10,000 moves"):
            Record.parse("canfield 3" + " t" * too_many)
