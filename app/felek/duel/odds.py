"""The exact odds of a duel before the cards are dealt."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.deck import HAND_SIZE
from felek.duel.position import Damages, Position, damages
from felek.duel.prospects import Prospects, Strategy, forecast
from felek.duel.setup import Rules, check_kinds
from felek.duel.solver import best_cards
from felek.duel.view import FACES


def _any_card(position: Position) -> Damages:
    return position.hand


_STRATEGIES: dict[Kind, Strategy] = {Kind.RANDOM: _any_card, Kind.PERFECT: best_cards}


def duel_odds(rules: Rules, kinds: Sequence[Kind]) -> Prospects:
    """For the first of two players, averaged over every deal and the coin toss.

    Random players ignore what they see, so the rules only decide who may sit down.
    """
    check_kinds(rules, kinds)
    if Kind.HUMAN in kinds:
        raise Refusal(phrase("Only computer players have exact odds."))
    first, second = (_STRATEGIES[kind] for kind in kinds)
    leading, following = _leader_odds(first, second), _leader_odds(second, first)
    return Prospects(
        win=(leading.win + following.loss) / 2,
        draw=(leading.draw + following.draw) / 2,
        loss=(leading.loss + following.win) / 2,
    )


def first_leader_odds() -> Prospects:
    """For the one of two perfect players who wins the coin toss."""
    return _leader_odds(best_cards, best_cards)


@cache
def _leader_odds(leader: Strategy, follower: Strategy) -> Prospects:
    odds = Prospects.of(*(forecast(deal, leader, follower) for deal in deals()))
    # The answer is kept, so the tens of megabytes of working can go.
    forecast.cache_clear()
    return odds


def deals() -> Iterator[Position]:
    """Every opening position, each as likely as the others."""
    for hand in combinations(FACES, HAND_SIZE):
        rest = [card for card in FACES if card not in hand]
        for other in combinations(rest, HAND_SIZE):
            pile = [card for card in rest if card not in other]
            yield Position(damages(hand), damages(other), damages(pile))
