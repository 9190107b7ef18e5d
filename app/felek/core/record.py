"""From the choice of a game to its record: `Options` deal a `Setup`, and moves make it a `Record`.

The record is all that is ever stored. Everything else is derived from it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from felek.core.chance import UNNUMBERED, check_game_number
from felek.core.game import Game, Move
from felek.core.seat import Kind, Seat, naming_one_person, people_among

GameT = TypeVar("GameT", bound=Game[Any], covariant=True)


@dataclass(frozen=True)
class Options(ABC):
    """Who plays, and by which rules. A table deals game after game from one such value.

    Someone who plays alone has no name here: the setting says who that is.
    """

    game: ClassVar[str]

    seats: tuple[Seat, ...]

    @abstractmethod
    def deal(self, number: int) -> "Setup[Any]":
        """The game of this number."""

    @property
    def mode(self) -> str:
        """The page of the window on which such games are played. `felek.games` lists them."""
        return self.game

    @property
    def has_own_rules(self) -> bool:
        """Whether the user has made the rules, as with a wheel of their own."""
        return False

    @property
    def match_length(self) -> int | None:
        """If they deal a match, how many games it can have."""
        return None

    @property
    def friends(self) -> tuple[str, ...]:
        """The names of the people, if several play together."""
        names = tuple(seat.name for seat in self.seats if seat.is_human)
        return names if len(names) > 1 else ()

    def renaming_people(self, rename: Callable[[str], str]) -> Self:
        seats = (replace(s, name=rename(s.name)) if s.is_human else s for s in self.seats)
        return replace(self, seats=tuple(seats))


@dataclass(frozen=True)
class Setup(ABC, Generic[GameT]):
    """All that is settled before the first move. The number supplies the chance to come."""

    game: ClassVar[str]

    number: int
    seats: tuple[Seat, ...]

    def __post_init__(self) -> None:
        check_game_number(self.number)

    @abstractmethod
    def start(self) -> GameT:
        """A new game, before its first move."""

    @property
    @abstractmethod
    def options(self) -> Options:
        """What deals more games like this one."""

    @property
    def mode(self) -> str:
        return self.options.mode

    @property
    def people(self) -> list[int]:
        """The seats that people sit in."""
        return people_among(self.seats)

    @property
    def has_number(self) -> bool:
        """Whether its number means anything. A game that was laid out by hand has none."""
        return True

    @property
    def playable(self) -> bool:
        """Whether all its players are here. A saved game does not bring its player files."""
        return all(seat.kind is not Kind.CUSTOM or seat.file for seat in self.seats)

    @property
    def keeps_secrets(self) -> bool:
        """Whether the people at the screen must not see each other's cards."""
        return False

    @property
    def is_exercise(self) -> bool:
        """An exercise, such as a puzzle, stays out of the statistics."""
        return False

    @property
    def is_draw(self) -> bool:
        """Whether it remembers who has had their turn, as a class list does and a die does not."""
        return False

    @property
    def undo_is_free(self) -> bool:
        """Between people, undo is their own affair. Alone it is help."""
        return len(self.people) > 1

    @property
    def games_before(self) -> int | None:
        """In a match, how many of its games came before this one."""
        return None

    @property
    def match_length(self) -> int | None:
        """In a match, how many games it can have."""
        return None

    def sequel(self, game: Game[Any]) -> Self | None:
        """The next game of a match, once `game` is over and if the match is not."""
        return None

    def is_achieved(self, game: Game[Any]) -> bool:
        """Whether the player has earned a tick, by solving this puzzle or winning this match."""
        return False

    def result_before_help(self, moves: tuple[Move, ...]) -> "Record[GameT] | None":
        """The finished game that a player keeps when they take help after these moves, if any."""
        return None

    def naming(self, name: str) -> Self:
        """The same setup, with the person at the table called `name` if there is only one."""
        return replace(self, seats=naming_one_person(self.seats, name))


class Record(NamedTuple, Generic[GameT]):
    setup: Setup[GameT]
    moves: tuple[Move, ...] = ()

    def replay(self) -> GameT:
        """Build the game that this record describes, checking every move."""
        game = self.setup.start()
        for move in self.moves:
            game.apply(move)
        return game

    @property
    def is_template(self) -> bool:
        """Whether it holds nothing but rules of the user's own, from which to deal games."""
        unplayed = not self.moves and self.setup.number == UNNUMBERED
        return unplayed and self.setup.options.has_own_rules

    def can_continue(self) -> bool:
        return self.setup.playable and not self.replay().over
