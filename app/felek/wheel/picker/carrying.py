"""Which list a draw belongs to, and how it goes on after that list has been edited."""

from felek.core.game import Move
from felek.wheel.picker.identity import id_of, identified
from felek.wheel.picker.moves import MarkAbsent, Pick, PutBack
from felek.wheel.picker.view import PickerView
from felek.wheel.rules import WheelRules


def is_draw_of(drawn: WheelRules, rules: WheelRules) -> bool:
    """Whether a draw on the wheel `drawn` belongs to the list `rules`, which has its ids."""
    if id_of(drawn) == rules.id:
        return True
    if drawn.id or drawn.name != rules.name:
        return False
    # Release 0.3.0 stored no ids, and its list may have been edited since the last spin. Only
    # a list of that time can share ids with it, and once the draw goes on it has the list's.
    pupils = {pupil.id for pupil in identified(drawn).segments}
    return 2 * sum(pupil.id in pupils for pupil in rules.segments) >= len(pupils)


def carried_over(draw: PickerView, rules: WheelRules) -> tuple[Move, ...]:
    """The moves after which each pupil who is still on the list stands as in `draw`."""
    places = {pupil.id: place for place, pupil in enumerate(identified(rules).segments)}
    before = enumerate(identified(draw.rules).segments)
    moved = {place: places[pupil.id] for place, pupil in before if pupil.id in places}
    earlier = draw.picks if draw.last_pick is None else draw.picks[:-1]
    moves: list[Move] = [Pick(moved[place]) for place in earlier if place in moved]
    if day := draw.day:
        moves += [MarkAbsent(moved[place], day) for place in sorted(draw.absent & moved.keys())]
    if draw.last_pick in moved:
        moves.append(Pick(moved[draw.last_pick], draw.day))
    # A draw without a move is not stored, and an older one of the list would take its place.
    return tuple(moves) or (PutBack(),)
