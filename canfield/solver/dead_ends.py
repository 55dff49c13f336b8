"""The shortcut of dropping a state that is lost even in the relaxation.

This part says which cards of the talon the relaxation may have. If with those it cannot clear the
reserve, or the waste in a last pass, no real line can.

Each way of turning the stock names the rules that it assumes. Proof: docs/solver.md#dead-ends
"""

from collections.abc import Sequence

from .batch import Batch, Lanes
from .encoding import State
from .move_generator import MoveGenerator
from .relaxation import Relaxation


def dead_ends(generator: MoveGenerator, states: Sequence[State]) -> list[bool]:
    """For each state, True only if it cannot be won. False says nothing."""
    if not states:
        return []
    rules, batch = generator.rules, Batch(generator, states)
    dead = 0
    if rules.draws == (3,):
        dead = _stuck_in_threes(Relaxation(batch, back=rules.back), batch)
    elif rules.passes is None:
        dead = _stuck_with_every_card(Relaxation(batch, back=rules.back), batch)
    if rules.passes is not None:
        dead |= _stuck_after_passes(Relaxation(batch, back=rules.back), batch, rules.passes)
    return batch.flags(dead)


def _stuck_with_every_card(relaxation: Relaxation, batch: Batch) -> Lanes:
    """Have the whole talon at hand, which is sound under any rules."""
    relaxation.hand_over(batch.talon)
    relaxation.play_reserve()
    return relaxation.unfinished


def _stuck_in_threes(relaxation: Relaxation, batch: Batch) -> Lanes:
    """Go round and round the stock, taking every card that might come up. Assumes `draws=3`."""
    while relaxation.unfinished:
        relaxation.hand_over(_within_reach(relaxation, batch))
        if not relaxation.play_reserve():
            break
    return relaxation.unfinished


def _within_reach(relaxation: Relaxation, batch: Batch) -> dict[int, Lanes]:
    """The cards that can top the waste, if only those played so far may be taken from it."""
    taken = {card: lanes & relaxation.played(card) for card, lanes in batch.talon.items()}
    reach = {}
    # A card comes up when the one after it is taken, and the last card always does.
    uncovered = batch.everyone
    for card, lanes in reversed(batch.talon.items()):
        reach[card] = batch.comes_up[card] | uncovered & lanes
        uncovered = uncovered & ~lanes | taken[card]
    # Each card taken from before it shifts it one place in its packet for the passes to come.
    # `first` to `third` say which place it has now, and `taken_2` where at least two are taken.
    first, second, third = batch.everyone, 0, 0
    taken_1 = taken_2 = 0
    for card, lanes in batch.talon.items():
        reach[card] |= lanes & (third | first & taken_1 | taken_2)
        taken_2 |= taken_1 & taken[card]
        taken_1 |= taken[card]
        first, second, third = (
            first ^ (first ^ third) & lanes,
            second ^ (second ^ first) & lanes,
            third ^ (third ^ second) & lanes,
        )
    return reach


def _stuck_after_passes(relaxation: Relaxation, batch: Batch, passes: int) -> Lanes:
    """Finish the present pass in its packets, and turn the rest card by card. Assumes a limit."""
    in_pass = batch.in_pass()
    begun = 0
    for number in range(min(in_pass), passes):
        _go_through(relaxation, batch, in_pass.get(number, 0), begun & relaxation.unfinished)
        begun |= in_pass.get(number, 0)
    waste = _go_through(relaxation, batch, in_pass.get(passes, 0), begun & relaxation.unfinished)
    return relaxation.unfinished | relaxation.stuck_in(waste)


def _go_through(
    relaxation: Relaxation, batch: Batch, in_packets: Lanes, card_by_card: Lanes
) -> dict[int, Lanes]:
    """Make one pass, each lane until its reserve is clear. Returns the waste, top card first."""
    turning = in_packets | card_by_card
    turned: list[tuple[int, Lanes]] = []
    for card, lanes in batch.talon.items():
        lanes &= turning
        turned.append((card, lanes))
        stopping = lanes & (batch.comes_up[card] | card_by_card)
        while digging := stopping & relaxation.unfinished:
            _play_waste(relaxation, turned, digging)
            if not relaxation.play_reserve():
                break
        turning &= ~stopping | relaxation.unfinished
    finished = ~relaxation.unfinished
    return {card: lanes & finished & ~relaxation.played(card) for card, lanes in reversed(turned)}


def _play_waste(relaxation: Relaxation, waste: list[tuple[int, Lanes]], digging: Lanes) -> None:
    """Offer each card from the top down, in each lane as far as one that cannot be played."""
    for card, lanes in reversed(waste):
        if on_top := lanes & digging:
            digging ^= on_top ^ on_top & relaxation.offer(card, on_top)
            if not digging:
                return
