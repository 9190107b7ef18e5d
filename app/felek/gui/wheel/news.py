"""A turn's result, in a sentence that a child would say. An empty name stands for "you"."""

from collections.abc import Sequence

from felek.core.text import phrase
from felek.gui.game.message import Message
from felek.gui.wheel.wording import change_text, tone_of
from felek.wheel.segments import Bankrupt
from felek.wheel.view import SpinResult, WheelView


def latest(view: WheelView, names: Sequence[str]) -> Message | None:
    """What stands over the wheel until it is spun again."""
    if (seat := view.just_stopped) is not None and not view.over:
        words = phrase("{name} took %n point(s)", "", view.scores[seat])
        return Message(phrase("Stop!"), words.format(name=names[seat]))
    if view.results and not view.open_spin and seat is None:
        return of_turn(view, names)
    return None


def of_turn(view: WheelView, names: Sequence[str]) -> Message:
    """Of the last spin that was scored."""
    result = view.results[-1]
    name = names[result.seat]
    return Message(
        _headline(result), _sentence(result, name).format(name=name), tone_of(result.change)
    )


def _headline(result: SpinResult) -> str:
    segment = result.segment
    if isinstance(segment, Bankrupt):
        return segment.label or phrase("Bankrupt!")
    if result.guess and not result.change:
        return phrase("%n hit(s)", "", result.hits)
    return segment.label or (change_text(result.change) if result.change > 0 else segment.figure)


def _sentence(result: SpinResult, name: str) -> str:
    points = abs(result.change)
    if result.change > 0:
        you = phrase("You won %n point(s)", "", points)
        they = phrase("{name} won %n point(s)", "", points)
    elif result.change < 0:
        you = phrase("You lost %n point(s)", "", points)
        they = phrase("{name} lost %n point(s)", "", points)
    elif result.segment.kind == "prize":
        you, they = phrase("You missed the prize"), phrase("{name} missed the prize")
    else:
        you, they = phrase("Your points stay the same"), phrase("{name} stays on the same points")
    return they if name else you
