"""The size of the table and of text, and the layout that follows from them."""

from functools import lru_cache

from ..play.session import Session
from .layout import Layout
from .plans import fit

_fit = lru_cache(maxsize=1)(fit)
# The page asks for no text under 12 px, so a least size near that changes nothing.
_LARGE_TEXT = 14


class Felt:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._width, self._height, self._least_text = 1280.0, 750.0, 0.0

    def resize(self, width: float, height: float, least_text: float) -> None:
        """In pixels. `least_text` is the smallest font size that the browser allows."""
        self._width, self._height, self._least_text = width, height, least_text

    @property
    def has_large_text(self) -> bool:
        return self._least_text > _LARGE_TEXT

    @property
    def layout(self) -> Layout:
        # A base-rank card can top a pile only if it waits to be sent home.
        tallest_pile = 12 + (self._session.sitting.game.position.rules.base == "hand")
        left_handed = self._session.settings.left_handed
        return _fit(self._width, self._height, left_handed, self._least_text, tallest_pile)
