"""A hand on the wheel: a click, a drag or a flick."""

import math
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent

from felek.gui.wheel.animations import settle
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.animation import Animator

# A flick is judged by the last moments before the hand lets go.
_FLICK_MS = 120
_SLOWEST_FLICK = 110


class Grip(QObject):
    """It decides no result.

    While `thrown` is emitted, `speed` is in degrees a second, clockwise. It is 0 for a click.
    """

    thrown = Signal()

    def __init__(
        self, wheel: WheelGraphicsView, animator: Animator, rest_angle: Callable[[], float]
    ) -> None:
        super().__init__(wheel)
        self._animator, self._rest_angle = animator, rest_angle
        self.free_to_turn = False
        self.speed = 0.0
        self._wheel = wheel
        self._pressed_at: QPointF | None = None
        self._dragging = False
        self._bearing = 0.0
        self._trail: deque[tuple[int, float]] = deque(maxlen=200)
        wheel.viewport().installEventFilter(self)

    def let_go(self) -> None:
        self._pressed_at = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        place, kind = event.position(), event.type()
        if kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            taken = event.button() is Qt.MouseButton.LeftButton and self._wheel.covers(place)
            self._pressed_at, self._dragging = place if taken else None, False
            self._bearing = self._bearing_of(place)
            self._trail = deque([(event.timestamp(), self._wheel.angle)], self._trail.maxlen)
        elif self._pressed_at and kind is QEvent.Type.MouseMove and self.free_to_turn:
            moved = (place - self._pressed_at).manhattanLength()
            self._dragging |= moved > 2 * QGuiApplication.styleHints().startDragDistance()
            self._turn(place, event.timestamp())
        elif self._pressed_at and kind is QEvent.Type.MouseButtonRelease:
            self.let_go()
            self._release(place, event.timestamp())
        return True

    def _turn(self, place: QPointF, now: int) -> None:
        bearing = self._bearing_of(place)
        angle = self._trail[-1][1] + (bearing - self._bearing + 180) % 360 - 180
        self._bearing = bearing
        self._trail.append((now, angle))
        if self._dragging:
            self._wheel.turn_to(angle)

    def _release(self, place: QPointF, now: int) -> None:
        if not self._dragging:
            if self._wheel.covers(place):
                self.thrown.emit()
            return
        recent = [point for point in self._trail if now - point[0] <= _FLICK_MS]
        speed = 0.0
        if recent:
            then, angle = recent[0] if len(recent) > 1 else self._trail[-2]
            speed = (recent[-1][1] - angle) * 1000 / max(now - then, 1)
        if abs(speed) >= _SLOWEST_FLICK:
            self.speed = speed
            self.thrown.emit()
            self.speed = 0
        else:
            self._animator.run(settle(self._wheel, self._rest_angle()))

    def _bearing_of(self, place: QPointF) -> float:
        spoke = self._wheel.mapToScene(place.toPoint())
        return math.degrees(math.atan2(spoke.y(), spoke.x()))
