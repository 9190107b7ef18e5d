"""Fingers on a touch board.

The first finger on the glass is the mouse: Qt sees to that on X11, and Windows does it itself.
Both ignore every later finger, so a hand that rests on the glass would lock everyone out.
"""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QEventPoint,
    QGuiApplication,
    QInputDevice,
    QMouseEvent,
    QPointerEvent,
    QTouchEvent,
    QWindow,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QScroller,
)

_LEFT, _NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
_NOWHERE = QPointF(-10_000, -10_000)
# A drag that has been still for this long gives way to another finger.
_PAUSE_MS = 300
# A finger that has lain still for this long was resting, and lifting it is no tap.
REST_MS = 2000
# Qt opens a submenu 20 ms after the press.
_POPUP_MS = 50


@dataclass
class _Finger:
    """`place` and `time` are where and when it landed, or last moved by more than a tremble."""

    id: int
    place: QPointF
    time: int
    dragging: bool = False

    def is_near(self, place: QPointF) -> bool:
        tremble = 3 * QGuiApplication.styleHints().startDragDistance()
        return (place - self.place).manhattanLength() <= tremble


class _NewestFinger(QObject):
    """Takes the mouse from the first finger once that is seen to rest, and gives it to the newest.

    Until then it only watches. It serves all windows, since a hand rests on one of them while a
    finger taps in another.
    """

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self._finger: _Finger | None = None
        self._last_tap: _Finger | None = None
        self._has_mouse = False
        self._glass_is_touched = False

    def watch_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(window, QWindow):
            return False
        if event.type() is QEvent.Type.WindowBlocked and self._glass_is_touched:
            _end_touches_on(window)
        if not is_from_board(event):
            return False
        # This event may open a menu or a drop-down, and each of those is a window of its own.
        QTimer.singleShot(_POPUP_MS, self, self.watch_windows)
        if isinstance(event, QTouchEvent):
            self._follow(window, event)
            # Were it accepted, Qt would never learn that the first finger has lifted.
            event.ignore()
        return self._has_mouse

    def _follow(self, window: QWindow, touch: QTouchEvent) -> None:
        self._glass_is_touched = touch.type() not in (QEvent.Type.TouchEnd, QEvent.Type.TouchCancel)
        if touch.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchCancel):
            if self._has_mouse:
                self._let_go(window, touch)
            self._finger = None
        for point in touch.points():
            if self._finger is None or point.id() != self._finger.id:
                if point.state() is QEventPoint.State.Pressed:
                    self._land(window, touch, point)
            elif point.state() is QEventPoint.State.Updated:
                self._move(window, touch, self._finger, point.globalPosition())
            elif point.state() is QEventPoint.State.Released:
                self._lift(window, touch, self._finger, point.globalPosition())

    def _land(self, window: QWindow, touch: QTouchEvent, point: QEventPoint) -> None:
        earlier, now = self._finger, touch.timestamp()
        if earlier and earlier.dragging and now - earlier.time <= _PAUSE_MS:
            return
        self._let_go(window, touch)
        self._finger = _Finger(point.id(), point.globalPosition(), now)
        self._has_mouse = earlier is not None or touch.type() is not QEvent.Type.TouchBegin
        if self._has_mouse:
            # A drop-down takes no choice from a mouse that has not moved since it opened.
            _send(window, touch, QEvent.Type.MouseMove, self._finger.place, held=_NO_BUTTON)
            _send(window, touch, QEvent.Type.MouseButtonPress, self._finger.place)

    def _move(self, window: QWindow, touch: QTouchEvent, finger: _Finger, place: QPointF) -> None:
        if not finger.is_near(place):
            self._finger = _Finger(finger.id, place, touch.timestamp(), dragging=True)
        if self._has_mouse:
            _send(window, touch, QEvent.Type.MouseMove, place)

    def _lift(self, window: QWindow, touch: QTouchEvent, finger: _Finger, place: QPointF) -> None:
        if not finger.dragging and touch.timestamp() - finger.time > REST_MS:
            self._has_mouse = True
            self._let_go(window, touch)
            return
        self._finger = None
        if self._has_mouse:
            _send(window, touch, QEvent.Type.MouseButtonRelease, place, held=_NO_BUTTON)
            if not finger.dragging:
                self._count_tap(window, touch, finger)

    def _count_tap(self, window: QWindow, touch: QTouchEvent, tap: _Finger) -> None:
        """Qt makes no double click of events that are sent by hand, and lists need one."""
        before, self._last_tap = self._last_tap, tap
        interval = QGuiApplication.styleHints().mouseDoubleClickInterval()
        if before and tap.time - before.time < interval and before.is_near(tap.place):
            self._last_tap = None
            tapped = QApplication.widgetAt(tap.place.toPoint())
            if tapped and QScroller.hasScroller(tapped):
                _send(window, touch, QEvent.Type.MouseButtonDblClick, tap.place)

    def _let_go(self, window: QWindow, touch: QTouchEvent) -> None:
        """Released far from everything, the earlier finger presses nothing."""
        if self._finger:
            self._finger = None
            _send(window, touch, QEvent.Type.MouseButtonRelease, _NOWHERE, held=_NO_BUTTON)


def is_from_board(event: QEvent) -> bool:
    """A touch, or a mouse event that Qt or Windows has made of one."""
    touch_screen = QInputDevice.DeviceType.TouchScreen
    return isinstance(event, QPointerEvent) and event.deviceType() is touch_screen


def _end_touches_on(window: QWindow) -> None:
    """On X11, Qt may hand a new finger to the window that a hand rests on, even behind a dialog.

    That tap would be lost. The X server ends every touch when a grab of the mouse ends.
    """
    if QGuiApplication.platformName() == "xcb":
        window.setMouseGrabEnabled(True)
        window.setMouseGrabEnabled(False)


def _send(
    window: QWindow,
    touch: QTouchEvent,
    kind: QEvent.Type,
    on_screen: QPointF,
    held: Qt.MouseButton = _LEFT,
) -> None:
    button = _NO_BUTTON if kind is QEvent.Type.MouseMove else _LEFT
    place = window.mapFromGlobal(on_screen)
    event = QMouseEvent(kind, place, place, on_screen, button, held, touch.modifiers())
    event.setTimestamp(touch.timestamp())
    QCoreApplication.sendEvent(window, event)


@cache
def _newest_finger() -> _NewestFinger:
    return _NewestFinger()


def allow_resting_hand() -> None:
    """Call this whenever a window or a dialog has been shown."""
    _newest_finger().watch_windows()


def scroll_by_dragging(area: QAbstractScrollArea) -> None:
    if isinstance(area, QAbstractItemView):
        area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        area.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)
