"""How a duel begins: who plays, under which rules, and the order of the deck."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Self

from felek.core.chance import GAME_NUMBERS, UNNUMBERED, Chance
from felek.core.game import Game, Move, Outcome
from felek.core.record import Options, Record, Setup
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat, names_of, naming_one_person, people_among
from felek.core.text import phrase
from felek.duel.analysis.even_deals import is_even
from felek.duel.analysis.position import Position, check_size, damages
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame
from felek.duel.match import Match
from felek.duel.roster import player_for
from felek.duel.round import SEATS, other
from felek.duel.rules import Rules
from felek.duel.species import CLASSIC_SPECIES, species_by_name
from felek.duel.view import Face

AGAINST_COMPUTER = (Seat(Kind.HUMAN), Seat(Kind.RANDOM))
TWO_COMPUTERS = (Seat(Kind.RANDOM), Seat(Kind.RANDOM))


@dataclass(frozen=True)
class DuelOptions(Options):
    """With `best_of` above 1, they deal the first duel of a match."""

    game = "duel"

    seats: tuple[Seat, ...] = AGAINST_COMPUTER
    rules: Rules = Rules.CLASSIC
    best_of: int = 1

    def __post_init__(self) -> None:
        self.rules.check(seat.kind for seat in self.seats)

    def deal(self, number: int) -> "DuelSetup":
        setup = DuelSetup.shuffled(number, self.seats, self.rules)
        return setup.in_match(Match(self.best_of)) if self.best_of > 1 else setup

    @property
    def mode(self) -> str:
        return "duel" if people_among(self.seats) else "watch"

    @property
    def match_length(self) -> int | None:
        return self.best_of if self.best_of > 1 else None

    @classmethod
    def tactical(cls, opponent: Kind = Kind.RANDOM, best_of: int = 1) -> Self:
        """One person against a computer, under the tactical rules."""
        return cls((Seat(Kind.HUMAN), Seat(opponent)), Rules.TACTICAL, best_of)


@dataclass(frozen=True)
class DuelSetup(Setup[DuelGame]):
    """`deck` names the cards from the top: two hands of three, then the pile.

    `first` is the seat that leads round one of a tactical duel. A duel of a match has its `match`,
    and a puzzle has moves that are `given` before the player sits down.
    """

    game = "duel"

    deck: tuple[str, ...]
    rules: Rules = Rules.CLASSIC
    first: int = 0
    match: Match | None = None
    given: tuple[Move, ...] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        known = species_by_name()
        held = [known.get(name) for name in self.deck]
        if None in held or len(set(held)) < len(held) or not set(held) >= set(CLASSIC_SPECIES):
            raise Refusal(phrase("A deck holds each of the ten cards once."))
        self.rules.check(seat.kind for seat in self.seats)
        if any(seat.kind is Kind.PERFECT for seat in self.seats):
            check_size(len(self.deck))
        if self.match:
            self.match.check()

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
        game = self.rules.duel(self.number, players, deck, self.first)
        for move in self.given or ():
            game.apply(move)
        return game

    def in_match(self, match: Match) -> Self:
        """As a duel of a match. A tactical one is shuffled until its deal is even."""
        for attempt in count():
            deck = shuffle_for(self.number, PokemonDeck(), attempt)
            names = tuple(card.name for card in deck.cards)
            parts = deck.deal(), deck.deal(), deck.cards
            first, second, pile = (damages(map(Face.of, part)) for part in parts)
            deal = Position(second, first, pile) if self.first else Position(first, second, pile)
            if self.rules is Rules.CLASSIC or is_even(deal):
                break
        return replace(self, deck=names, match=match)

    def match_after(self, game: Game[Any]) -> Match | None:
        """The match as it stands, with this duel if that is over."""
        return self.match.after(game.view().winner) if self.match and game.over else self.match

    def sequel(self, game: Game[Any]) -> Self | None:
        """The next duel's number follows from this one's, so nobody can ask for another deal."""
        if not game.over or not (match := self.match_after(game)) or match.over:
            return None
        number = Chance(self.number, "sequel").choice(GAME_NUMBERS)
        first = other(self.first) if self.rules is Rules.TACTICAL else 0
        return replace(self, number=number, first=first).in_match(match)

    def is_achieved(self, game: Game[Any]) -> bool:
        if len(self.people) != 1:
            return False
        [person], match = self.people, self.match_after(game)
        if self.is_exercise:
            return game.standings()[person].outcome is Outcome.WIN
        return match is not None and match.winner == person

    @property
    def has_number(self) -> bool:
        if self.number != UNNUMBERED or self.match or self.is_exercise:
            return True
        return self.deck == self.shuffled(self.number).deck

    @property
    def keeps_secrets(self) -> bool:
        return self.rules is Rules.CLASSIC and len(self.people) > 1

    @property
    def is_exercise(self) -> bool:
        return self.given is not None

    @property
    def games_before(self) -> int | None:
        return len(self.match.winners) if self.match else None

    @property
    def match_length(self) -> int | None:
        return self.match.length if self.match else None

    @property
    def options(self) -> DuelOptions:
        return DuelOptions(naming_one_person(self.seats, ""), self.rules, self.match_length or 1)

    @property
    def mode(self) -> str:
        return "puzzle" if self.is_exercise else self.options.mode


def shuffle_for(number: int, deck: PokemonDeck, attempt: int = 0) -> PokemonDeck:
    deck.shuffle(Chance(number, "deal", attempt))
    return deck


def from_the_deal(record: Record[DuelGame]) -> Record[DuelGame]:
    """The same duel, with a puzzle's given moves as moves like any other."""
    setup = record.setup
    assert isinstance(setup, DuelSetup)
    return Record(replace(setup, given=None), (*(setup.given or ()), *record.moves))
