"""Choosing a deal: by grade from the catalogue, by date, or at random."""

import json
from bisect import bisect_right
from datetime import date
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from ..engine.deals import LAST_DEAL
from ..engine.records import Record
from ..engine.rules import GAMES

ANY, WINNABLE = "any", "winnable"
GRADES = ("easy", "medium", "hard", "expert", ANY)
# The lists hold only without house rules. With them, the solver must find a winnable deal.
HOUSE_GRADES = (WINNABLE, ANY)


class Catalogue:
    """The lists of winnable deals in a folder, each read when first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def deal_after(self, previous: int | None, game: str, grade: str, random: Random) -> int:
        """The next deal of a grade.

        A player starts anywhere in the list and goes round it, so no deal repeats until all
        have been dealt, and only the last one needs to be remembered.
        """
        if grade == ANY:
            return random.randint(1, LAST_DEAL)
        deals: list[int] = sorted(self._graded[game][grade])
        if previous is None:
            return random.choice(deals)
        return deals[bisect_right(deals, previous) % len(deals)]

    @property
    def first_day(self) -> date:
        return date.fromisoformat(self._daily["first_day"])

    def daily_deal(self, game: str, day: date) -> Record:
        deals: list[int] = self._daily[game]
        return Record(GAMES[game], deals[(day - self.first_day).days % len(deals)])

    @cached_property
    def _graded(self) -> Any:
        return json.loads((self._folder / "catalogue.json").read_bytes())

    @cached_property
    def _daily(self) -> Any:
        return json.loads((self._folder / "daily.json").read_bytes())
