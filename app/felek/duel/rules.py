"""The two sets of rules by which a duel can be played."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from felek.core.chance import Chance
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame
from felek.duel.players import Player
from felek.duel.round import SEATS
from felek.duel.tactical import TacticalDuel


class Rules(StrEnum):
    CLASSIC = "classic"
    TACTICAL = "tactical"

    def allow(self, *kinds: Kind) -> bool:
        """The classic duel is pure luck, so it has no place for a player who thinks."""
        return self is Rules.TACTICAL or {Kind.THRIFTY, Kind.PERFECT}.isdisjoint(kinds)

    def check(self, kinds: Iterable[Kind]) -> None:
        if not self.allow(*kinds):
            raise Refusal(phrase("Only the tactical rules have a thrifty or a perfect player."))

    def first_leader(self, number: int) -> int:
        return Chance(number, "lead").choice(SEATS) if self is Rules.TACTICAL else 0

    def duel(
        self, number: int, players: Sequence[Player], deck: PokemonDeck, first: int
    ) -> DuelGame:
        if self is Rules.TACTICAL:
            return TacticalDuel(number, players, deck, first)
        return DuelGame(number, players, deck)
