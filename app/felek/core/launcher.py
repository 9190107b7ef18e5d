"""A game's own options for the command that opens the window."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from typing import Any

# As the `type` of an option, it has the command read the file that is named, and give its record.
SAVED_GAME = "saved game"


class Launcher(ABC):
    """Every launch loads each game's subclass, so its module must import little."""

    @abstractmethod
    def add_arguments(self, parser: ArgumentParser) -> None: ...

    @abstractmethod
    def read(self, given: Namespace) -> tuple[str, dict[str, Any]] | None:
        """The table to open, and the options for its controller, if this game was asked for.

        Raise `Refusal` if the options do not go together.
        """
