"""What can go wrong with a submission. It is kept in no language, and worded when shown."""

from enum import StrEnum, auto
from typing import NamedTuple


class Cause(StrEnum):
    NOTHING_SENT = auto()
    NO_FILE = auto()
    ZIP_DAMAGED = auto()
    ZIP_LOCKED = auto()
    ZIP_TOO_LARGE = auto()
    ZIP_LEADS_OUT = auto()
    ZIP_METHOD = auto()
    OTHER_ARCHIVE = auto()
    UNREADABLE = auto()
    NO_ROOM = auto()
    SYNTAX = auto()
    NO_CLASS = auto()
    # Only in the results that Felek 0.3.0 kept.
    SEVERAL_CLASSES = auto()
    NO_METHOD = auto()
    MISSPELLED = auto()
    NEEDS_ARGUMENTS = auto()
    WRONG_PARAMETERS = auto()
    SKIPPED_SUPER = auto()
    UNCHANGEABLE = auto()
    RAISED = auto()
    ASKED_FOR_INPUT = auto()
    EXITED = auto()
    READ_OUTSIDE = auto()
    WROTE_OUTSIDE = auto()
    WROTE_TOO_MUCH = auto()
    STARTED_PROGRAM = auto()
    SIGNALLED = auto()
    CONNECTED = auto()
    GAVE_NONE = auto()
    GAVE_NUMBER = auto()
    GAVE_COPY = auto()
    GAVE_OTHER = auto()
    SLOW_LOAD = auto()
    SLOW_MOVE = auto()
    SLOW_FIRST_MOVE = auto()
    OUT_OF_TIME = auto()
    MEMORY = auto()
    DIED = auto()

    @property
    def ends_process(self) -> bool:
        late = Cause.SLOW_LOAD, Cause.SLOW_FIRST_MOVE, Cause.SLOW_MOVE
        return self in (*late, Cause.MEMORY, Cause.DIED)


class Problem(NamedTuple):
    """`detail` is Python's message, a name or a value. `printed` is the player's last output.

    `line` is in the player's file, unless a `helper` module is named. `code` is that line's text.
    """

    cause: Cause
    detail: str = ""
    line: int | None = None
    printed: str = ""
    helper: str = ""
    code: str = ""

    @property
    def kind(self) -> tuple[Cause, str, int | None]:
        """Equal for the same mistake in another game. A loop is caught on any of its lines."""
        if self.cause.ends_process:
            return self.cause, "", None
        return self.cause, self.helper, self.line


class PlayerFault(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class Cancelled(Exception):
    """The user no longer wants the result."""
