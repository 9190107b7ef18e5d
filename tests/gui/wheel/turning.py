"""For tests that turn the wheel by hand."""

import math

from PySide6.QtCore import QPointF

from tests.games import PASS, number_opening_with

PASSING = ("wheel", "--number", number_opening_with(PASS))


def on_wheel(felek, degrees):
    wheel = felek.form.wheel
    spoke = QPointF(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    return felek.point(wheel, wheel.mapFromScene(spoke * wheel.height() / 4))
