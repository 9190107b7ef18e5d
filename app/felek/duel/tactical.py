"""The tactical rules: open hands, a lead and an answer."""

from collections.abc import Collection, Sequence

from felek.core.game import Viewer
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame
from felek.duel.players import Player
from felek.duel.pokemon import Pokemon
from felek.duel.round import SEATS, next_leader, other
from felek.duel.view import Face


class TacticalDuel(DuelGame):
    """A duel in which both hands are face up, one player leads a card and the other answers it.

    It inherits dealing and scoring from `DuelGame`, and overrides only who sees what and who
    moves when. The player in seat `first` leads the first round, and then they take turns.
    """

    def __init__(
        self, number: int, players: Sequence[Player], deck: PokemonDeck, first: int = 0
    ) -> None:
        super().__init__(number, players, deck)
        self._leader = first

    @property
    def to_move(self) -> tuple[int, ...]:
        if self.over:
            return ()
        return (other(self._leader) if self._laid else self._leader,)

    def _decide_round(self, *cards: Pokemon) -> None:
        super()._decide_round(*cards)
        self._leader = next_leader(self._leader)

    def _face_up_for(self, viewer: Viewer) -> Collection[int]:
        return SEATS

    def _lead(self) -> tuple[int | None, Face | None]:
        card = self._laid.get(self._leader)
        return None if self.over else self._leader, self._faces[card] if card else None
