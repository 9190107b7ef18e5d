"""What it means to bring a list in a file to a computer that may have it already."""

from collections.abc import Sequence
from enum import Enum, auto

from felek.wheel.picker.identity import comes_from
from felek.wheel.rules import WheelRules


class Arrival(Enum):
    """Of two versions the later one stays. If each has changes of its own, both do."""

    NEW = auto()
    NOTHING_NEW = auto()
    LATER = auto()
    CHANGED_ON_BOTH_SIDES = auto()


def arrival_of(brought: WheelRules, kept: Sequence[WheelRules]) -> Arrival:
    """How `brought` stands to the wheels that are kept here. All must have their ids."""
    here = next((rules for rules in kept if rules.id == brought.id), None)
    if here is None:
        return Arrival.NEW
    # Not only `here`: the same file may have been kept beside it once before.
    if any(comes_from(rules, brought) for rules in kept):
        return Arrival.NOTHING_NEW
    return Arrival.LATER if comes_from(brought, here) else Arrival.CHANGED_ON_BOTH_SIDES
