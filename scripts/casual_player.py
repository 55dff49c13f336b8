"""A model of a casual player, whose success at a deal is the measure of how hard it is.

The player makes any move it notices, at random, and otherwise turns the stock. It remembers
nothing, plans nothing, never splits a run and never takes a card back. Grading takes about a
million games, and the engine would play them some fifteen times more slowly. So it keeps its own
lists of cards, and the engine replays the wins that count as proof.
"""

from collections.abc import Callable, Iterator
from random import Random

from canfield import Move, Position, Record, Rules
from canfield.engine.cards import DECK
from canfield.engine.moves import HOME, RESERVE, TABLEAU, TURN, WASTE

CHANCE_OF_OVERLOOKING = 0.05
IDLE_PASSES = 2

# The piles that a move joins.
Option = tuple[str, str]

# A card is 4 * (its rank above the base rank) + its suit, so the base-rank cards are 0 to 3.
_HOSTS = [
    {host for host in DECK if host.rank == card.rank + 1 and host.is_red != card.is_red}
    for card in DECK
]


def attempts(rules: Rules, deal: int) -> Iterator[Record | None]:
    """Game after game of one deal: the record of each win, and None for each loss."""
    start, random = Position.deal(deal, rules), Random(deal)
    while True:
        game = CasualGame(start, random)
        yield Record(rules, deal, game.moves()) if game.play() else None


class CasualGame:
    """One attempt at a position of Canfield or Rush, with no house rules.

    A `habit` says which of the moves that are open it is willing to make.
    """

    def __init__(
        self,
        start: Position,
        random: Random,
        overlooking: float = CHANCE_OF_OVERLOOKING,
        habit: "Callable[[CasualGame, Option], bool] | None" = None,
    ) -> None:
        self._overlooking, self._habit = overlooking, habit
        shift = 4 * start.base_rank
        self._piles = {
            name: [(card - shift) % 52 for card in start.pile(name)]
            for name in (RESERVE, WASTE, *TABLEAU)
        }
        self.stock = [(card - shift) % 52 for card in start.stock]
        self._wanted = {4 * height + suit for suit, height in enumerate(start.foundations)}
        self._rules, self._random = start.rules, random
        self.pass_number = start.pass_number
        self._played: list[tuple[str, str, int] | None] = []

    def moves(self) -> tuple[Move, ...]:
        return tuple(Move(*words) if words else TURN for words in self._played)

    def pile(self, name: str) -> list[int]:
        return self._piles[name]

    def has_a_place(self, card: int, after_playing: int | None = None) -> bool:
        tops = [self._piles[name][-1] for name in TABLEAU if self._piles[name]]
        follows = after_playing in (*_HOSTS[card], card - 4)
        return follows or card in self._wanted or not _HOSTS[card].isdisjoint(tops)

    def play(self) -> bool:
        """Play to the end, and say whether it was a win."""
        last_busy_pass = self.pass_number
        while min(self._wanted) < 52:
            choices = self._choices()
            if self._habit:
                choices = [choice for choice in choices if self._habit(self, choice)]
            if choices:
                last_busy_pass = self.pass_number
            can_turn = self.stock or (self._piles[WASTE] and self.pass_number != self._rules.passes)
            if can_turn:
                choices = [c for c in choices if self._random.random() >= self._overlooking]
            if choices:
                self._move(*choices[int(self._random.random() * len(choices))])
            elif can_turn and self.pass_number <= last_busy_pass + IDLE_PASSES:
                self._turn()
            else:
                return False
            self._settle()
        return True

    def _choices(self) -> list[Option]:
        """For each pile, its move home if it has one, or else its moves to the tableau."""
        piles, found = self._piles, []
        tops = {piles[name][-1]: name for name in TABLEAU if piles[name]}
        for source, cards in piles.items():
            if not cards:
                continue
            if cards[-1] in self._wanted:
                found.append((source, HOME))
                continue
            hosts = _HOSTS[cards[0] if source in TABLEAU else cards[-1]]
            if not hosts.isdisjoint(tops):
                found += [(source, name) for top, name in tops.items() if top in hosts]
            elif source == WASTE and len(tops) < 4:
                found.append((WASTE, self._space()))
        return found

    def _space(self) -> str:
        return next(name for name in TABLEAU if not self._piles[name])

    def _move(self, source: str, target: str) -> None:
        cards = self._piles[source]
        count = len(cards) if source in TABLEAU and target != HOME else 1
        if target == HOME:
            self._send_home(cards)
        else:
            self._piles[target] += cards[-count:]
            del cards[-count:]
        self._played.append((source, target, count))

    def _send_home(self, cards: list[int]) -> None:
        card = cards.pop()
        self._wanted ^= {card, card + 4}

    def _turn(self) -> None:
        waste = self._piles[WASTE]
        if self.stock:
            count = self._rules.cards_per_turn(self.pass_number)
            waste += self.stock[: -count - 1 : -1]
            del self.stock[-count:]
        else:
            self.stock = waste[::-1]
            waste.clear()
            self.pass_number += 1
        self._played.append(None)

    def _settle(self) -> None:
        reserve, waste, *tableau = self._piles.values()
        while True:
            if reserve and reserve[-1] < 4:
                self._send_home(reserve)
            elif waste and waste[-1] < 4:
                self._send_home(waste)
            elif reserve and [] in tableau:
                self._piles[self._space()].append(reserve.pop())
            elif waste and [] in tableau and self._rules.spaces == "forced":
                self._piles[self._space()].append(waste.pop())
            else:
                return
