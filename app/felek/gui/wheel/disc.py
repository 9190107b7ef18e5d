"""Painting the part of the wheel that turns, in the units of the rim's drawing."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

from felek.gui.environment.theme import CREAM, GOLD, INK
from felek.gui.kit.painting import art
from felek.gui.wheel.geometry import PEG_GAP, PEGS
from felek.wheel.segments import Prize, Segment

RADIUS = 421
_LABEL_RADIUS = 296
_LABEL_WIDTH = 276

# The fill and the ink of each segment, by its keyword.
COLOURS = {
    "50": ("#087a78", CREAM),
    "pass": ("#55608f", CREAM),
    "100": ("#1f5fd0", CREAM),
    "cut": ("#c2362f", CREAM),
    "250": ("#f7bd34", INK),
    "bankrupt": ("#241e40", CREAM),
}


def paint_disc(painter: QPainter, segments: Sequence[Segment], angle: float) -> None:
    span = 360 / len(segments)
    painter.rotate(angle)
    for segment in segments:
        _paint_segment(painter, segment, span)
        painter.rotate(span)
    painter.rotate(span / 2)
    painter.setPen(QPen(QColor(GOLD), 6))
    for _ in segments:
        painter.drawLine(0, 0, 0, 3 - RADIUS)
        painter.rotate(span)
    for _ in range(PEGS):
        art("wheel/peg").render(painter, QRectF(-12, -413, 24, 24))
        painter.rotate(PEG_GAP)
    art("wheel/hub").render(painter, QRectF(-92, -92, 184, 184))


def _paint_segment(painter: QPainter, segment: Segment, span: float) -> None:
    fill, ink = COLOURS[segment.keyword]
    shading = QRadialGradient(QPointF(), RADIUS)
    shading.setColorAt(0.15, QColor(fill).darker(135))
    shading.setColorAt(0.55, QColor(fill))
    shading.setColorAt(0.9, QColor(fill))
    shading.setColorAt(1, QColor(fill).darker(150))
    painter.setBrush(shading)
    painter.setPen(QColor(fill))
    circle = QRectF(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS)
    painter.drawPie(circle, round((90 - span / 2) * 16), round(span * 16))

    is_prize = isinstance(segment, Prize)
    painter.fillPath(_label(segment.name, 1 if is_prize else 0.7), QColor(ink))
    if is_prize:
        _paint_stars(painter, segment.hits)
    else:
        art(f"wheel/{segment.keyword}").render(painter, QRectF(-56, -244, 112, 112))


@cache
def _label(text: str, size: float) -> QPainterPath:
    # As an outline: Qt would cache the glyphs again for every angle.
    font = QFont()
    font.setBold(True)
    font.setPixelSize(132)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    label = QPainterPath()
    label.addText(0, 0, font, text)
    bounds = label.boundingRect()
    scale = min(size, _LABEL_WIDTH / bounds.width())
    place = QTransform().translate(0, -_LABEL_RADIUS).scale(scale, scale)
    return place.map(label.translated(-bounds.center()))


def _paint_stars(painter: QPainter, count: int) -> None:
    """One star for each hit that the prize takes."""
    side = 52
    for place in range(count):
        art("wheel/prize").render(painter, QRectF((place - count / 2) * side, -222, side, side))
