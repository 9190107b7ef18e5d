"""The tactical rules: open hands, a lead and an answer."""

from collections.abc import Sequence

from felek.duel.deck import PokemonDeck
from felek.duel.game import SEATS, DuelGame
from felek.duel.players import Player
from felek.duel.pokemon import Pokemon
from felek.duel.view import DuelView, Face


class TacticalDuel(DuelGame):
    """Changes only who sees what, and when. `first` leads round one; the lead then alternates."""

    def __init__(
        self, number: int, players: Sequence[Player], deck: PokemonDeck, first: int = 0
    ) -> None:
        super().__init__(number, players, deck)
        self._first = first

    @property
    def leader(self) -> int:
        return (self._first + len(self._results)) % len(SEATS)

    def _ask_players(self) -> Sequence[Pokemon | None]:
        if self._ask(self.leader):
            self._ask(1 - self.leader)
        return self._choices

    def _view_for(self, face_up: Sequence[int]) -> DuelView:
        view = super()._view_for(SEATS)
        if self.over:
            return view
        led = self._choices[self.leader]
        return view._replace(leader=self.leader, led=Face.of(led) if led else None)
