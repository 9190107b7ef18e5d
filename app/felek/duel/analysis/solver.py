"""The exact worth of a tactical position when both players are perfect.

A value is P(win) − P(loss) for the first seat, counted in parts of `CERTAIN`.
"""

from functools import cache
from math import factorial, lcm

from felek.core.game import Outcome
from felek.duel.analysis.position import DECK_LIMIT, Position
from felek.duel.round import HAND_SIZE, higher

# Every chance in a duel is a whole number of these parts: it comes from the order of the pile,
# and from one even pick within a hand for each card. Whole numbers are far faster than fractions.
CERTAIN: int = factorial(DECK_LIMIT - 2 * HAND_SIZE) * lcm(*range(1, HAND_SIZE + 1)) ** DECK_LIMIT


@cache
def value(position: Position) -> int:
    if position.decided:
        return CERTAIN * Outcome.of(0, higher(position.margin, 0)).sign
    if position.drawing:
        return sum(map(value, draws := position.draws())) // len(draws)
    best_of = min if position.to_move else max
    return best_of([card_value(position, card) for card in position.hand])


def card_value(position: Position, card: int) -> int:
    """The value of playing `card` now, and perfectly from then on."""
    return value(position.after(card))


def best_cards(position: Position) -> list[int]:
    """Every card of the hand that no other card betters."""
    best = value(position)
    return [card for card in position.hand if card_value(position, card) == best]
