"""The wheel, and what each of its segments does to a score."""

from collections.abc import Iterable
from enum import Enum

from felek.core.chance import Chance
from felek.core.refusal import Refusal


class Segment(Enum):
    """The six segments, in their order around the wheel."""

    FIFTY = "50"
    PASS = "pass"
    HUNDRED = "100"
    CUT = "cut"
    TWO_FIFTY = "250"
    BANKRUPT = "bankrupt"

    @property
    def is_prize(self) -> bool:
        return self in _HITS_NEEDED

    @property
    def prize(self) -> int:
        return int(self.value)

    @property
    def hits_needed(self) -> int:
        return _HITS_NEEDED[self]

    def score_after(self, score: int, hits: int = 0) -> int:
        if self is Segment.BANKRUPT:
            return 0
        if self is Segment.CUT:
            return score - score // 4
        if self.is_prize and hits >= self.hits_needed:
            return score + self.prize
        return score


_HITS_NEEDED = {Segment.FIFTY: 1, Segment.HUNDRED: 2, Segment.TWO_FIFTY: 3}


class Wheel:
    """A wheel whose segments are equally likely. Turkish: `cark`."""

    def __init__(self, segments: Iterable[Segment] = Segment) -> None:
        self.segments = tuple(segments)

    @property
    def segments(self) -> tuple[Segment, ...]:
        """Turkish: `dilimler`."""
        return self._segments

    @segments.setter
    def segments(self, segments: Iterable[Segment]) -> None:
        segments = tuple(segments)
        if not segments or not all(isinstance(segment, Segment) for segment in segments):
            raise Refusal(f"segments must be one Segment or more, not {segments!r}")
        self._segments = segments

    def spin(self, chance: Chance | None = None) -> Segment:
        """Pick the segment that stops under the pointer. Turkish: `cark_cevir`."""
        return (chance or Chance()).choice(self.segments)
