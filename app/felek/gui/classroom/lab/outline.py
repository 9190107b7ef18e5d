"""A wheel in black lines on white, with its angles, for paper."""

from dataclasses import replace
from math import radians

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from felek.gui.classroom.lab.worksheet_text import degrees
from felek.gui.wheel.geometry import dial_of
from felek.gui.widgets.painting import CENTRE, LEFT, RIGHT, draw_text, smooth_painter
from felek.wheel.analysis import odds
from felek.wheel.rules import WheelRules

# In pixels, of which there are enough for a printer.
_SIDE, _RADIUS, _HUB, _LINE = 1800, 890, 60, 6
_LARGEST_TEXT, _SMALLEST_TEXT = 88, 24
# Where the angle and the name lie along a radius.
_ANGLE_AT, _NAME_AT = (170, 390), (400, 865)
_MOST_LETTERS = 30
_BLACK = "#000000"


def draw_outline(rules: WheelRules) -> QImage:
    image, dial = QImage(_SIDE, _SIDE, QImage.Format.Format_Grayscale8), dial_of(rules.segments)
    image.fill(Qt.GlobalColor.white)
    with smooth_painter(image) as painter:
        painter.translate(_SIDE / 2, _SIDE / 2)
        painter.setPen(QPen(Qt.GlobalColor.black, _LINE))
        painter.drawEllipse(QPointF(), _RADIUS, _RADIUS)
        for segment, start, span in zip(rules.segments, dial.starts, dial.spans, strict=True):
            painter.save()
            # The first segment begins at the top, where a protractor would.
            painter.rotate(start - dial.starts[0])
            painter.drawLine(0, 0, 0, -_RADIUS)
            painter.rotate(span / 2 - 90)
            on_the_left = start - dial.starts[0] + span / 2 > 180
            angle = degrees(odds.landing_chance(segment, rules))
            name = replace(segment, label=segment.cut_label(_MOST_LETTERS)).name
            _write(painter, name, angle, radians(span), on_the_left)
            painter.restore()
        # Many lines would meet in a blot.
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawEllipse(QPointF(), _HUB, _HUB)
    return image


def _write(painter: QPainter, name: str, angle: str, span: float, on_the_left: bool) -> None:
    """Along the radius, and never upside down. What would be too small to read is left out."""
    painter.rotate(180 * on_the_left)
    outwards = LEFT if on_the_left else RIGHT
    for text, (inner, outer), side in ((name, _NAME_AT, outwards), (angle, _ANGLE_AT, CENTRE)):
        size = min(0.7 * span * (inner + outer) / 2, _LARGEST_TEXT)
        if size >= _SMALLEST_TEXT:
            room = QRectF(-outer if on_the_left else inner, -size, outer - inner, 2 * size)
            draw_text(painter, room, text, size, _BLACK, side, bold=text is name)
