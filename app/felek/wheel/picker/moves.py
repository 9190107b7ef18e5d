"""What can happen in a draw. A place always counts from 0, and in the whole wheel."""

from dataclasses import dataclass
from datetime import date

from felek.core.game import Move


@dataclass(frozen=True)
class Pick(Move):
    """A spin. Without a `day`, it is of the same day as the move before it."""

    place: int
    day: date | None = None


@dataclass(frozen=True)
class MarkAbsent(Move):
    """A pupil is off the wheel until the day ends."""

    place: int
    day: date


@dataclass(frozen=True)
class MarkPresent(Move):
    """A pupil who was marked absent has come after all."""

    place: int


@dataclass(frozen=True)
class PutBack(Move):
    """Everyone gets a new turn, and the list of picks begins anew."""
