"""The wheel itself."""

from collections.abc import Iterable

from felek.core.chance import Chance
from felek.core.refusal import Refusal
from felek.wheel.rules import CLASSIC
from felek.wheel.segments import Segment


class Wheel:
    """A wheel on which a segment's chance follows its weight. Turkish: `cark`."""

    def __init__(self, segments: Iterable[Segment] = CLASSIC.segments) -> None:
        self.segments = segments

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
        slots = [segment for segment in self.segments for _ in range(segment.weight)]
        return (chance or Chance()).choice(slots)
