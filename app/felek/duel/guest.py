"""A seat for someone's own `Player` subclass."""

from collections.abc import Callable
from copy import copy

from felek.core.chance import Chance
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.players import Player
from felek.duel.pokemon import Pokemon
from felek.duel.view import DuelView


class WrongChoice(Refusal):
    """A guest gave `choice`, which is not a card of its hand."""

    choice: object = None


class GuestPlayer(Player):
    """Holds the real hand and score, and lets a guest choose from copies of them.

    So nothing that the guest does to itself or its cards reaches the game. `invite` builds the
    guest when it is first asked for a card; without one, the seat never chooses.
    """

    def __init__(
        self,
        id: int = 2,
        name: str = "Guest",
        score: int = 0,
        invite: Callable[[], Player] | None = None,
    ) -> None:
        super().__init__(id, name, score)
        self._invite = invite
        self._guest: Player | None = None
        self._copies: dict[Pokemon, Pokemon] = {}

    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """The card whose copy the guest picks. Turkish: `kartSec`."""
        if self._invite is None or not self.hand:
            return None
        try:
            self._guest = guest = self._guest or self._invite()
            guest.hand, guest.score = self._copy_hand(), self.score
            choice = guest.choose_card(view, chance)
        except Exception as error:
            raise Refusal(f"{self.name}: {type(error).__name__}: {error}") from error
        for card in self.hand:
            if self._copies[card] is choice:
                return card
        reason = phrase("{name}.choose_card() must give a card of the hand, not {value}")
        refusal = WrongChoice(reason.format(name=self.name, value=repr(choice)))
        refusal.choice = choice
        raise refusal

    def _copy_hand(self) -> list[Pokemon]:
        """A card keeps its copy from round to round, so that a guest can remember it."""
        for card in self.hand:
            if card not in self._copies:
                self._copies[card] = copy(card)
        for card, duplicate in self._copies.items():
            duplicate.__dict__ = dict(vars(card))
        return [self._copies[card] for card in self.hand]
