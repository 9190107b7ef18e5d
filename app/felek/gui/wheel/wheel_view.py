"""The wheel in its `QGraphicsView`: a rim with bulbs, the disc, and the pointer."""

import math

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene, QGraphicsView, QWidget

from felek.gui.platform.theme import theme
from felek.gui.wheel.disc import RADIUS
from felek.gui.wheel.disc_pictures import DiscPictures
from felek.gui.wheel.geometry import Dial, dial_of
from felek.gui.widgets.backdrop import paint_behind
from felek.gui.widgets.painting import art, render
from felek.wheel.rules import CLASSIC
from felek.wheel.segments import Segment

_SCENE = QRectF(-505, -530, 1010, 1040)
_BULBS = 24
_BULB_RADIUS = 458
_RIM = 500
_PIVOT = QPointF(0, -486)
_MOVING_PARTS = QRectF(-RADIUS - 2, _SCENE.top(), 2 * RADIUS + 4, RADIUS + 2 - _SCENE.top())
_BLUR_DEGREES = 1
_CREEP_DEGREES = 0.3
_FINE_SCALE = 1.3
_CRISP = Qt.TransformationMode.FastTransformation
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class WheelGraphicsView(QGraphicsView):
    """Each part is painted once, at the screen's resolution; a frame only turns the pictures."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        # Qt would repaint the turned square around the disc, which is up to twice its area.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._still_parts = QPixmap()
        self._around_disc = QRegion()
        self._disc = self._add_item()
        self._bulbs = [self._add_item() for _ in range(_BULBS)]
        self._pointer = self._add_item()
        self.dial: Dial = dial_of(CLASSIC.segments)
        self.angle = 0.0
        # How far the last frame turned the disc, in degrees. It is None at rest.
        self._step: float | None = None
        self._pictures = DiscPictures()
        self._next_pictures = DiscPictures()
        self._frame_painted_for: object = None

    def _add_item(self) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._scene.addItem(item)
        return item

    def rest(self, segments: tuple[Segment, ...], angle: float, lit: bool) -> None:
        self._light([lit] * _BULBS)
        if (still := (dial_of(segments), angle, None)) != (self.dial, self.angle, self._step):
            self.dial, self.angle, self._step = still
            self._bend_pointer(0)
            self.viewport().update()

    def expect(self, segments: tuple[Segment, ...]) -> None:
        """Paint the disc of the next spin now, so that its first frame need not."""
        same = segments == self.dial.segments
        pictures = self._pictures if same else self._next_pictures
        pictures.prepare(segments, self._scale, self.devicePixelRatioF())
        if self._is_fine:
            pictures.halved()
        else:
            pictures.upright()

    def turn_to(self, angle: float) -> None:
        self.angle, self._step = angle, angle - self.angle
        self._bend_pointer(self.dial.pointer_flick(angle, 1 if self._step >= 0 else -1))
        self._repaint(self._scaled(_MOVING_PARTS))
        chase = round(angle / 60)
        self._light([(place - chase) % 3 != 0 for place in range(_BULBS)])

    def covers(self, place: QPointF) -> bool:
        return QLineF(QPointF(), self.mapToScene(place.toPoint())).length() < _RIM * self._scale

    def go_dark(self, progress: float) -> None:
        self._light([place >= _BULBS * progress for place in range(_BULBS)])

    def _light(self, pattern: list[bool]) -> None:
        for bulb, lit in zip(self._bulbs, pattern, strict=True):
            if bulb.isVisible() != lit:
                bulb.setVisible(lit)
                self._repaint(self.sceneRect())

    def _repaint(self, area: QRectF) -> None:
        self.viewport().update(self.mapFromScene(area).boundingRect())

    def _scaled(self, area: QRectF) -> QRectF:
        """From the units of the rim's drawing to those of the scene, which are pixels."""
        return QRectF(area.topLeft() * self._scale, area.size() * self._scale)

    def _bend_pointer(self, degrees: float) -> None:
        self._pointer.setRotation(degrees)
        self._pointer.setTransformationMode(_SMOOTH if degrees else _CRISP)

    @property
    def _scale(self) -> float:
        return min(self.width() / _SCENE.width(), self.height() / _SCENE.height())

    @property
    def _is_fine(self) -> bool:
        return self._scale * self.devicePixelRatioF() >= _FINE_SCALE

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(self._scaled(_SCENE))
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        resolution = (self._scale, self.devicePixelRatioF())
        place = (resolution, self.window().size(), self.size(), theme())
        if self._frame_painted_for != place:
            self._frame_painted_for = place
            self._paint_frame()
        self._place_disc()
        super().paintEvent(event)

    def _place_disc(self) -> None:
        """Show the cheapest picture of the disc that looks right at its speed."""
        if self._next_pictures.segments == self.dial.segments:
            self._pictures, self._next_pictures = self._next_pictures, DiscPictures()
        pictures = self._pictures
        pictures.prepare(self.dial.segments, self._scale, self.devicePixelRatioF())
        fine, mode, turned, enlarged = self._is_fine, _CRISP, self.angle, 1
        if self._step is None:
            picture, turned = pictures.resting(self.angle), 0
        elif fine and abs(self._step) > _CREEP_DEGREES:
            picture, enlarged = pictures.halved(), 2
        else:
            picture = pictures.upright()
            # Smoothing triples the cost of a frame, and shows only on a slow wheel of few pixels.
            mode = _SMOOTH if not fine and abs(self._step) <= _BLUR_DEGREES else _CRISP
        self._disc.setPixmap(picture)
        self._disc.setOffset(-pictures.middle / enlarged)
        self._disc.setScale(enlarged)
        self._disc.setRotation(turned)
        self._disc.setTransformationMode(mode)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        # Most of what the disc is about to cover is left out.
        painter.setClipRegion(self._around_disc, Qt.ClipOperation.IntersectClip)
        painter.drawPixmap(0, 0, self._still_parts)
        painter.restore()

    def _paint_frame(self) -> None:
        def paint_still_parts(painter: QPainter, _: QRectF) -> None:
            paint_behind(self, painter)
            painter.translate(self.mapFromScene(QPointF()))
            art("wheel/rim").render(painter, self._scaled(art("wheel/rim").viewBoxF()))

        # One opaque picture of the backdrop and the rim is the cheapest ground for a frame.
        size, ratio = QSizeF(self.size()) + QSizeF(1, 1), self.devicePixelRatioF()
        self._still_parts = render(size, ratio, paint_still_parts, opaque=True)
        self._around_disc = QRegion(self.rect())
        for degrees in range(15, 90, 15):
            corner = QLineF.fromPolar((RADIUS - 6) * self._scale, degrees).p2()
            covered = self.mapFromScene(QRectF(-corner, corner).normalized()).boundingRect()
            self._around_disc -= QRegion(covered)
        self._paint_art(self._pointer, "wheel/pointer")
        self._pointer.setPos(_PIVOT * self._scale)
        first = self._bulbs[0]
        self._paint_art(first, "wheel/bulb")
        for place, bulb in enumerate(self._bulbs):
            turn = math.tau * (place + 0.5) / _BULBS
            bulb.setPixmap(first.pixmap())
            bulb.setOffset(first.offset())
            bulb.setPos(QPointF(math.sin(turn), -math.cos(turn)) * _BULB_RADIUS * self._scale)

    def _paint_art(self, item: QGraphicsPixmapItem, name: str) -> None:
        bounds = art(name).viewBoxF()
        pixels = QRectF(self._scaled(bounds).toAlignedRect())

        def paint_scaled(painter: QPainter, _: QRectF) -> None:
            painter.translate(-pixels.topLeft())
            painter.scale(self._scale, self._scale)
            art(name).render(painter, bounds)

        item.setPixmap(render(pixels.size(), self.devicePixelRatioF(), paint_scaled))
        item.setOffset(pixels.topLeft())
