"""The cards among which each built-in computer picks, in any position."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter

from felek.core.seat import Kind
from felek.duel.analysis.position import Damages, Position
from felek.duel.analysis.solver import best_cards
from felek.duel.players import ThriftyPlayer
from felek.duel.pokemon import PokemonType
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
