"""How a duel begins: who plays, and the order of the deck."""

from dataclasses import dataclass
from typing import Self

from felek.core.chance import Chance
from felek.core.record import Setup
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat, names_of
from felek.core.text import phrase
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame
from felek.duel.players import ComputerPlayer, HumanPlayer, Player
from felek.duel.species import SPECIES

AGAINST_COMPUTER = (Seat(Kind.HUMAN), Seat(Kind.RANDOM))
TWO_COMPUTERS = (Seat(Kind.RANDOM), Seat(Kind.RANDOM))

_PLAYER_CLASSES: dict[Kind, type[Player]] = {Kind.HUMAN: HumanPlayer, Kind.RANDOM: ComputerPlayer}
_SPECIES_BY_NAME = {species().name: species for species in SPECIES}


@dataclass(frozen=True)
class DuelSetup(Setup[DuelGame]):
    """`deck` names the cards from the top: two hands of three, then the pile."""

    deck: tuple[str, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        if sorted(self.deck) != sorted(_SPECIES_BY_NAME):
            raise Refusal(phrase("A deck holds each of the ten cards once."))

    @classmethod
    def shuffled(cls, number: int, seats: tuple[Seat, ...] = AGAINST_COMPUTER) -> Self:
        deck = PokemonDeck()
        deck.shuffle(Chance(number, "deal"))
        return cls(number, seats, tuple(card.name for card in deck.cards))

    def start(self) -> DuelGame:
        names = names_of(self.seats)
        players = [
            _PLAYER_CLASSES[seat.kind](id=place + 1, name=names[place])
            for place, seat in enumerate(self.seats)
        ]
        deck = PokemonDeck(_SPECIES_BY_NAME[name]() for name in self.deck)
        return DuelGame(self.number, players, deck)
