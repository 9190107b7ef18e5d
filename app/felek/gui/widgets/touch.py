"""Fingers on a touch board."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QEventPoint, QGuiApplication, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QAbstractItemView, QAbstractScrollArea, QScroller, QWidget

_LEFT, _NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
_NOWHERE = QPointF(-10_000, -10_000)
# A drag that has been still for this long gives way to another finger.
_PAUSE_MS = 300
# A finger that has lain still for this long was resting, and lifting it is no tap.
_REST_MS = 2000


class NewestFinger(QObject):
    """Makes the newest finger the mouse of a window.

    Qt takes only the first, so a hand that rests on the glass would lock everyone out.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._finger: int | None = None
        self._dragging = False
        self._last_stirred = (0, QPointF())
        window.winId()
        if handle := window.windowHandle():
            handle.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            # Windows makes mouse events of the first finger too.
            return event.source() is Qt.MouseEventSource.MouseEventSynthesizedBySystem and (
                event.deviceType() is event.device().DeviceType.TouchScreen
            )
        if not isinstance(event, QTouchEvent):
            return False
        if event.deviceType() is not event.device().DeviceType.TouchScreen:
            return False
        if event.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchCancel):
            self._let_go(window, event)
        for point in event.points():
            self._follow(window, event, point)
        event.accept()
        return True

    def _follow(self, window: QObject, touch: QTouchEvent, point: QEventPoint) -> None:
        state, place = point.state(), point.position()
        still_for = touch.timestamp() - self._last_stirred[0]
        if state is QEventPoint.State.Pressed and (not self._dragging or still_for > _PAUSE_MS):
            self._let_go(window, touch)
            self._finger, self._last_stirred = point.id(), (touch.timestamp(), place)
            _send(window, touch, QEvent.Type.MouseButtonPress, place)
        elif point.id() != self._finger:
            return
        elif state is QEventPoint.State.Updated:
            # A resting finger trembles, and only one that has set out keeps the mouse.
            tremble = 3 * QGuiApplication.styleHints().startDragDistance()
            if (place - self._last_stirred[1]).manhattanLength() > tremble:
                self._dragging, self._last_stirred = True, (touch.timestamp(), place)
            _send(window, touch, QEvent.Type.MouseMove, place)
        elif state is QEventPoint.State.Released and still_for > _REST_MS and not self._dragging:
            self._let_go(window, touch)
        elif state is QEventPoint.State.Released:
            self._finger, self._dragging = None, False
            _send(window, touch, QEvent.Type.MouseButtonRelease, place)

    def _let_go(self, window: QObject, touch: QTouchEvent) -> None:
        """Released far from everything, the earlier finger presses nothing."""
        if self._finger is not None:
            self._finger, self._dragging = None, False
            _send(window, touch, QEvent.Type.MouseButtonRelease, _NOWHERE)


def _send(window: QObject, touch: QTouchEvent, kind: QEvent.Type, place: QPointF) -> None:
    button = _NO_BUTTON if kind is QEvent.Type.MouseMove else _LEFT
    held = _NO_BUTTON if kind is QEvent.Type.MouseButtonRelease else _LEFT
    on_screen = window.mapToGlobal(place)  # type: ignore[attr-defined]
    event = QMouseEvent(kind, place, place, on_screen, button, held, touch.modifiers())
    event.setTimestamp(touch.timestamp())
    QCoreApplication.sendEvent(window, event)


def scroll_by_dragging(area: QAbstractScrollArea) -> None:
    if isinstance(area, QAbstractItemView):
        area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        area.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)
