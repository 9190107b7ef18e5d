"""The exact odds of a duel before the cards are dealt."""

from collections.abc import Sequence
from fractions import Fraction

from felek.core.game import Outcome
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.analysis.position import deals
from felek.duel.analysis.prospects import Prospects
from felek.duel.analysis.solver import CERTAIN, value
from felek.duel.analysis.strategies import STRATEGIES
from felek.duel.rules import Rules


def duel_odds(rules: Rules, kinds: Sequence[Kind]) -> Prospects:
    """For the first of two players, from the same chain that a simulation samples.

    Random players ignore what they see, so the rules only decide who may sit down.
    """
    # The chain needs NumPy, which is slow to load.
    from felek.duel.analysis.duel_chain import duel_chain

    rules.check(kinds)
    if not set(kinds) <= set(STRATEGIES):
        raise Refusal(phrase("Only computer players have exact odds."))
    chances = duel_chain(*kinds).fractions
    outcomes = Outcome.WIN, Outcome.DRAW, Outcome.LOSS
    return Prospects(*(chances.get(outcome, Fraction()) for outcome in outcomes))


def first_leader_edge() -> Fraction:
    """P(win) − P(loss) for the player who wins the coin toss, when both are perfect."""
    values = [value(deal) for deal in deals()]
    return Fraction(sum(values), CERTAIN * len(values))
