"""What the player knows. The rest of the coach gets a `View`, and never the real position."""

from dataclasses import dataclass, replace

from ..engine.cards import Cards
from ..engine.position import Position


@dataclass(frozen=True, slots=True)
class View:
    """A position in which the `unseen` cards have been sorted among their places."""

    position: Position
    unseen: Cards

    @staticmethod
    def of(position: Position) -> "View":
        unseen = tuple(sorted(unseen_cards(position)))
        if not unseen:
            return View(position, ())
        covered = len(position.reserve[:-1])
        reserve = unseen[:covered] + position.reserve[covered:]
        stock = unseen[covered:] or position.stock
        return View(replace(position, reserve=reserve, stock=stock), unseen)

    @property
    def stock_is_unseen(self) -> bool:
        return len(self.unseen) > len(self.position.reserve[:-1])


def unseen_cards(position: Position) -> Cards:
    """The cards whose places the player cannot know.

    Every card of a turned packet is shown, so the stock is secret only in the first pass.
    """
    cards = position.reserve[:-1] + (position.stock if position.pass_number == 1 else ())
    # A last unseen card is known by elimination.
    return cards if len(cards) > 1 else ()
