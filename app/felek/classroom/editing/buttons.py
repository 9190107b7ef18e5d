"""What the editor's buttons do to a wheel."""

from dataclasses import replace
from itertools import count

from felek.wheel.files.design import AMOUNTS
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Plain, Prize, Segment

_USUAL_PRIZE = 50


def blank_wheel() -> WheelRules:
    return WheelRules((Plain(label="1"), Plain(label="2")))


def new_segment(rules: WheelRules) -> Segment:
    """On a picker its label is the first number that is free, so that a die is quickly made."""
    if not rules.is_picker:
        return Prize(_USUAL_PRIZE)
    taken = {segment.label for segment in rules.segments}
    return Plain(label=next(label for label in map(str, count(1)) if label not in taken))


def with_scores(rules: WheelRules, scoring: bool) -> WheelRules:
    """A picker's segments as prizes, or those of any other wheel as plain ones."""
    return rules.with_segments(map(_as_prize if scoring else _as_plain, rules.segments))


def with_colour(rules: WheelRules, place: int, colour: str) -> WheelRules:
    """Equal labels get it together."""
    chosen = rules.segments[place]
    return rules.with_segments(
        replace(each, colour=colour) if each is chosen or each.label == chosen.label != "" else each
        for each in rules.segments
    )


def _as_prize(segment: Segment) -> Segment:
    label, weight, colour = segment.label, segment.weight, segment.colour
    if label.isdecimal() and int(label) in AMOUNTS:
        return Prize(int(label), weight=weight, colour=colour, id=segment.id)
    return Prize(_USUAL_PRIZE, label=label, weight=weight, colour=colour, id=segment.id)


def _as_plain(segment: Segment) -> Segment:
    label = segment.label or segment.figure
    return Plain(label=label, weight=segment.weight, colour=segment.colour, id=segment.id)
