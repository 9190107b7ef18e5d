"""How a duel begins: who plays, under which rules, and the order of the deck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple, Self

from felek.core.chance import GAME_NUMBERS, Chance
from felek.core.game import Game, Move, Outcome
from felek.core.lineup import Lineup
from felek.core.record import Record, Setup
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat, names_of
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

    def deal(self, number: int, names: Sequence[str] = (), length: int = 1) -> "DuelSetup":
        """A single duel, or the first of a match. Two people, and player files, have `names`."""
        named = zip((self.first, self.second), names or ("", ""), strict=True)
        seats = tuple(Seat(kind, name, visited=kind is Kind.CUSTOM) for kind, name in named)
        setup = DuelSetup.shuffled(number, seats, self.rules)
        return setup.in_match(Match(length)) if length > 1 else setup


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
        """Its number follows from this one's, so that it cannot be dealt again."""
        if not game.over or not (match := self.match_after(game)) or match.over:
            return None
        number = Chance(self.number, "sequel").choice(GAME_NUMBERS)
        first = other(self.first) if self.rules is Rules.TACTICAL else 0
        return replace(self, number=number, first=first).in_match(match)

    def achievement(self, game: Game[Any]) -> str | None:
        if len(self.people) != 1:
            return None
        [person], match = self.people, self.match_after(game)
        if self.is_exercise and game.standings()[person].outcome is Outcome.WIN:
            return f"puzzle {self.number}"
        won = match and match.winner == person
        return f"match {self.seats[other(person)].kind}" if won else None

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
    def lineup(self) -> Lineup:
        lineup = super().lineup._replace(length=self.match.length if self.match else 1)
        own = tuple(seat.name if seat.kind is Kind.CUSTOM else "" for seat in self.seats)
        return lineup._replace(names=own) if any(own) else lineup

    @property
    def table(self) -> str:
        return "puzzle" if self.is_exercise else Variant.parse(self.variant).table

    @property
    def variant(self) -> str:
        return str(Variant(self.rules, *(seat.kind for seat in self.seats)))

    @property
    def playable(self) -> bool:
        return all(s.kind is not Kind.CUSTOM or s.visited for s in self.seats)


def shuffle_for(number: int, deck: PokemonDeck, attempt: int = 0) -> PokemonDeck:
    deck.shuffle(Chance(number, "deal", attempt))
    return deck


def from_the_deal(record: Record[DuelGame]) -> Record[DuelGame]:
    """The same duel, with a puzzle's given moves as moves like any other."""
    setup = record.setup
    assert isinstance(setup, DuelSetup)
    return Record(replace(setup, given=None), (*(setup.given or ()), *record.moves))
