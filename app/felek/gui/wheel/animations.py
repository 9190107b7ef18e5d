"""The wheel's animations. They read the view after the move and touch only widgets."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF

from felek.core.text import phrase
from felek.gui.game.message import Message
from felek.gui.platform.sound import Sound
from felek.gui.platform.sound_player import SoundPlayer
from felek.gui.wheel.form import ScoringForm
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.animation import Animation, Step
from felek.wheel.view import WheelView

_FULL_TURNS = 4
_SPIN_MS = 3600
_BEFORE_THE_PODIUM_MS = 2200


def spin(form: ScoringForm, sounds: SoundPlayer, rest_angle: float, flick: float) -> Animation:
    form.say(Message(phrase("Spinning…")))
    form.banner.announce(None)
    form.drawn.show_numbers()
    form.spin_action.setEnabled(False)
    for tile in form.tiles.values():
        tile.show_state(picked=False, hit=False)
    yield from turn(form.wheel, sounds, rest_angle, flick)


def turn(
    wheel: WheelGraphicsView, sounds: SoundPlayer, rest_angle: float, flick: float
) -> Animation:
    """`flick` is the speed that a hand gave the wheel, in degrees a second. It may be 0."""
    start, direction = wheel.angle, -1 if flick < 0 else 1
    turns = min(1 + round(abs(flick) / 220), 9) if flick else _FULL_TURNS
    distance = direction * (360 * turns + direction * (rest_angle - start) % 360)

    def move(progress: float) -> None:
        angle = start + distance * progress
        if wheel.dial.pegs_passed(angle) != wheel.dial.pegs_passed(wheel.angle):
            sounds.play(Sound.TICK)
        wheel.turn_to(angle)

    if flick:
        yield Step(_SPIN_MS + 220 * (turns - _FULL_TURNS), move, QEasingCurve.Type.OutCubic)
    else:
        push_then_coast = QEasingCurve(QEasingCurve.Type.BezierSpline)
        push_then_coast.addCubicBezierSegment(QPointF(0.22, 0), QPointF(0.16, 1), QPointF(1, 1))
        yield Step(_SPIN_MS, move, push_then_coast)


def settle(wheel: WheelGraphicsView, rest_angle: float) -> Animation:
    """A wheel that was only dragged goes back, so that it never shows what was not spun."""
    start = wheel.angle
    distance = (rest_angle - start + 180) % 360 - 180
    ease = QEasingCurve.Type.InOutQuad
    yield Step(350, lambda progress: wheel.turn_to(start + distance * progress), ease)


def draw(
    form: ScoringForm, sounds: SoundPlayer, drawn: Sequence[int], guess: Sequence[int]
) -> Animation:
    form.confirm_action.setEnabled(False)
    form.random_button.hide()
    form.drawn_label.show()
    form.drawn.show_numbers(drawn, guess)
    for number, tile in form.tiles.items():
        tile.show_state(picked=number in guess, hit=False)
    for place, number in enumerate(drawn):
        sounds.play(Sound.FLIP)
        yield Step(260, partial(form.drawn.turn_up, place))
        if number in guess:
            form.tiles[number].show_state(picked=True, hit=True)
        yield Step(140)


def score(form: ScoringForm, view: WheelView, news: Message) -> Animation:
    """Announce the turn that has ended, and count its points."""
    result = view.results[-1]
    is_out = view.is_out(result.seat)
    form.banner.announce(news)

    def count(progress: float) -> None:
        score = result.score - round(result.change * (1 - progress))
        form.board.show_score(score, result.change)
        if is_out:
            form.wheel.go_dark(progress)

    if result.change:
        duration = 1400 if is_out else 600
        yield Step(duration, count, QEasingCurve.Type.OutQuad)


def before_the_podium() -> Animation:
    """Time to take in the last result, which the podium will cover."""
    yield Step(_BEFORE_THE_PODIUM_MS)
