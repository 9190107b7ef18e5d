"""What the player may see of a wheel game."""

from typing import NamedTuple

from felek.wheel.rules import WheelRules
from felek.wheel.segments import Segment


class SpinResult(NamedTuple):
    """A spin that has been scored. The guess is empty where the segment asked for none."""

    segment: Segment
    drawn: tuple[int, ...]
    guess: tuple[int, ...]
    hits: int
    change: int
    score: int


class OpenSpin(NamedTuple):
    """A prize that waits for its guess. The drawn numbers are absent unless revealed."""

    segment: Segment
    drawn: tuple[int, ...] | None


class WheelView(NamedTuple):
    rules: WheelRules
    score: int
    results: tuple[SpinResult, ...]
    open_spin: OpenSpin | None
    stopped: bool
    over: bool

    @property
    def can_spin(self) -> bool:
        """Whether the player is between spins, where they may spin or stop."""
        return not self.over and self.open_spin is None

    @property
    def spin_count(self) -> int:
        return len(self.results) + (self.open_spin is not None)

    @property
    def last_segment(self) -> Segment | None:
        """The segment under the pointer, once the wheel has been spun."""
        if self.open_spin:
            return self.open_spin.segment
        return self.results[-1].segment if self.results else None


def listed(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))
