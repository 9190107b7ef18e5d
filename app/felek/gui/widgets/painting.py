"""Drawing that stays sharp at any scale, and text that is never clipped."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
)
from PySide6.QtSvg import QSvgRenderer

from felek.gui.platform.assets import art_path
from felek.gui.platform.theme import CREAM, HIT, theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

Paint = Callable[[QPainter, QRectF], None]

_SMALLEST_TEXT = 6
_ONE_LINE = Qt.TextFlag.TextSingleLine.value
_WRAP_WORDS = Qt.TextFlag.TextWordWrap.value
_WRAP_ANYWHERE = Qt.TextFlag.TextWrapAnywhere.value


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def render(size: QSizeF, ratio: float, paint: Paint, opaque: bool = False) -> QPixmap:
    """Paint a picture with one pixel for each of the screen's. An opaque one is faster to draw."""
    pixmap = QPixmap((size * ratio).toSize().expandedTo(QSize(1, 1)))
    pixmap.setDevicePixelRatio(ratio)
    if not opaque:
        pixmap.fill(Qt.GlobalColor.transparent)
    with smooth_painter(pixmap) as painter:
        paint(painter, QRectF(0, 0, size.width(), size.height()))
    return pixmap


def cached(key: str, size: QSizeF, ratio: float, paint: Paint) -> QPixmap:
    key = f"{key} {size.width():.1f} {size.height():.1f} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = render(size, ratio, paint)
        QPixmapCache.insert(key, pixmap)
    return pixmap


@cache
def art(name: str) -> QSvgRenderer:
    return QSvgRenderer(art_path(name))


def draw_art(painter: QPainter, rect: QRectF, name: str) -> None:
    """Draw a picture from `resources/art` on a widget, rendering it once for each size."""
    ratio = painter.device().devicePixelRatioF()
    pixmap = cached(name, rect.size(), ratio, lambda canvas, area: art(name).render(canvas, area))
    painter.drawPixmap(rect.topLeft(), pixmap)


def centred(size: QSizeF, within: QRectF) -> QRectF:
    rect = QRectF(0, 0, size.width(), size.height())
    rect.moveCenter(within.center())
    return rect


def fitted(shape: QSizeF, within: QRectF) -> QRectF:
    """The largest rectangle of this shape in the middle of `within`."""
    return centred(shape.scaled(within.size(), Qt.AspectRatioMode.KeepAspectRatio), within)


def square(within: QRectF) -> QRectF:
    return fitted(QSizeF(1, 1), within)


def inset(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(margin, margin, -margin, -margin)


def part(rect: QRectF, left: float, top: float, width: float, height: float) -> QRectF:
    """A part of `rect`, given in fractions of its sides."""
    across, down = rect.width(), rect.height()
    return QRectF(rect.x() + left * across, rect.y() + top * down, width * across, height * down)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def sheen(rect: QRectF, colour: str, strength: int = 112) -> QBrush:
    """The colour as if lit from above."""
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setColorAt(0, QColor(colour).lighter(strength))
    gradient.setColorAt(1, QColor(colour))
    return QBrush(gradient)


def draw_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QBrush | QColor | str | None,
    edge: QColor | str | None = None,
    edge_width: float = 1,
) -> None:
    painter.setBrush(QBrush(QColor(fill) if isinstance(fill, str) else fill or QBrush()))
    painter.setPen(QPen(QColor(edge), edge_width) if edge else QPen(Qt.PenStyle.NoPen))
    painter.drawRoundedRect(rect, radius, radius)


def draw_shadow(painter: QPainter, rect: QRectF, radius: float, depth: float) -> None:
    # Stacked shapes cost a fraction of what a blur effect does.
    for spread in (0.6, 0.2, -0.2):
        shape = inset(rect, -depth * spread).translated(0, depth * 0.7)
        draw_box(painter, shape, radius + depth * spread, faded("#000000", 0.1))


def draw_focus(painter: QPainter, rect: QRectF, radius: float, width: float) -> None:
    """A ring that stands clear of `rect`, within 1.6 × `width` of it."""
    draw_box(painter, inset(rect, -width * 1.1), radius + width, None, theme().focus, width)


def draw_tick(painter: QPainter, rect: QRectF) -> None:
    """A tick in a disc: the mark of a hit or a win, so that colour is not the only sign."""
    draw_box(painter, rect, rect.height() / 2, HIT, CREAM, rect.height() / 14)
    painter.setPen(QPen(QColor(CREAM), rect.height() / 8, c=Qt.PenCapStyle.RoundCap))
    corners = ((0.28, 0.52), (0.44, 0.68), (0.72, 0.35))
    painter.drawPolyline(QPolygonF([part(rect, x, y, 0, 0).topLeft() for x, y in corners]))


def draw_key(painter: QPainter, rect: QRectF, key: str, colour: str) -> None:
    """The outline of a key cap."""
    draw_box(painter, rect, rect.height() / 4, None, colour, max(1, rect.height() / 18))
    draw_text(painter, rect, key, rect.height() * 0.7, colour)


def draw_pill(painter: QPainter, rect: QRectF, text: str, fill: str, ink: str) -> None:
    draw_box(painter, rect, rect.height() / 2, fill)
    margin = rect.height() / 3
    draw_text(painter, rect.adjusted(margin, 0, -margin, 0), text, rect.height() * 0.68, ink)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = True,
    wrap: bool = False,
    elide: bool = False,
) -> None:
    """Draw plain text `size` pixels high, or as much smaller as it takes to fit.

    With `elide`, meant for the user's names, it is shortened before it gets hard to read.
    """
    font = QFont(painter.font())
    font.setBold(bold)
    if elide:
        font.setPixelSize(max(round(size * 0.8), _SMALLEST_TEXT))
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    flags = align.value | Qt.TextFlag.TextDontClip.value | (_WRAP_WORDS if wrap else _ONE_LINE)
    pixels = round(size)
    while True:
        font.setPixelSize(max(pixels, _SMALLEST_TEXT))
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        too_wide = needed.width() > rect.width()
        if pixels <= _SMALLEST_TEXT or not (too_wide or (wrap and needed.height() > rect.height())):
            break
        if wrap and too_wide and pixels < size * 0.6:
            flags = flags & ~_WRAP_WORDS | _WRAP_ANYWHERE
        # Each size tried loads a font, so a single line goes straight to the likely one.
        pixels = pixels - 1 if wrap else int(pixels * rect.width() / needed.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags, text)
