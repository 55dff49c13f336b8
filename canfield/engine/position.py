"""A position, and the position that a move leads to."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from . import legality, stuck
from .cards import Card, Cards
from .deals import Deal, deck_of
from .errors import IllegalMoveError
from .moves import FOUNDATIONS, HOME, RESERVE, STOCK, TABLEAU, WASTE, Move
from .rules import CANFIELD, Rules

# Every foundation as it will be when full, by base rank and suit.
_FULL_FOUNDATIONS = [
    [tuple(Card.of(base + step, suit) for step in range(13)) for suit in range(4)]
    for base in range(13)
]


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


@dataclass(frozen=True, slots=True)
class Position:
    """Where every card lies. Piles run from the bottom card to the top one.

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

    @staticmethod
    def deal(deal: Deal, rules: Rules = CANFIELD) -> "Position":
        """The start of a game, from a deal number or 52 cards in dealing order."""
        return _settled(laid_out(deal, rules))

    def pile(self, name: str) -> Cards:
        """The cards of a pile, named as in a move: `t` (stock), `w`, `r`, `1`-`4`, `c d h s`."""
        if name in TABLEAU:
            return self.tableau[int(name) - 1]
        if name in FOUNDATIONS:
            suit = FOUNDATIONS.index(name)
            return _FULL_FOUNDATIONS[self.base_rank][suit][: self.foundations[suit]]
        return {WASTE: self.waste, RESERVE: self.reserve, STOCK: self.stock}[name]

    def goes_home(self, card: Card) -> bool:
        """Whether this is the card that its foundation needs next."""
        return (card.rank - self.base_rank) % 13 == self.foundations[card.suit]

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def is_won(self) -> bool:
        return self.cards_home == 52

    def status(self) -> Status:
        """Won, stuck or still playing. Telling the last two apart takes a small search."""
        if self.is_won:
            return Status.WON
        return Status.STUCK if stuck.is_stuck(self, self.cards_home) else Status.PLAYING

    def legal_moves(self) -> list[Move]:
        return legality.legal_moves(self)

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, in a player's words, or None if it is legal."""
        fault = legality.fault(self, move)
        return None if fault is None else legality.explain(self, move, fault)

    def play(self, move: Move | str) -> "Position":
        """The position after the move and all that then happens by itself."""
        if isinstance(move, str):
            move = Move.parse(move)
        if reason := self.refusal(move):
            raise IllegalMoveError(reason, str(move))
        return _settled(_moved(self, move))


class Step(NamedTuple):
    """One movement of cards on the table: a player's move, or one that happens by itself."""

    before: Position
    move: Move
    after: Position


def laid_out(deal: Deal, rules: Rules) -> Position:
    """The cards as dealt, before anything has happened by itself."""
    deck = deck_of(deal)
    return Position(
        rules,
        base_rank=deck[13].rank,
        reserve=deck[:13],
        stock=deck[:17:-1],
        waste=(),
        tableau=tuple((card,) for card in deck[14:18]),
        foundations=tuple(int(suit == deck[13].suit) for suit in range(4)),
    )


def steps(position: Position, move: Move | None = None) -> list[Step]:
    """A legal move, then each thing that happens by itself. Without a move, only the latter."""
    taken = []
    move = move or _automatic_move(position)
    while move:
        taken.append(Step(position, move, _moved(position, move)))
        position = taken[-1].after
        move = _automatic_move(position)
    return taken


def _settled(position: Position) -> Position:
    while move := _automatic_move(position):
        position = _moved(position, move)
    return position


def _automatic_move(position: Position) -> Move | None:
    if position.rules.base == "auto" and 0 in position.foundations:
        for name in (RESERVE, *TABLEAU, WASTE):
            cards = position.pile(name)
            if cards and cards[-1].rank == position.base_rank:
                return Move(name, HOME)
    if () in position.tableau:
        space = TABLEAU[position.tableau.index(())]
        if position.reserve:
            return Move(RESERVE, space)
        if position.waste and position.rules.spaces == "forced":
            return Move(WASTE, space)
    return None


def _moved(position: Position, move: Move) -> Position:
    """Shift the cards, with no check and nothing automatic."""
    reserve, stock, waste = position.reserve, position.stock, position.waste
    tableau, foundations = list(position.tableau), list(position.foundations)
    pass_number = position.pass_number

    if move.source == STOCK and stock:
        count = position.rules.cards_per_turn(pass_number)
        stock, waste = stock[:-count], waste + stock[-count:][::-1]
    elif move.source == STOCK:
        stock, waste, pass_number = waste[::-1], (), pass_number + 1
    else:
        cards = position.pile(move.source)[-move.count :]
        if move.source == RESERVE:
            reserve = reserve[:-1]
        elif move.source == WASTE:
            waste = waste[:-1]
        elif move.source in TABLEAU:
            tableau[int(move.source) - 1] = position.pile(move.source)[: -move.count]
        else:
            foundations[cards[0].suit] -= 1
        if move.target == HOME:
            foundations[cards[0].suit] += 1
        else:
            tableau[int(move.target) - 1] += cards

    return Position(
        position.rules,
        position.base_rank,
        reserve,
        stock,
        waste,
        tuple(tableau),
        tuple(foundations),
        pass_number,
    )
