"""What a game must offer for a match to run it."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from felek.core.inspection import ObjectView

ViewT = TypeVar("ViewT", covariant=True)


class Move:
    """Something that happened in a game, with the chance that fell in it."""


class Game(ABC, Generic[ViewT]):
    """The rules and the true state, hidden parts included."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the game has ended."""

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Make the move, or raise `Refusal` and change nothing."""

    @abstractmethod
    def view(self, reveal: bool = False) -> ViewT:
        """A frozen picture for the screen. What is hidden is absent from it, unless revealed."""

    @abstractmethod
    def objects(self, reveal: bool = False) -> list[ObjectView]:
        """The live objects, for study. Hides what `view` hides."""
