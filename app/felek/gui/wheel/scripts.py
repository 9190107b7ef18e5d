"""The wheel's animations. They read the view after the move and touch only widgets."""

from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF

from felek.core.text import phrase
from felek.gui.environment.sound import Sound, Sounds
from felek.gui.kit.animation import Script, Step
from felek.gui.table.message import Message
from felek.gui.wheel import wording
from felek.gui.wheel.form import WheelForm
from felek.gui.wheel.geometry import pegs_passed
from felek.wheel.view import SpinResult, WheelView

_FULL_TURNS = 4


def spin(form: WheelForm, sounds: Sounds, view: WheelView, rest_angle: float) -> Script:
    form.say(Message(phrase("Spinning…")))
    form.drawn.show_numbers()
    form.scoreboard.show_score(form.scoreboard.score)
    for tile in form.tiles.values():
        tile.show_state(picked=False, hit=False)

    start = form.wheel.angle
    distance = 360 * _FULL_TURNS + (rest_angle - start) % 360

    def turn(progress: float) -> None:
        angle = start + distance * progress
        if pegs_passed(angle) > pegs_passed(form.wheel.angle):
            sounds.play(Sound.TICK)
        form.wheel.turn_to(angle)

    push_then_coast = QEasingCurve(QEasingCurve.Type.BezierSpline)
    push_then_coast.addCubicBezierSegment(QPointF(0.22, 0), QPointF(0.16, 1), QPointF(1, 1))
    yield Step(3600, turn, push_then_coast)
    if not view.open_spin:
        yield from _score(form, view.results[-1])


def draw(form: WheelForm, sounds: Sounds, result: SpinResult) -> Script:
    form.drawn.show_numbers(result.drawn, result.guess)
    for number, tile in form.tiles.items():
        tile.show_state(picked=number in result.guess, hit=False)
    for place, number in enumerate(result.drawn):
        sounds.play(Sound.FLIP)
        yield Step(260, partial(form.drawn.turn_up, place))
        if number in result.guess:
            form.tiles[number].show_state(picked=True, hit=True)
        yield Step(140)
    yield from _score(form, result)


def _score(form: WheelForm, result: SpinResult) -> Script:
    form.say(wording.outcome(result))

    def count(progress: float) -> None:
        score = result.score - round(result.change * (1 - progress))
        form.scoreboard.show_score(score, result.change)
        if result.score == 0:
            form.wheel.go_dark(progress)

    if result.change:
        duration = 1400 if result.score == 0 else 600
        yield Step(duration, count, QEasingCurve.Type.OutQuad)
