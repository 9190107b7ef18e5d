"""A stand-in that keeps someone's own `Player` subclass from cheating."""

from collections.abc import Callable, Iterable
from typing import Any

from felek.core.chance import Chance
from felek.core.refusal import Refusal
from felek.duel.players import Player
from felek.duel.pokemon import Pokemon
from felek.duel.view import DuelView, WrongChoice, card_meant


class CopiedHand(list[Pokemon]):
    """A list, which a beginner sorts and pops. It also serves where a tuple of cards would.

    A search keeps its results under keys such as `hand[:i] + hand[i + 1 :]`.
    """

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))

    def __getitem__(self, place: Any) -> Any:
        found = super().__getitem__(place)
        return CopiedHand(found) if isinstance(place, slice) else found

    def __add__(self, cards: Iterable[Any]) -> Any:
        return CopiedHand((*self, *cards))

    def __radd__(self, cards: Iterable[Any]) -> Any:
        return CopiedHand((*cards, *self))


class PlayerProxy(Player):
    """Sits in a duel in place of another player, and lets that player choose its cards.

    The proxy holds the real hand and score, and the other player gets only copies. So nothing
    that it does to itself or to its cards reaches the game. `make_player` builds that player
    when it is first asked for a card. A proxy without one never chooses.
    """

    def __init__(
        self,
        id: int = 2,
        name: str = "Proxy",
        score: int = 0,
        make_player: Callable[[], Player] | None = None,
    ) -> None:
        super().__init__(id, name, score)
        self._make_player = make_player
        self._player: Player | None = None
        self._copies: dict[Pokemon, Pokemon] = {}

    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """Give the card whose copy or face the other player picks."""
        if self._make_player is None or not self.hand:
            return None
        copies = self._copy_hand()
        try:
            self._player = player = self._player or _with_a_list(self._make_player())
            player.hand = copies
            player.score = self.score
            choice = player.choose_card(view, chance)
        except Exception as error:
            raise Refusal(f"{self.name}: {type(error).__name__}: {error}") from error
        for card, duplicate in zip(self.hand, copies, strict=True):
            if duplicate is choice:
                return card
        if shown := card_meant(choice, self.hand):
            return shown
        raise WrongChoice(self.name, choice)

    def _copy_hand(self) -> list[Pokemon]:
        """A card keeps its copy from round to round, so that the player can remember it."""
        copies = [self._copies.get(card) or self._blank_copy(card) for card in self.hand]
        for card, duplicate in self._copies.items():
            duplicate.__dict__ = vars(card).copy()
        return copies

    def _blank_copy(self, card: Pokemon) -> Pokemon:
        """`copy()` would fill it too, which takes a tenth of a whole move."""
        self._copies[card] = duplicate = object.__new__(type(card))
        return duplicate


def _with_a_list(player: Player) -> Player:
    """No game reads this player's hand, so the player may sort and pop it."""
    player._hand = CopiedHand()
    return player
