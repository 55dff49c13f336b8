"""Why a move is worth making, in a few true words."""

from itertools import accumulate

from ..engine.cards import Card
from ..engine.moves import FOUNDATIONS, HOME, RESERVE, TABLEAU, TURN, WASTE, Move, leading_turns
from ..engine.position import Position, steps
from .plans import Plan
from .view import View

_NEW_CARDS = "cards that you have not seen yet"


def reason_for(view: View, plan: Plan) -> str:
    """What the plan's first move is for. A plan ends at the first unseen card, so names none."""
    position, move = view.position, plan[0]
    if move == TURN:
        return _reason_to_turn(view, plan)
    after = position.play(move)
    if after.is_won:
        return "wins the game"
    if move.source == RESERVE:
        return "frees a reserve card" if len(position.reserve) > 1 else "empties the reserve"
    if move.source in TABLEAU and move.count == len(position.pile(move.source)):
        fillers = position.reserve or position.waste * (position.rules.spaces == "forced")
        return f"opens a space for the {fillers[-1].label}" if fillers else "opens a space"
    if move.source in TABLEAU and move.target != HOME:
        return f"uncovers the {after.pile(move.source)[-1].label}, which can go home"
    if move.target != HOME and (guest := _next_guest(position, plan)):
        return f"makes a place for the {guest.label}"
    if move.target == HOME and (follower := _follower_home(position, plan)):
        return f"lets the {follower.label} go home"
    if move.source == WASTE and after.waste and after.waste[-1] in position.waste[-2:]:
        return f"uncovers the {after.waste[-1].label}"
    return "puts another card home" if move.target == HOME else "gets a card out of the waste"


def _reason_to_turn(view: View, plan: Plan) -> str:
    position = view.position
    turns = leading_turns(plan)
    for _ in range(turns - 1):
        position = position.play(TURN)
    turned, *by_itself = steps(position, TURN)
    card = turned.after.waste[-1]
    if card in view.unseen:
        # Only after an undo are they more than a turn away.
        return f"shows {_NEW_CARDS}" if turns == 1 else f"leads in {turns} turns to {_NEW_CARDS}"
    if by_itself:
        use = "goes home by itself" if by_itself[0].move.target == HOME else "fills the space"
    else:
        use = _use_of_waste_card(plan[turns])
    if turns == 1:
        return f"brings up the {card.label}, which {use}"
    return f"leads in {turns} turns to the {card.label}, which {use}"


def _use_of_waste_card(move: Move) -> str:
    if move.source == WASTE:
        return "can go home" if move.target == HOME else "can go on the tableau"
    if move.source in FOUNDATIONS:
        return "can go on a card taken back"
    return "can fill a space that you then open"


def _cards_moved(position: Position, plan: Plan) -> list[tuple[Card, Move, Position]]:
    """For each move of the plan but its turns: the card, the move and the position before it."""
    return [
        (before.pile(move.source)[-move.count], move, before)
        for move, before in zip(
            plan, accumulate(plan, Position.play, initial=position), strict=False
        )
        if move != TURN
    ]


def _next_guest(position: Position, plan: Plan) -> Card | None:
    """The card that the plan goes on to put on the one that it moves first."""
    (host, _, _), *later = _cards_moved(position, plan)
    for card, move, before in later:
        if move.target != HOME and before.pile(move.target)[-1:] == (host,):
            return card
    return None


def _follower_home(position: Position, plan: Plan) -> Card | None:
    """The next card of the same suit, if the plan goes on to send it home."""
    (first, _, _), *later = _cards_moved(position, plan)
    follower = Card.of(first.rank + 1, first.suit)
    goes = any(card == follower and move.target == HOME for card, move, _ in later)
    return follower if goes else None
