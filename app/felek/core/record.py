"""The record of a game: how it began and what has happened. Everything else is derived."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from felek.core.chance import UNNUMBERED, check_game_number
from felek.core.game import Game, Move
from felek.core.lineup import Lineup
from felek.core.seat import Seat

GameT = TypeVar("GameT", bound=Game[Any], covariant=True)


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
    def table(self) -> str:
        """The table of the window at which this game is played, as the catalog names it."""
        return self.game

    @property
    def variant(self) -> str:
        """Games of the same table and variant share their statistics."""
        return ""

    @property
    def people(self) -> list[int]:
        """The seats that people sit in."""
        return [place for place, seat in enumerate(self.seats) if seat.is_human]

    @property
    def playable(self) -> bool:
        """Whether all its players are here, so that a table can play it."""
        return True

    @property
    def lineup(self) -> Lineup:
        """What a table deals to get more games like this one."""
        names = tuple(self.seats[seat].name for seat in self.people)
        return Lineup(self.variant, names if len(names) > 1 else ())

    @property
    def keeps_secrets(self) -> bool:
        """Whether the people at the screen must not see each other's cards."""
        return False

    @property
    def is_exercise(self) -> bool:
        """An exercise, such as a puzzle, stays out of the statistics."""
        return False

    @property
    def games_before(self) -> int | None:
        """In a match, how many of its games came before this one."""
        return None

    def sequel(self, game: Game[Any]) -> Self | None:
        """The next game of a match, once `game` is over and if the match is not."""
        return None

    def achievement(self, game: Game[Any]) -> str | None:
        """A keyword for what the player has achieved, such as beating an opponent in a match."""
        return None

    def result_before_help(self, moves: tuple[Move, ...]) -> "Record[GameT] | None":
        """The finished game that a player keeps when they take help after these moves, if any."""
        return None

    def naming(self, name: str) -> Self:
        """The same setup, with the person at the table called `name` if there is only one."""
        if len(self.people) > 1:
            return self
        seats = tuple(replace(seat, name=name) if seat.is_human else seat for seat in self.seats)
        return replace(self, seats=seats)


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
        return not self.moves and self.setup.number == UNNUMBERED and bool(self.setup.lineup.rules)

    def can_continue(self) -> bool:
        return self.setup.playable and not self.replay().over
