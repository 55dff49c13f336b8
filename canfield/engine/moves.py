"""Moves, and the one-character names of the piles that they join."""

import re
from dataclasses import dataclass

from .errors import malformed

STOCK, WASTE, RESERVE, HOME = "t", "w", "r", "f"
TABLEAU = ("1", "2", "3", "4")
FOUNDATIONS = ("c", "d", "h", "s")

_CARD_MOVE = re.compile("([rw1-4cdhs])([1-4f])(?:x([2-9]|[1-9][0-9]))?")


@dataclass(frozen=True, slots=True)
class Move:
    """`count` cards from `source` to `target`, or a turn of the stock. It prints as `32x2`."""

    source: str
    target: str = ""
    count: int = 1

    @staticmethod
    def parse(word: str) -> "Move":
        if word.lower() == STOCK:
            return TURN
        match = _CARD_MOVE.fullmatch(word.lower())
        if not match:
            raise malformed(word, "is not a move, such as t, rf, w4 or 32x2")
        return Move(match[1], match[2], int(match[3] or 1))

    def __str__(self) -> str:
        return self.source + self.target + (f"x{self.count}" if self.count != 1 else "")

    def __repr__(self) -> str:
        return f"<Move {self}>"


TURN = Move(STOCK)
