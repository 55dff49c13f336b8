"""The 52 cards."""

import re

from .errors import malformed

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_LABELS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = ("Ace", *RANK_LABELS[1:10], "Jack", "Queen", "King")

CARD_PATTERN = re.compile("(10|[2-9ATJQKatjqk])([CDHScdhs♣♦♥♠♧♢♡♤])")


class Card(int):
    """A card, numbered from 0 in the order `AC AD AH AS 2C ... KS`. It prints as `7H`."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        return DECK[rank % 13 * 4 + suit]

    @staticmethod
    def parse(word: str) -> "Card":
        """Read `TH`, `10h` or `10♥`."""
        match = CARD_PATTERN.fullmatch(word)
        if not match:
            raise malformed(word, "is not a card, such as 7H or 10♠")
        rank, suit = match[1].upper().replace("10", "T"), match[2].upper()
        return Card.of(RANKS.index(rank), "CDHS♣♦♥♠♧♢♡♤".index(suit) % 4)

    @property
    def rank(self) -> int:
        """0 for an Ace up to 12 for a King."""
        return self >> 2

    @property
    def suit(self) -> int:
        """0 to 3: clubs, diamonds, hearts, spades."""
        return self & 3

    @property
    def is_red(self) -> bool:
        return self & 3 in (1, 2)

    @property
    def label(self) -> str:
        """As a player would write it: `10♥`."""
        return RANK_LABELS[self.rank] + SUIT_SYMBOLS[self.suit]

    def __bool__(self) -> bool:
        # The Ace of clubs is number 0, and as much a card as any other.
        return True

    def __str__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    def __repr__(self) -> str:
        return f"<Card {self}>"


DECK = tuple(map(Card, range(52)))

Cards = tuple[Card, ...]
