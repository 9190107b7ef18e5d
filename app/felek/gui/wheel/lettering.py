"""The words on a segment that points upwards, in the units of the rim's drawing."""

from functools import lru_cache
from itertools import accumulate, pairwise
from math import floor, radians, sin, sqrt, tan
from textwrap import wrap

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QTransform

from felek.gui.widgets.painting import art
from felek.wheel.segments import Plain, Segment

Lines = tuple[str, ...]

_LABEL_RADIUS = 296
_LABEL_WIDTH = 276
# At size 1: the height of a capital, and that of a line.
_LETTER_HEIGHT, _LINE_HEIGHT = 100, 130
_LINE_GAP = 8
# From this span on a segment is wide enough for words across it. Below it, they run outwards.
_WIDE = 45
# Words end where the tip of the pointer begins.
_REACH = 366
_SPOKE = (135, _REACH)
_HUB = 106
_TWO_LINES, _LABEL_LETTERS, _NARROWEST_LETTER = 100, 14, 17
_LETTERS_ACROSS = 24
# A plain segment's label is cut short before it gets smaller than this, if there is room for it.
_READABLE = 0.135
_FINENESS = 4
_EMBLEMS = {"pass": "pass", "cut": "cut", "lose": "cut", "bankrupt": "bankrupt"}


def write_on(painter: QPainter, segment: Segment, span: float, ink: QColor) -> None:
    if isinstance(segment, Plain):
        # Rounded, so that a small change of the wheel finds the label already laid out.
        painter.fillPath(_plain_label(segment.label, floor(span * 5) / 5), ink)
    elif span >= _WIDE:
        _write_across(painter, segment, span, ink)
    else:
        _write_outwards(painter, segment, span, ink)


@lru_cache(maxsize=512)
def _plain_label(label: str, span: float) -> QPainterPath:
    """It shrinks, and then loses its middle, since names differ at either end."""
    lay_out = _across if span >= _WIDE else _along
    enough = min(_READABLE, 0.8 * lay_out("Mm", span)[0])
    size, words = lay_out(label, span)
    kept = len(label)
    while size < enough and kept > 4:
        kept = kept * 9 // 10
        ends = label[: (kept + 1) // 2].rstrip(), label[-(kept // 2) :].lstrip()
        size, words = lay_out("…".join(ends), span)
    return _without_curves(words) if size > _READABLE / 3 else QPainterPath()


def _without_curves(words: QPainterPath) -> QPainterPath:
    """Qt fills short straight pieces twice as fast. They are too short for any screen to show."""
    straight = QPainterPath()
    straight.setFillRule(words.fillRule())
    for contour in words.toSubpathPolygons(QTransform.fromScale(_FINENESS, _FINENESS)):
        straight.addPolygon(contour)
    return QTransform.fromScale(1 / _FINENESS, 1 / _FINENESS).map(straight)


def _along(text: str, span: float) -> tuple[float, QPainterPath]:
    """The largest size at which the text fits along the radius, and the text so placed."""
    widening = 2 * tan(radians(span / 2))

    def size_of(lines: Lines) -> float:
        width = max(map(_width, lines))
        # It ends at `_REACH`, and begins where the segment is broad enough for it.
        broad_enough = _REACH * widening / (_height(lines) + 0.2 * _LINE_HEIGHT + width * widening)
        # The last limit keeps a short label from dwarfing its neighbours.
        return min(broad_enough, (_REACH - _HUB) / width, 0.5, 1.7 * widening)

    lines = max(_wrappings(text, 2), key=size_of)
    size, words = size_of(lines), QPainterPath()
    for line, down in zip(lines, _levels(lines), strict=True):
        words.addPath(_line(line).translated(-_width(line) / 2, down))
    return size, QTransform().rotate(-90).translate(_REACH, 0).scale(size, size).map(words)


def _across(text: str, span: float) -> tuple[float, QPainterPath]:
    """The same for lines that stand across a wide segment."""
    middle = _LABEL_RADIUS - 16
    widening = 2 * tan(radians(min(span, 150) / 2))

    def size_of(lines: Lines) -> float:
        width, height = max(map(_width, lines)), _height(lines)
        # The lower corners stay between the segment's sides, and the upper ones within reach.
        between_sides = 0.9 * middle * widening / (width + height * widening / 2)
        diagonal = width**2 + height**2
        root = sqrt((middle * height) ** 2 + diagonal * (_REACH**2 - middle**2))
        return min(
            between_sides, 2 * (root - middle * height) / diagonal, 1 if len(text) < 3 else 0.7
        )

    lines = max(_wrappings(text, 4), key=size_of)
    size, words = size_of(lines), QPainterPath()
    for line, down in zip(lines, _levels(lines), strict=True):
        words.addPath(_line(line).translated(0, down))
    return size, QTransform().translate(0, -middle).scale(size, size).map(words)


@lru_cache(maxsize=512)
def _wrappings(text: str, most_lines: int) -> tuple[Lines, ...]:
    """The text on one line, and broken between its words into up to `most_lines`."""
    widths = range(len(text), len(text) // (most_lines + 1), -3) if " " in text else [len(text)]
    ways = (wrap(text, width, break_long_words=False) or [text] for width in widths)
    return tuple(dict.fromkeys(tuple(lines) for lines in ways if len(lines) <= most_lines))


def _levels(lines: Lines) -> list[float]:
    """How far each line is below their middle. A ş above an Ö takes more than the usual step."""
    boxes = (_line(line).boundingRect() for line in lines)
    needed = (upper.bottom() + _LINE_GAP - lower.top() for upper, lower in pairwise(boxes))
    levels = list(accumulate((max(step, _LINE_HEIGHT) for step in needed), initial=0.0))
    return [level - levels[-1] / 2 for level in levels]


@lru_cache(maxsize=1024)
def _height(lines: Lines) -> float:
    return 2 * _levels(lines)[-1] + _LINE_HEIGHT


@lru_cache(maxsize=1024)
def _width(text: str) -> float:
    return max(_line(text).boundingRect().width(), 1)


@lru_cache(maxsize=1024)
def _line(text: str) -> QPainterPath:
    """Centred, at size 1. It is an outline, as Qt would cache the glyphs again for every angle."""
    font = QFont()
    font.setBold(True)
    font.setPixelSize(132)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    line = QPainterPath()
    line.addText(0, 0, font, text)
    return line.translated(-line.boundingRect().center().x(), 0.46 * _LETTER_HEIGHT)


def _write_across(painter: QPainter, segment: Segment, span: float, ink: QColor) -> None:
    room, large = min(span / 60, 1.3), segment.kind == "prize" and not segment.label
    text = segment.cut_label(_LETTERS_ACROSS) or segment.figure
    words = _outline(text, _LABEL_WIDTH * room, 1 if large else 0.7)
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


def _outline(text: str, width: float, size: float) -> QPainterPath:
    scale = min(size, width / _width(text))
    return QTransform().scale(scale, scale).map(_line(text))


def _paint_stars(painter: QPainter, count: int, side: float, middle: QPointF) -> None:
    """One star for each hit that the prize takes."""
    for place in range(count):
        star = QRectF((place - count / 2) * side, -side / 2, side, side)
        art("wheel/prize").render(painter, star.translated(middle))
