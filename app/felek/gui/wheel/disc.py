"""Painting the part of the wheel that turns, in the units of the rim's drawing."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from felek.gui.platform.theme import CREAM, GOLD, INK
from felek.gui.wheel.geometry import dial_of
from felek.gui.wheel.lettering import write_on
from felek.gui.widgets.painting import art, faded
from felek.wheel.colours import fills_of
from felek.wheel.segments import Segment

RADIUS = 421
_PEG_EDGE = 413
# Slices reach this far past the edge, and are then trimmed to it.
_OVERHANG = 4
# In degrees. The lines beside a thinner slice are too fine to hide a jagged side.
_THIN = 3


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
    """On a picture of its own, since what lies just around the disc is erased."""
    dial, upright = dial_of(segments), painter.transform()
    colours = colours_of(segments)
    peg_size = min(24, 1000 / len(dial.pegs))

    def turn(degrees: float) -> None:
        painter.setTransform(upright)
        painter.rotate(angle + degrees)

    for start, span, (fill, _) in zip(dial.starts, dial.spans, colours, strict=True):
        turn(start + span / 2)
        _paint_slice(painter, span, fill)
    _trim_edge(painter)
    _shade(painter)
    # Words come after all the slices, one of which might cover the tail of its neighbour's.
    for segment, start, span, (_, ink) in zip(
        segments, dial.starts, dial.spans, colours, strict=True
    ):
        turn(start + span / 2)
        write_on(painter, segment, span, QColor(ink))
    for place, start in enumerate(dial.starts if len(segments) > 1 else ()):
        turn(start)
        # A thin line leaves something of the thinnest segment to see.
        painter.setPen(QPen(QColor(GOLD), min(6, dial.spans[place] / 2, dial.spans[place - 1] / 2)))
        painter.drawLine(0, 0, 0, 3 - RADIUS)
    for peg in dial.pegs:
        turn(peg)
        art("wheel/peg").render(painter, QRectF(-peg_size / 2, -_PEG_EDGE, peg_size, peg_size))
    turn(30)
    art("wheel/hub").render(painter, QRectF(-92, -92, 184, 184))
    painter.setTransform(upright)


def _paint_slice(painter: QPainter, span: float, fill: str) -> None:
    # `drawPie` would round the angles to sixteenths of a degree.
    wedge, reach = QPainterPath(), RADIUS + _OVERHANG
    wedge.arcTo(QRectF(-reach, -reach, 2 * reach, 2 * reach), 90 - span / 2, span)
    # Smooth sides take ten times as long on a large screen, and the gold lines cover them.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, span < _THIN)
    painter.fillPath(wedge, QColor(fill))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _trim_edge(painter: QPainter) -> None:
    ring = QPainterPath()
    for radius in (RADIUS, RADIUS + 3 * _OVERHANG):
        ring.addEllipse(QPointF(), radius, radius)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
    painter.fillPath(ring, QColor(INK))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


def _shade(painter: QPainter) -> None:
    """Darken the slices towards the hub and under the rim."""
    shading, disc = QRadialGradient(QPointF(), RADIUS), QPainterPath()
    for reach, darkness in ((0.15, 0.2), (0.55, 0), (0.93, 0), (1, 0.29)):
        shading.setColorAt(reach, faded("#000000", darkness))
    disc.addEllipse(QPointF(), RADIUS, RADIUS)
    painter.fillPath(disc, shading)
