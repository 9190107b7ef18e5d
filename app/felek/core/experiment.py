"""What a game offers for studying its chances."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator

from felek.core.report import Report


class Experiment(ABC):
    """A way to play a game without a person, many times over."""

    @property
    @abstractmethod
    def title(self) -> str:
        """What is being measured, in the user's language."""

    @property
    @abstractmethod
    def outcomes(self) -> dict[str, str]:
        """Each way in which a game can end: its keyword, and its name in the user's language."""

    @abstractmethod
    def play(self, numbers: Iterable[int]) -> Iterator[str]:
        """Play each of these games to its end, and give the keyword of its outcome."""

    @abstractmethod
    def exact(self) -> dict[str, float] | None:
        """The true chance of each outcome, where it is known."""


class Study(ABC):
    """A game's part of `felek odds GAME` and `felek simulate GAME`."""

    @abstractmethod
    def add_odds_arguments(self, parser: ArgumentParser) -> None: ...

    @abstractmethod
    def odds(self, arguments: Namespace) -> Report: ...

    @abstractmethod
    def add_experiment_arguments(self, parser: ArgumentParser) -> None: ...

    @abstractmethod
    def experiment(self, arguments: Namespace) -> Experiment: ...
