"""Stand-ins for the browser's storage and time."""

from random import Random

from canfield.play.catalogue import Catalogue
from canfield.play.logbook import Logbook
from canfield.play.saves import Saves
from canfield.play.session import Session
from tests.games import ROOT

CATALOGUE = Catalogue(ROOT / "static")


class Store:
    def __init__(self):
        self.texts = {}
        self.is_blocked = self.is_full = False

    def _check(self, writing=False):
        if self.is_blocked or (writing and self.is_full):
            raise OSError("refused")

    def names(self):
        self._check()
        return list(self.texts)

    def read(self, name):
        self._check()
        return self.texts.get(name)

    def write(self, name, text):
        self._check(writing=True)
        self.texts[name] = text

    def remove(self, name):
        self._check()
        self.texts.pop(name, None)


class Database:
    def __init__(self):
        self.texts = {}
        self.is_blocked = False

    async def read(self, prefix):
        if self.is_blocked:
            raise OSError("refused")
        return [text for key, text in sorted(self.texts.items()) if key.startswith(prefix)]

    async def write(self, texts):
        if self.is_blocked:
            raise OSError("refused")
        self.texts.update(texts)

    async def clear(self):
        self.texts.clear()


class Device:
    """One browser's storage and time, on which tabs can be opened."""

    def __init__(self, seed=0):
        self.store, self.database = Store(), Database()
        self.time = 1_800_000_000.0
        self._random = Random(seed)

    def open_tab(self, last_shown=""):
        self.time += 1
        return Session(Saves(self.store), CATALOGUE, lambda: self.time, self._random, last_shown)

    def logbook(self, session):
        return Logbook(self.database, session.saves)

    def results(self):
        """What has been posted for the log, as (deal, won), oldest first."""
        posted = sorted(Saves(self.store).posted_results(), key=lambda result: result.when)
        return [(int(result.deal), result.won) for result in posted]
