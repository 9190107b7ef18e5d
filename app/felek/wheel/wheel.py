"""The wheel itself."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from felek.core.bilingual import Bilingual, TurkishName
from felek.core.chance import Chance
from felek.core.refusal import Refusal
from felek.wheel.rules import CLASSIC
from felek.wheel.segments import Segment


class Wheel(Bilingual):
    """A prize wheel. It knows its segments and can be spun, but it keeps no score.

    `Wheel()` is the classic wheel, and `Wheel(segments)` is a wheel of your own.
    """

    def __init__(self, segments: Iterable[Segment] = CLASSIC.segments) -> None:
        self.segments = segments

    @property
    def segments(self) -> tuple[Segment, ...]:
        """The slices of the wheel, in their order around it. There is at least one."""
        return self._segments

    @segments.setter
    def segments(self, segments: Iterable[Segment]) -> None:
        segments = tuple(segments)
        if not segments or not all(isinstance(segment, Segment) for segment in segments):
            raise Refusal(f"segments must be one Segment or more, not {segments!r}")
        self._segments = segments

    dilimler = TurkishName("segments")

    def spin(self, chance: Chance | None = None) -> Segment:
        """Pick the segment that stops under the pointer.

        A segment of weight 3 comes up three times as often as one of weight 1. The game passes
        its own `chance`, so that it can be played again. Without one, the luck is fresh.
        """
        # Think of a raffle, in which each segment holds as many tickets as its weight.
        tickets_so_far = list(accumulate(segment.weight for segment in self.segments))
        ticket = (chance or Chance()).below(tickets_so_far[-1])
        return self.segments[bisect_right(tickets_so_far, ticket)]

    cark_cevir = TurkishName("spin")


Cark = Wheel
