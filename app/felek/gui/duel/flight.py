"""Cards in the air."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, QSizeF
from PySide6.QtGui import QPainter

from felek.duel.view import Face
from felek.gui.duel.card_art import card_pixmap, corner
from felek.gui.widgets.animation import Step
from felek.gui.widgets.overlay import Overlay, Sprite
from felek.gui.widgets.painting import draw_shadow, inset, part

# A place is looked up on every frame, so a flight survives a resized window.
Place = Callable[[], QRectF]

_GLIDE = QEasingCurve(QEasingCurve.Type.InOutCubic)


class Flight(NamedTuple):
    """A card that turns over on its way if its two sides differ. It waits for `delay` of a step."""

    source: Place
    target: Place
    side_before: Face | None
    side_after: Face | None
    delay: float = 0


def fly(overlay: Overlay, flights: Sequence[Flight], milliseconds: int) -> Step:
    length = 1 - max(flight.delay for flight in flights)

    def show(time: float) -> None:
        stages = [(min(max((time - f.delay) / length, 0), 1), f) for f in flights]
        # Those still waiting lie under the others, with the next to leave on top.
        stages.sort(key=lambda stage: (stage[0] > 0, stage[0] < 1, -stage[1].delay))
        overlay.show_sprites([_sprite(f, _GLIDE.valueForProgress(done)) for done, f in stages])

    return Step(milliseconds, show)


def _sprite(flight: Flight, progress: float) -> Sprite:
    source, target = flight.source(), flight.target()
    card = QRectF(
        source.topLeft() + (target.topLeft() - source.topLeft()) * progress,
        source.size() + (target.size() - source.size()) * progress,
    )
    rise = 0.03 * math.sin(progress * math.pi)
    width = abs(math.cos(progress * math.pi)) if flight.side_before != flight.side_after else 1
    card = part(card, (1 - width) / 2 - rise * width, -rise, width * (1 + 2 * rise), 1 + 2 * rise)
    side, place = (flight.side_before, source) if progress < 0.5 else (flight.side_after, target)
    return card_sprite(card, side, place.size())


def card_sprite(card: QRectF, face: Face | None, size: QSizeF) -> Sprite:
    """The picture is painted at `size`, and stretched to `card`."""

    def paint(painter: QPainter) -> None:
        pixmap = card_pixmap(face, size, painter.device().devicePixelRatioF())
        draw_shadow(painter, card, corner(card), card.height() / 50)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, card.size() != size)
        painter.drawPixmap(card, pixmap, QRectF(pixmap.rect()))

    return Sprite(inset(card, -card.height() / 25), paint)
