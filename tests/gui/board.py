"""A touch board, which reports fingers to Qt as X11 or as Windows does."""

import ctypes
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import getCppPointer, isValid

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
CORNER = QPoint(3, 3)


def spot(widget, within=None):
    """The widget's window, and a point in that."""
    assert widget.isVisible()
    window = widget.window()
    return window, widget.mapTo(window, within or widget.rect().center())


class X11Board:
    """Reports only touches, and Qt makes mouse events of the first."""

    capabilities = QInputDevice.Capability.Position
    # QTest lists touches by these ids. X11 lists them in any order, and this is the harder one:
    # Qt then hands the finger to the window that the hand rests on.
    HAND, FINGER = 0, 1

    def __init__(self):
        self._device = QTest.createTouchDevice(caps=self.capabilities)
        self._hand = None

    def rest_hand(self, widget, within=None):
        self._report("press", self.HAND, *spot(widget, within))
        self._hand = spot(widget, within)

    def lift_hand(self):
        hand, self._hand = self._hand, None
        if hand and isValid(hand[0]):
            self._report("release", self.HAND, *hand)

    def tap(self, widget, within=None):
        self.drag(widget, [spot(widget, within)[1]])

    def drag(self, widget, points):
        """The points are those of the widget's window."""
        window = widget.window()
        self._report("press", self.FINGER, window, points[0])
        for point in points[1:]:
            self._report("move", self.FINGER, window, point)
        self._report("release", self.FINGER, window, points[-1])
        # No finger gets to its next tap sooner.
        QTest.qWait(80)

    def _report(self, verb, finger, window, point):
        touches = QTest.touchEvent(window.windowHandle(), self._device, False)
        if self._hand:
            # A resting hand trembles.
            touches.move(self.HAND, self._hand[1], self._hand[0].windowHandle())
        getattr(touches, verb)(finger, point, window.windowHandle()).commit()
        QTest.qWait(15)


class WindowsBoard(X11Board):
    """Follows the first finger with mouse events of its own, once it has moved or lifted."""

    capabilities = QInputDevice.Capability.Position | QInputDevice.Capability.MouseEmulation
    # Windows lists the touches of the window that is tapped first.
    HAND, FINGER = 1, 0

    # What Qt's plug-in for Windows calls. QTest can only send the events of a real mouse.
    _HANDLE_MOUSE_EVENT = (
        "_ZN22QWindowSystemInterface16handleMouseEventINS_19SynchronousDeliveryEEEbP7QWindow"
        "PK15QPointingDeviceRK7QPointFS9_6QFlagsIN2Qt11MouseButtonEESC_N6QEvent4TypeE"
        "SA_INSB_16KeyboardModifierEENSB_16MouseEventSourceE"
    )

    def __init__(self):
        if sys.platform != "linux":
            pytest.skip("Qt's function is called by the name that it has on Linux")
        super().__init__()
        self._handle_mouse_event = ctypes.CDLL("libQt6Gui.so.6")[self._HANDLE_MOUSE_EVENT]
        self._landed_at = None

    def _report(self, verb, finger, window, point):
        super()._report(verb, finger, window, point)
        if self._hand:
            return
        if verb == "press":
            self._landed_at = point
            return
        if self._landed_at is not None:
            self._mouse(QEvent.Type.MouseButtonPress, window, self._landed_at, LEFT, LEFT)
            self._landed_at = None
        if verb == "move":
            self._mouse(QEvent.Type.MouseMove, window, point, NO_BUTTON, LEFT)
        else:
            self._mouse(QEvent.Type.MouseButtonRelease, window, point, LEFT, NO_BUTTON)
        QTest.qWait(15)

    def _mouse(self, kind, window, point, button, held):
        places = QPointF(point), QPointF(window.mapToGlobal(point))
        objects = window.windowHandle(), self._device, *places
        source = Qt.MouseEventSource.MouseEventSynthesizedBySystem
        values = held, button, kind, Qt.KeyboardModifier.NoModifier, source
        self._handle_mouse_event(
            *(ctypes.c_void_p(getCppPointer(each)[0]) for each in objects),
            *(each.value for each in values),
        )


def drag_up(board, view):
    # Qt takes a touch that follows a tap this soon for a double tap, wherever it lands.
    QTest.qWait(QApplication.doubleClickInterval())
    board.drag(view, [spot(view)[1] - QPoint(0, 12 * step) for step in range(8)])
