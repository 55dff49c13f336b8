"""How promising a table looks."""

from ..encoding import ALL
from .stops import UNSEEN
from .table import Table, guests, wanted_home
from .view import View


class Judge:
    def __init__(self, view: View) -> None:
        self._time_runs_out = view.position.rules.passes is not None

    def worth(self, table: Table) -> float:
        piles, home, reserve, talon, waste, pass_number = table
        in_talon = sum(1 << card for card in talon if card != UNSEEN)
        hidden = ALL ^ home ^ in_talon ^ sum(piles)
        playable = wanted_home(home) | guests(sum(pile & -pile for pile in piles))
        worth = 0.2 * home.bit_count() - 0.4 * reserve - 0.1 * len(talon)
        worth += 0.3 * (hidden & playable).bit_count() + 0.1 * (in_talon & playable).bit_count()
        if self._time_runs_out:
            worth -= pass_number + waste / (len(talon) + 1)
        return worth
