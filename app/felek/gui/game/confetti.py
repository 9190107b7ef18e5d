"""A burst of confetti for a win."""

import math
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from felek.gui.widgets.animation import Animation, Step
from felek.gui.widgets.overlay import Overlay, Sprite

_COLOURS = ("#f5c451", "#22b8b0", "#ef5b5b", "#5b8cff", "#e0569b", "#7ed957")
_PIECES = 110


def confetti(overlay: Overlay, over: QWidget) -> Animation:
    luck = Random()
    pieces = [
        (luck.uniform(0, math.tau), luck.uniform(0.08, 0.5), luck.uniform(-900, 900))
        for _ in range(_PIECES)
    ]

    def show(time: float) -> None:
        area = overlay.place_of(over, QRectF(over.rect()))
        side = area.height() / 55
        burst = 1 - (1 - time) ** 4

        def paint(painter: QPainter) -> None:
            painter.setClipRect(area)
            painter.setOpacity(min(1, (1 - time) * 4))
            for index, (heading, reach, spin) in enumerate(pieces):
                across = 0.5 + math.cos(heading) * reach * burst
                down = 0.42 + math.sin(heading) * reach * burst * 0.8 + 0.3 * time**2
                painter.resetTransform()
                painter.translate(area.x() + across * area.width(), area.y() + down * area.height())
                painter.rotate(spin * time)
                piece = QRectF(0, 0, side, side * 0.6 * math.cos(spin * time / 60))
                painter.fillRect(piece, QColor(_COLOURS[index % len(_COLOURS)]))

        overlay.show_sprites([Sprite(area, paint)])

    yield Step(1700, show)
