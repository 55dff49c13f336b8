"""Records: one line of words that holds a whole game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .cards import CARD_PATTERN, Card
from .deals import LAST_DEAL, Deal, deck_of, not_a_deal
from .errors import IllegalMoveError, MalformedRecordError, malformed
from .moves import Move
from .position import Position
from .rules import CANFIELD, Rules

MAX_MOVES = 10_000
MAX_CHARACTERS = 500_000

# What copying and pasting adds unseen: byte-order marks, zero-width spaces, emoji selectors.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f]")


@dataclass(frozen=True, slots=True)
class Record:
    """The rules, the deal and the moves. `str()` gives the line that `parse` reads."""

    rules: Rules
    deal: Deal
    moves: tuple[Move, ...] = ()

    @staticmethod
    def parse(text: str, default_rules: Rules = CANFIELD) -> "Record":
        """Read a record, a link, or a bare deck, which is then played under `default_rules`.

        This checks the spelling; `replay` checks the moves.
        """
        words = _words(text)
        if _cards_in(words[0]):
            rules = default_rules
        else:
            rules, words = _read_rules(words)
        deal, words = _read_deal(words)
        if len(words) > MAX_MOVES:
            limit = f"a record holds at most {MAX_MOVES:,} moves"
            raise malformed(words[MAX_MOVES], f"is move {MAX_MOVES + 1:,}, and {limit}")
        moves = {word: Move.parse(word) for word in dict.fromkeys(words)}
        return Record(rules, deal, tuple(moves[word] for word in words))

    def positions(self) -> Iterator[Position]:
        """The position after the deal, then after each move."""
        position = Position.deal(self.deal, self.rules)
        yield position
        for number, move in enumerate(self.moves, 1):
            try:
                position = position.play(move)
            except IllegalMoveError as error:
                raise IllegalMoveError(error.reason, error.word, number) from None
            yield position

    def replay(self) -> Position:
        """The position after the last move."""
        *_, last = self.positions()
        return last

    def fragment(self) -> str:
        """The end of a link to this game: `#canfield/617/t`."""
        return "#" + str(self).replace(" ", "/")

    def __str__(self) -> str:
        deal = self.deal if isinstance(self.deal, int) else "".join(map(str, self.deal))
        return " ".join(map(str, (self.rules, deal, *self.moves)))


def _words(text: str) -> list[str]:
    if len(text) > MAX_CHARACTERS:
        limit = f"{MAX_MOVES:,} moves in {MAX_CHARACTERS:,} characters"
        raise MalformedRecordError(f"the text is too long: a record holds at most {limit}")
    text = " ".join(_INVISIBLE.sub("", text).split()).strip("\"'<>")
    address, hash_sign, fragment = text.partition("#")
    if hash_sign and " " not in address:
        text = _unescaped(fragment)
    elif "://" in (first := address.partition(" ")[0]):
        raise malformed(first, "is a link with no game in it: nothing follows a #")
    # Close up "canfield : back = no", "10 ♥" and "#617", which are each one word.
    text = re.sub(" ?([:=]) ?", r"\1", text)
    text = re.sub(" (?=[♣♦♥♠♧♢♡♤])|(?<= )#(?=[0-9])", "", text)
    words = re.findall(r"[^\s,;/]+", text)
    if not words:
        raise MalformedRecordError("the record is empty: try canfield 617")
    return words


def _unescaped(fragment: str) -> str:
    if "%" not in fragment:
        return fragment
    # Imported here, as it is rarely needed and would add to every start of the page.
    from urllib.parse import unquote

    return unquote(fragment)


def _read_rules(words: list[str]) -> tuple[Rules, list[str]]:
    if words[0].lower() == "canfield" and words[1:] and words[1].lower().startswith("rush"):
        words = words[1:]
    end = 1
    while end < len(words) and ":" in words[0] and "=" in words[end]:
        end += 1
    rules = Rules.parse(",".join(words[:end]))
    if end == len(words):
        raise malformed(words[-1], "needs a deal after it: a number, or 52 cards")
    return rules, words[end:]


def _read_deal(words: list[str]) -> tuple[Deal, list[str]]:
    if number := re.fullmatch("0*([0-9]{1,10})", words[0]):
        if not 1 <= int(number[1]) <= LAST_DEAL:
            raise not_a_deal(words[0])
        return int(number[1]), words[1:]
    deck: list[Card] = []
    end = 0
    while end < len(words) and (cards := _cards_in(words[end])):
        deck += cards
        end += 1
    if not deck:
        raise not_a_deal(words[0])
    if len(deck) < 52 and any(map(CARD_PATTERN.match, words[end:])):
        # More cards follow, so this word was meant as one.
        Card.parse(words[end])
    return deck_of(tuple(deck)), words[end:]


def _cards_in(word: str) -> list[Card]:
    """The cards that a word spells out, or none if it does not begin with a card."""
    if not CARD_PATTERN.match(word):
        return []
    return [Card.parse(part) for part in re.findall("10.?|..?", word)]
