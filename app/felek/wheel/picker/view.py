"""How a draw stands."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from felek.core.text import phrase, told_apart
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Segment


class PickerView(NamedTuple):
    """`picks` are the places that came up. `absent` and `last_pick` hold for the `day` only."""

    rules: WheelRules
    picks: tuple[int, ...] = ()
    day: date | None = None
    absent: frozenset[int] = frozenset()
    # Who has just come up.
    last_pick: int | None = None

    def on(self, day: date | None) -> "PickerView":
        """The draw as it stands on that day."""
        return self if day in (self.day, None) else PickerView(self.rules, self.picks, day)

    @property
    def waiting(self) -> list[int]:
        """Those who still have their turn, present or not."""
        gone = set(self.picks) if self.rules.remove else ()
        return [place for place in range(len(self.rules.segments)) if place not in gone]

    @property
    def left(self) -> tuple[int, ...]:
        """Those who can come up at the next spin."""
        return tuple(place for place in self.waiting if place not in self.absent)

    @property
    def over(self) -> bool:
        return self.rules.remove and len(self.picks) == len(self.rules.segments)

    @property
    def labels(self) -> list[str]:
        return [self.rules.segments[place].label for place in self.picks]

    @property
    def segments(self) -> tuple[Segment, ...]:
        """As the class sees them. Pupils of one name each have a turn, and so get a number."""
        return _told_apart(self.rules.segments) if self.rules.remove else self.rules.segments

    @property
    def names(self) -> list[str]:
        return [segment.label for segment in self.segments]

    @property
    def on_wheel(self) -> list[int]:
        """What came up last stays under the pointer until the next spin."""
        return list(self.left) if self.last_pick is None else sorted({*self.left, self.last_pick})


def what_is_left(view: PickerView) -> str:
    if view.over:
        return phrase("Everyone has come up.")
    if not view.left:
        return phrase("Everyone who is here has come up.")
    words = phrase("{left} of {all} still to come")
    return words.format(left=len(view.left), all=len(view.rules.segments))


@lru_cache(maxsize=4)
def _told_apart(pupils: tuple[Segment, ...]) -> tuple[Segment, ...]:
    names = told_apart(pupil.label for pupil in pupils)
    return tuple(replace(each, label=name) for each, name in zip(pupils, names, strict=True))
