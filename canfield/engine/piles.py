"""Where every card lies: the data that the rules are written against."""

from dataclasses import dataclass

from .cards import Card, Cards
from .errors import CanfieldError
from .moves import FOUNDATIONS, RESERVE, STOCK, TABLEAU, WASTE
from .rules import Rules

# Every foundation as it will be when full, by base rank and suit.
_FULL_FOUNDATIONS = [
    [tuple(Card.of(base + step, suit) for step in range(13)) for suit in range(4)]
    for base in range(13)
]


@dataclass(frozen=True, slots=True)
class Piles:
    """Piles run from the bottom card to the top one.

    `foundations` counts the cards home in clubs, diamonds, hearts and spades.
    """

    rules: Rules
    base_rank: int
    reserve: Cards
    stock: Cards
    waste: Cards
    tableau: tuple[Cards, ...]
    foundations: tuple[int, ...]
    pass_number: int = 1

    def pile(self, name: str) -> Cards:
        """The cards of a pile, named as in a move: `t` (stock), `w`, `r`, `1`-`4`, `c d h s`."""
        if name in TABLEAU:
            return self.tableau[int(name) - 1]
        if name in FOUNDATIONS:
            suit = FOUNDATIONS.index(name)
            return _FULL_FOUNDATIONS[self.base_rank][suit][: self.foundations[suit]]
        if name == WASTE:
            return self.waste
        if name == RESERVE:
            return self.reserve
        if name == STOCK:
            return self.stock
        names = ", ".join(map(repr, (STOCK, WASTE, RESERVE, *TABLEAU, *FOUNDATIONS)))
        raise CanfieldError(f"{name!r} is not a pile: give one of {names}", str(name))

    def goes_home(self, card: Card) -> bool:
        """Whether this is the card that its foundation needs next."""
        return (card.rank - self.base_rank) % 13 == self.foundations[card.suit]

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def is_won(self) -> bool:
        return self.cards_home == 52
