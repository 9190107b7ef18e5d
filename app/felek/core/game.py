"""What every game must be able to do."""

from abc import ABC, abstractmethod
from enum import Enum, StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

ViewT = TypeVar("ViewT", covariant=True)


class Move:
    """Something that happened in a game, with the chance that fell in it."""


class Onlooker(Enum):
    """Someone without a seat. A spectator sees what is public, and Reveal sees everything."""

    SPECTATOR = auto()
    REVEAL = auto()


# Whoever looks at a game: the number of a seat, counted from 0, or an onlooker.
Viewer = int | Onlooker


class Outcome(StrEnum):
    """How a game ended for one player. Only earlier releases stored a forfeit."""

    WIN = auto()
    DRAW = auto()
    LOSS = auto()
    STOPPED = auto()
    BANKRUPT = auto()
    FINISHED = auto()  # Of a game that nobody wins or loses.
    FORFEIT = auto()

    @staticmethod
    def of(seat: int, winner: int | None) -> "Outcome":
        """How a game ended for `seat`, if the seat `winner` won it. With no winner it is a draw."""
        if winner is None:
            return Outcome.DRAW
        return Outcome.WIN if seat == winner else Outcome.LOSS

    @property
    def sign(self) -> int:
        """1 for a win, -1 for a loss, and otherwise 0."""
        return (self is Outcome.WIN) - (self is Outcome.LOSS)


class Standing(NamedTuple):
    """One player's score, and their outcome once the game is over.

    A score that was not `earned` by playing is left out of the best scores.
    """

    score: int
    outcome: Outcome | None = None
    earned: bool = True


class Game(ABC, Generic[ViewT]):
    """The rules and the true state, hidden parts included. Only `apply` changes it."""

    @property
    @abstractmethod
    def to_move(self) -> tuple[int, ...]:
        """The seats that the game is waiting for."""

    @property
    def over(self) -> bool:
        return not self.to_move

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Make the move, or raise `Refusal` and change nothing."""

    @abstractmethod
    def view(self, viewer: Viewer = Onlooker.SPECTATOR) -> ViewT:
        """A frozen picture of the game. What `viewer` may not see is absent from it."""

    @abstractmethod
    def standings(self) -> tuple[Standing, ...]:
        """One for each seat."""

    def waits_for_user(self) -> bool:
        """False while a computer player is to move without being told to."""
        return True

    def next_move(self) -> Move | None:
        """Ask the player whose turn it is for a move. None means that they are undecided."""
        return None

    def closing_move(self) -> Move | None:
        """The move that ends a game which is already decided. No player is asked for it."""
        return None
