"""A game's own options for the command that opens the window."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace


class Launcher(ABC):
    """Every launch loads each game's subclass, so its module must import little."""

    @abstractmethod
    def add_arguments(self, parser: ArgumentParser) -> None: ...

    @abstractmethod
    def read(self, given: Namespace) -> tuple[str, dict[str, str]] | None:
        """The table to open, and the options for its controller, if this game was asked for.

        Raise `Refusal` if the options do not go together.
        """
