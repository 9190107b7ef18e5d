"""What can happen at the wheel."""

from dataclasses import dataclass

from felek.core.game import Move
from felek.wheel.segments import Segment


@dataclass(frozen=True)
class Spin(Move):
    segment: Segment
    drawn: tuple[int, ...]


@dataclass(frozen=True)
class Guess(Move):
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Stop(Move):
    pass
