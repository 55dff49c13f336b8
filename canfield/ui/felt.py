"""The size of the table, and the layout that follows from it."""

from functools import lru_cache

from ..play.session import Session
from .layout import Layout, fit

_fit = lru_cache(maxsize=1)(fit)


class Felt:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._width = self._height = 1.0

    def resize(self, width: float, height: float) -> None:
        self._width, self._height = max(width, 1), max(height, 1)

    @property
    def layout(self) -> Layout:
        return _fit(self._width, self._height, self._session.settings.left_handed)

    @property
    def card_pixels(self) -> float:
        return self._width / self.layout.width
