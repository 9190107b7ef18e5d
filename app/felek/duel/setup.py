"""How a duel begins: who plays, under which rules, and the order of the deck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from felek.core.chance import Chance
from felek.core.record import Setup
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat, names_of
from felek.core.text import phrase
from felek.duel.analysis.position import check_size
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame
from felek.duel.players import Player
from felek.duel.roster import player_for
from felek.duel.round import SEATS
from felek.duel.species import CLASSIC_SPECIES, species_by_name
from felek.duel.tactical import TacticalDuel

AGAINST_COMPUTER = (Seat(Kind.HUMAN), Seat(Kind.RANDOM))


class Rules(StrEnum):
    CLASSIC = "classic"
    TACTICAL = "tactical"

    def allow(self, kind: Kind) -> bool:
        """The classic duel is pure luck, so it has no place for a player who thinks."""
        return self is Rules.TACTICAL or kind is not Kind.PERFECT

    def check(self, kinds: Iterable[Kind]) -> None:
        if not all(map(self.allow, kinds)):
            raise Refusal(phrase("Only the tactical rules have a perfect player."))

    def first_leader(self, number: int) -> int:
        return Chance(number, "lead").choice(SEATS) if self is Rules.TACTICAL else 0

    def duel(
        self, number: int, players: Sequence[Player], deck: PokemonDeck, first: int
    ) -> DuelGame:
        if self is Rules.TACTICAL:
            return TacticalDuel(number, players, deck, first)
        return DuelGame(number, players, deck)


class Variant(NamedTuple):
    """A duel apart from its deal. Settings and the history write `tactical human perfect`."""

    rules: Rules
    first: Kind
    second: Kind

    @classmethod
    def parse(cls, text: str) -> Self:
        rules, first, second = text.split()
        return cls(Rules(rules), Kind(first), Kind(second))

    def __str__(self) -> str:
        return " ".join(self)

    @property
    def table(self) -> str:
        return "duel" if Kind.HUMAN in self else "watch"

    def deal(self, number: int) -> "DuelSetup":
        return DuelSetup.shuffled(number, (Seat(self.first), Seat(self.second)), self.rules)


@dataclass(frozen=True)
class DuelSetup(Setup[DuelGame]):
    """`deck` names the cards from the top: two hands of three, then the pile.

    `first` is the seat that leads round one of a tactical duel.
    """

    game = "duel"

    deck: tuple[str, ...]
    rules: Rules = Rules.CLASSIC
    first: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        known = species_by_name()
        held = [known.get(name) for name in self.deck]
        if None in held or len(set(held)) < len(held) or not set(held) >= set(CLASSIC_SPECIES):
            raise Refusal(phrase("A deck holds each of the ten cards once."))
        self.rules.check(seat.kind for seat in self.seats)
        if any(seat.kind is Kind.PERFECT for seat in self.seats):
            check_size(len(self.deck))

    @classmethod
    def shuffled(
        cls, number: int, seats: tuple[Seat, ...] = AGAINST_COMPUTER, rules: Rules = Rules.CLASSIC
    ) -> Self:
        deck = tuple(card.name for card in shuffle_for(number, PokemonDeck()).cards)
        return cls(number, seats, deck, rules, rules.first_leader(number))

    def start(self) -> DuelGame:
        names, species = names_of(self.seats), species_by_name()
        players = [player_for(self.seats[seat], seat + 1, names[seat]) for seat in SEATS]
        deck = PokemonDeck(species[name]() for name in self.deck)
        return self.rules.duel(self.number, players, deck, self.first)

    @property
    def table(self) -> str:
        return Variant.parse(self.variant).table

    @property
    def variant(self) -> str:
        return str(Variant(self.rules, *(seat.kind for seat in self.seats)))

    @property
    def playable(self) -> bool:
        absent = any(seat.kind is Kind.CUSTOM and not seat.own_class for seat in self.seats)
        return super().playable and not absent


def shuffle_for(number: int, deck: PokemonDeck) -> PokemonDeck:
    deck.shuffle(Chance(number, "deal"))
    return deck
