"""Angles on the wheel, in degrees clockwise. At angle 0 the pointer is mid-way in segment 0."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from felek.core.chance import Chance
from felek.wheel.segments import Segment
from felek.wheel.view import WheelView

_USUAL_GAP = 20
# Each of a hundred equal segments still has its peg.
_NARROWEST_GAP = 3.5
_PUSH = 5.0
_RELEASE = 3.0
_LARGEST_FLICK = 24.0


class Dial:
    """Where the segments and the pegs of a wheel lie."""

    def __init__(self, segments: tuple[Segment, ...]) -> None:
        total = sum(segment.weight for segment in segments)
        self.segments = segments
        self.spans = [360 * segment.weight / total for segment in segments]
        self.starts = list(accumulate(self.spans[:-1], initial=-self.spans[0] / 2))
        self.pegs: list[float] = []
        for start, span in zip(self.starts, self.spans, strict=True):
            places = (start + span * gap / _gaps(span) for gap in range(_gaps(span)))
            self.pegs += (p for p in places if not self.pegs or p - self.pegs[-1] >= _NARROWEST_GAP)
        # The angles of the wheel at which a peg is under the pointer.
        self._strikes = sorted(-peg % 360 for peg in self.pegs)

    def angle_for(self, place: int, chance: Chance) -> float:
        """Somewhere between two pegs of that segment."""
        span = self.spans[place]
        gaps = _gaps(span)
        offset = 0.9 * (chance.below(gaps) - (gaps - 1) / 2) + (chance.below(5) - 2) / 20
        return (offset * span / gaps - self.starts[place] - span / 2) % 360

    def pegs_passed(self, angle: float) -> int:
        turns, rest = divmod(angle, 360)
        return int(turns) * len(self._strikes) + bisect_right(self._strikes, rest)

    def pointer_flick(self, angle: float, direction: int) -> float:
        """How far the nearest peg bends the pointer aside."""
        since = min((angle - strike) * direction % 360 for strike in self._strikes)
        until = min((strike - angle) * direction % 360 for strike in self._strikes)
        return -direction * _LARGEST_FLICK * max(1 - until / _PUSH, 1 - since / _RELEASE, 0)


dial_of = lru_cache(maxsize=8)(Dial)


def rest_angle(
    segments: tuple[Segment, ...], landed: Segment | None, number: int, spins: int
) -> float:
    """Where the wheel stands after so many `spins` of game `number`."""
    if landed is None:
        return 0
    return dial_of(segments).angle_for(segments.index(landed), Chance(number, "rest", spins))


def rest_angle_of(view: WheelView, number: int) -> float:
    return rest_angle(view.rules.segments, view.last_segment, number, view.spin_count)


def _gaps(span: float) -> int:
    return max(1, round(span / _USUAL_GAP))
