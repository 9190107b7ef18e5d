"""The exact odds of a duel before the cards are dealt."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from operator import attrgetter

from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.analysis.position import Damages, Position, check_size, damages
from felek.duel.analysis.prospects import Prospects, forecast
from felek.duel.analysis.solver import best_cards
from felek.duel.deck import PokemonDeck
from felek.duel.players import ThriftyPlayer
from felek.duel.pokemon import PokemonType
from felek.duel.round import HAND_SIZE
from felek.duel.rules import Rules
from felek.duel.species import Pikachu
from felek.duel.view import DuelView, Face


def thrifty_cards(position: Position) -> list[int]:
    return [_ask_thrifty(position.hand, position.led)]


@cache
def _ask_thrifty(hand: Damages, led: int | None) -> int:
    """The real player is asked, with stand-in cards, so that its rule is written only once."""
    player, cards = ThriftyPlayer(), [Pikachu(damage=damage) for damage in hand]
    player.hand, face = cards, None if led is None else Face("", PokemonType.NORMAL, led)
    chosen = player.choose_card(DuelView((), (), (), (), frozenset(), 0, led=face))
    assert chosen
    return chosen.show_damage()


STRATEGIES: dict[Kind, Callable[[Position], Sequence[int]]] = {
    Kind.RANDOM: attrgetter("hand"),
    Kind.THRIFTY: thrifty_cards,
    Kind.PERFECT: best_cards,
}


def duel_odds(rules: Rules, kinds: Sequence[Kind]) -> Prospects:
    """For the first of two players, averaged over every deal and the coin toss.

    Random players ignore what they see, so the rules only decide who may sit down.
    """
    rules.check(kinds)
    if not set(kinds) <= set(STRATEGIES):
        raise Refusal(phrase("Only computer players have exact odds."))
    leading, following = first_leader_odds(*kinds), first_leader_odds(*reversed(kinds))
    return Prospects(
        win=(leading.win + following.loss) / 2,
        draw=(leading.draw + following.draw) / 2,
        loss=(leading.loss + following.win) / 2,
    )


@cache
def first_leader_odds(leader: Kind, follower: Kind) -> Prospects:
    """For the player who wins the coin toss."""
    strategies = STRATEGIES[leader], STRATEGIES[follower]
    odds = Prospects.of(0, [forecast(deal, strategies) for deal in deals()])
    # The answer is kept, so the tens of megabytes of working can go.
    forecast.cache_clear()
    return odds


def deals() -> Iterator[Position]:
    """Every opening position, each as likely as the others."""
    deck = [Face.of(card) for card in PokemonDeck().cards]
    check_size(len(deck))
    for first in combinations(deck, HAND_SIZE):
        rest = [card for card in deck if card not in first]
        for second in combinations(rest, HAND_SIZE):
            pile = [card for card in rest if card not in second]
            yield Position(damages(first), damages(second), damages(pile))
