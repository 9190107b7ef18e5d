"""What can go wrong with a player file. It is kept in no language, and worded when shown."""

from enum import StrEnum, auto
from typing import NamedTuple


class Cause(StrEnum):
    UNREADABLE = auto()
    SYNTAX = auto()
    NO_CLASS = auto()
    SEVERAL_CLASSES = auto()
    NO_METHOD = auto()
    MISSPELLED = auto()
    NEEDS_ARGUMENTS = auto()
    WRONG_PARAMETERS = auto()
    SKIPPED_SUPER = auto()
    RAISED = auto()
    ASKED_FOR_INPUT = auto()
    EXITED = auto()
    GAVE_NONE = auto()
    GAVE_NUMBER = auto()
    GAVE_OTHER = auto()
    SLOW_LOAD = auto()
    SLOW_MOVE = auto()
    MEMORY = auto()
    DIED = auto()

    @property
    def ends_process(self) -> bool:
        return self in (Cause.SLOW_LOAD, Cause.SLOW_MOVE, Cause.MEMORY, Cause.DIED)


class Problem(NamedTuple):
    """`detail` is Python's message, a name or a value. `printed` is the player's last output."""

    cause: Cause
    detail: str = ""
    line: int | None = None
    printed: str = ""

    @property
    def kind(self) -> tuple[Cause, int | None]:
        """Equal for the same mistake in another game. A loop is caught on any of its lines."""
        return self.cause, None if self.cause.ends_process else self.line


class PlayerFault(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class Cancelled(Exception):
    """The user no longer wants the result."""
