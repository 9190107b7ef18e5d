"""What the player may see of a wheel game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from felek.core.seat import whose_turn
from felek.core.text import joined, phrase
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
    seat: int


class OpenSpin(NamedTuple):
    """A prize that waits for its guess. The drawn numbers are absent unless revealed."""

    segment: Segment
    drawn: tuple[int, ...] | None


@dataclass(frozen=True)
class WheelView:
    """`scores` and `stopped` go by seat. `turn` is the seat to move, or the last that did."""

    rules: WheelRules
    scores: tuple[int, ...]
    turn: int
    results: tuple[SpinResult, ...]
    open_spin: OpenSpin | None
    stopped: tuple[bool, ...]
    over: bool
    # The seat that made the last move, if that was a stop.
    just_stopped: int | None

    @property
    def score(self) -> int:
        return self.scores[self.turn]

    @property
    def winners(self) -> list[int]:
        """The highest score above 0 wins, and equal scores share the win."""
        best = max(self.scores) if self.over else 0
        return [seat for seat, score in enumerate(self.scores) if score == best > 0]

    def is_out(self, seat: int) -> bool:
        return not self.scores[seat]

    @property
    def waits_for_guess(self) -> bool:
        return self.open_spin is not None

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


def verdict(view: WheelView, names: Sequence[str]) -> str:
    """How a game of several players stands."""
    winners = [names[seat] for seat in view.winners]
    if not view.over:
        return whose_turn(names[view.turn])
    if len(winners) > 1:
        return phrase("{names} share the win").format(names=joined(winners))
    return phrase("{name} wins").format(name=winners[0]) if winners else phrase("Nobody wins")
