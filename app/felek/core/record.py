"""The record of a game: how it began and what has happened. Everything else is derived."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from felek.core.chance import check_game_number
from felek.core.game import Game, Move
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
        """Whether a table can play it. A table has room for one person."""
        return len(self.people) <= 1

    def wind_up(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """The moves that count when a player walks away. If they end no game, it is forfeited."""
        return moves

    def naming(self, name: str) -> Self:
        """The same setup, with the person at the table called `name`."""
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

    def can_continue(self) -> bool:
        return self.setup.playable and not self.replay().over
