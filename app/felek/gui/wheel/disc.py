"""Painting the part of the wheel that turns, in the units of the rim's drawing."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

from felek.gui.platform.theme import CREAM, GOLD, INK
from felek.gui.wheel.geometry import dial_of
from felek.gui.widgets.painting import art
from felek.wheel.colours import fills_of
from felek.wheel.segments import Segment

RADIUS = 421
_LABEL_RADIUS = 296
_LABEL_WIDTH = 276
_LETTER_HEIGHT = 100
# From this span on a segment is wide enough for words across it. Below it, they run outwards.
_WIDE = 45
_SPOKE = (135, 366)
_TWO_LINES, _LABEL_LETTERS, _NARROWEST_LETTER = 100, 14, 17

_EMBLEMS = {"pass": "pass", "cut": "cut", "lose": "cut", "bankrupt": "bankrupt"}


def colours_of(segments: Sequence[Segment]) -> list[tuple[str, str]]:
    """The fill and the ink of each segment."""
    return [(fill, ink_on(fill)) for fill in fills_of(tuple(segments))]


@cache
def ink_on(fill: str) -> str:
    """Felek's own inks are not quite black and white, so on a middle tone they are too faint."""
    return next(ink for ink in (CREAM, INK, "#ffffff", "#000000") if _contrast(ink, fill) >= 4.5)


def _contrast(one: str, other: str) -> float:
    """As the Web Content Accessibility Guidelines measure it."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    parts = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def paint_disc(painter: QPainter, segments: tuple[Segment, ...], angle: float) -> None:
    dial, upright = dial_of(segments), painter.transform()

    def turn(degrees: float) -> None:
        painter.setTransform(upright)
        painter.rotate(angle + degrees)

    for segment, start, span, (fill, ink) in zip(
        segments, dial.starts, dial.spans, colours_of(segments), strict=True
    ):
        turn(start + span / 2)
        _paint_slice(painter, span, fill)
        (_write_across if span >= _WIDE else _write_outwards)(painter, segment, span, QColor(ink))
    for place, start in enumerate(dial.starts):
        turn(start)
        # A thin line leaves something of the thinnest segment to see.
        painter.setPen(QPen(QColor(GOLD), min(6, 2 * dial.spans[place], 2 * dial.spans[place - 1])))
        painter.drawLine(0, 0, 0, 3 - RADIUS)
    for peg in dial.pegs:
        turn(peg)
        art("wheel/peg").render(painter, QRectF(-12, -413, 24, 24))
    turn(30)
    art("wheel/hub").render(painter, QRectF(-92, -92, 184, 184))
    painter.setTransform(upright)


def _paint_slice(painter: QPainter, span: float, fill: str) -> None:
    shading = QRadialGradient(QPointF(), RADIUS)
    shading.setColorAt(0.15, QColor(fill).darker(135))
    shading.setColorAt(0.55, QColor(fill))
    shading.setColorAt(0.9, QColor(fill))
    shading.setColorAt(1, QColor(fill).darker(150))
    painter.setBrush(shading)
    painter.setPen(QColor(fill))
    circle = QRectF(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS)
    painter.drawPie(circle, round((90 - span / 2) * 16), round(span * 16))


def _write_across(painter: QPainter, segment: Segment, span: float, ink: QColor) -> None:
    room, large = min(span / 60, 1.3), segment.kind == "prize" and not segment.label
    words = _outline(segment.label or segment.figure, _LABEL_WIDTH * room, 1 if large else 0.7)
    painter.fillPath(words.translated(0, -_LABEL_RADIUS - 20 * bool(segment.label)), ink)
    if segment.label:
        painter.fillPath(_outline(segment.figure, 160 * room, 0.5).translated(0, -235), ink)
    if segment.hits_needed:
        side = min(52, 160 * room / segment.hits_needed) * (0.7 if segment.label else 1)
        _paint_stars(
            painter, segment.hits_needed, side, QPointF(0, -170 if segment.label else -196)
        )
    elif segment.kind in _EMBLEMS and not segment.label:
        art(f"wheel/{_EMBLEMS[segment.kind]}").render(painter, QRectF(-56, -244, 112, 112))


def _write_outwards(painter: QPainter, segment: Segment, span: float, ink: QColor) -> None:
    """Words that would be too small to read are left out."""
    breadth = 2 * _LABEL_RADIUS * sin(radians(span / 2))
    if breadth < 18:
        return
    # On a broad segment the label has a line of its own.
    lines = 2 if segment.label and breadth >= _TWO_LINES else 1
    size = min(0.6, 0.5 * breadth / lines / _LETTER_HEIGHT)
    # Towards the hub the segment gets too narrow for its letters.
    inner, outer = _SPOKE
    inner = max(inner, round(1.2 * lines * size * _LETTER_HEIGHT * _LABEL_RADIUS / breadth))
    rise = (lines - 1) * 0.6 * size * _LETTER_HEIGHT

    def write(text: str, room: float, size: float, down: float = 0) -> None:
        words = _outline(text, room, size)
        painter.fillPath(words.translated(outer - words.boundingRect().right(), down), ink)

    painter.rotate(-90)
    if lines == 2:
        write(segment.cut_label(_LABEL_LETTERS), outer - inner, size * 0.7, rise)
    if hits := segment.hits_needed:
        side = min(breadth * 0.42 / lines, 32, 0.4 * (outer - inner) / hits)
        _paint_stars(painter, hits, side, QPointF(inner + side * hits / 2, -rise / 2))
        inner += round(side * hits) + 8
    # The figure matters most, so on one line the label gets only the room that is left.
    letters = int((outer - inner) / _NARROWEST_LETTER) - len(segment.figure) - 1
    label = segment.cut_label(letters) if lines == 1 else ""
    write(f"{label} {segment.figure}".strip(), outer - inner, size, -rise)


@lru_cache(maxsize=128)
def _outline(text: str, width: float, size: float) -> QPainterPath:
    # As an outline: Qt would cache the glyphs again for every angle.
    font = QFont()
    font.setBold(True)
    font.setPixelSize(132)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    label = QPainterPath()
    label.addText(0, 0, font, text)
    bounds = label.boundingRect()
    scale = min(size, width / max(bounds.width(), 1))
    return QTransform().scale(scale, scale).map(label.translated(-bounds.center()))


def _paint_stars(painter: QPainter, count: int, side: float, middle: QPointF) -> None:
    """One star for each hit that the prize takes."""
    for place in range(count):
        star = QRectF((place - count / 2) * side, -side / 2, side, side)
        art("wheel/prize").render(painter, star.translated(middle))
