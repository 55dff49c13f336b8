"""Canfield and Canfield Rush solitaire. The names in `__all__` are the public API."""

from .engine.cards import Card
from .engine.errors import CanfieldError, IllegalMoveError, MalformedRecordError
from .engine.moves import Move
from .engine.position import Position, Status
from .engine.records import Record
from .engine.rules import CANFIELD, RUSH, Rules

__all__ = [
    "CANFIELD",
    "RUSH",
    "CanfieldError",
    "Card",
    "IllegalMoveError",
    "MalformedRecordError",
    "Move",
    "Position",
    "Record",
    "Rules",
    "Status",
]
