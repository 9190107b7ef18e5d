"""How a duel begins: who plays, and the order of the deck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from felek.core.chance import Chance
from felek.core.record import Setup
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat, names_of
from felek.core.text import phrase
from felek.duel.deck import PokemonDeck
from felek.duel.game import SEATS, DuelGame
from felek.duel.perfect_player import PerfectPlayer
from felek.duel.players import ComputerPlayer, HumanPlayer, Player
from felek.duel.species import SPECIES
from felek.duel.tactical import TacticalDuel

AGAINST_COMPUTER = (Seat(Kind.HUMAN), Seat(Kind.RANDOM))

PLAYER_CLASSES: dict[Kind, type[Player]] = {
    Kind.HUMAN: HumanPlayer,
    Kind.RANDOM: ComputerPlayer,
    Kind.PERFECT: PerfectPlayer,
}
_SPECIES_BY_NAME = {species().name: species for species in SPECIES}


class Rules(StrEnum):
    CLASSIC = "classic"
    TACTICAL = "tactical"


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
        if sorted(self.deck) != sorted(_SPECIES_BY_NAME):
            raise Refusal(phrase("A deck holds each of the ten cards once."))
        check_kinds(self.rules, [seat.kind for seat in self.seats])

    @classmethod
    def shuffled(
        cls, number: int, seats: tuple[Seat, ...] = AGAINST_COMPUTER, rules: Rules = Rules.CLASSIC
    ) -> Self:
        deck = tuple(card.name for card in _shuffled(PokemonDeck(), number).cards)
        return cls(number, seats, deck, rules, _first_leader(number, rules))

    def start(self) -> DuelGame:
        names = names_of(self.seats)
        players = [
            PLAYER_CLASSES[seat.kind](id=place + 1, name=names[place])
            for place, seat in enumerate(self.seats)
        ]
        deck = PokemonDeck(_SPECIES_BY_NAME[name]() for name in self.deck)
        return _new_duel(self.number, players, deck, self.rules, self.first)


def check_kinds(rules: Rules, kinds: Iterable[Kind]) -> None:
    if rules == Rules.CLASSIC and Kind.PERFECT in kinds:
        raise Refusal(phrase("Only the tactical rules have a perfect player."))


def deal_duel(number: int, players: Sequence[Player], rules: Rules, deck: PokemonDeck) -> DuelGame:
    """Game `number` between any two players, from an unshuffled deck and with no record."""
    return _new_duel(number, players, _shuffled(deck, number), rules, _first_leader(number, rules))


def _shuffled(deck: PokemonDeck, number: int) -> PokemonDeck:
    deck.shuffle(Chance(number, "deal"))
    return deck


def _first_leader(number: int, rules: Rules) -> int:
    return Chance(number, "lead").choice(SEATS) if rules is Rules.TACTICAL else 0


def _new_duel(
    number: int, players: Sequence[Player], deck: PokemonDeck, rules: Rules, first: int
) -> DuelGame:
    if rules is Rules.TACTICAL:
        return TacticalDuel(number, players, deck, first)
    return DuelGame(number, players, deck)
