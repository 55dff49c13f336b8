"""What the player knows. The rest of the coach gets a `View`, and never the real position."""

from collections.abc import Container
from dataclasses import dataclass, replace

from ..engine.cards import Card, Cards
from ..engine.position import Position


@dataclass(frozen=True, slots=True)
class View:
    """A position in which the `unseen` cards have been sorted among their places."""

    position: Position
    unseen: Cards

    @staticmethod
    def of(position: Position, remembered: Container[Card] = ()) -> "View":
        """The `remembered` cards were seen before an undo covered them again."""
        unseen = tuple(sorted(unseen_cards(position, remembered)))
        in_order = iter(unseen)

        def disguised(pile: Cards) -> Cards:
            return tuple(next(in_order) if card in unseen else card for card in pile)

        reserve, stock = disguised(position.reserve), disguised(position.stock)
        return View(replace(position, reserve=reserve, stock=stock), unseen)

    @property
    def stock_is_unseen(self) -> bool:
        return any(card in self.unseen for card in self.position.stock)


def never_shown(position: Position) -> Cards:
    """Every card of a turned packet is shown, so the stock is secret only in the first pass."""
    return position.reserve[:-1] + (position.stock if position.pass_number == 1 else ())


def unseen_cards(position: Position, remembered: Container[Card] = ()) -> Cards:
    """The cards whose places the player cannot know."""
    cards = tuple(card for card in never_shown(position) if card not in remembered)
    # A last unseen card is known by elimination.
    return cards if len(cards) > 1 else ()
