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

    def naming(self, name: str) -> Self:
        """The same setup, with the person at the table called `name`."""
        seats = tuple(replace(seat, name=name) if seat.is_human else seat for seat in self.seats)
        return replace(self, seats=seats)

    @abstractmethod
    def start(self) -> GameT:
        """A new game, before its first move."""


class Record(NamedTuple, Generic[GameT]):
    setup: Setup[GameT]
    moves: tuple[Move, ...] = ()

    def replay(self) -> GameT:
        """Build the game that this record describes, checking every move."""
        game = self.setup.start()
        for move in self.moves:
            game.apply(move)
        return game
