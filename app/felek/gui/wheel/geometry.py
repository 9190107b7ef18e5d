"""Angles on the wheel, in degrees clockwise. At angle 0 the pointer is mid-way in segment 0."""

from felek.core.chance import Chance
from felek.wheel.view import WheelView

PEGS = 18
PEG_GAP = 360 / PEGS

_PUSH = 5.0
_RELEASE = 3.0
_LARGEST_FLICK = 24.0


def rest_angle(view: WheelView, number: int) -> float:
    """Where the wheel stands after its last spin: between two pegs of the chosen segment."""
    if view.last_segment is None:
        return 0
    middle = -360 / len(view.rules.segments) * view.rules.segments.index(view.last_segment)
    chance = Chance(number, "rest", view.spin_count)
    return (middle + chance.choice((-PEG_GAP + 2, 0, PEG_GAP - 2)) + chance.below(5) - 2) % 360


def pegs_passed(angle: float) -> int:
    return round(angle / PEG_GAP)


def pointer_flick(angle: float) -> float:
    """How far the nearest peg bends the pointer aside."""
    past_peg = (angle + PEG_GAP / 2) % PEG_GAP
    pushed = (past_peg - (PEG_GAP - _PUSH)) / _PUSH
    released = 1 - past_peg / _RELEASE
    return -_LARGEST_FLICK * max(pushed, released, 0)
