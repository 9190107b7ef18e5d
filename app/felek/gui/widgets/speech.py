"""Having a screen reader say a sentence."""

import sys
from functools import cache

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

# The reader first says where the focus has gone, and would cut an earlier sentence short.
_AFTER_THE_FOCUS_MS = 150
_READ_BY_THEN_MS = 3000


class Speaker(QObject):
    """Of sentences that come at once, only the last is said: it describes the table as it is."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.sentence = ""
        self._widget = widget
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_THE_FOCUS_MS)
        self._timer.timeout.connect(self._speak)

    def say(self, sentence: str) -> None:
        self.sentence = sentence
        # What was said before may have been another player's secret.
        for earlier in self._widget.window().findChildren(_Notification):
            earlier.setAccessibleName("")
        self._timer.start()

    def _speak(self) -> None:
        accessible, window = QtGui.QAccessible, self._widget.window()
        if not (self.sentence and accessible.isActive() and self._widget.isVisible()):
            return
        if sys.platform != "linux":
            accessible.updateAccessibility(
                QtGui.QAccessibleAnnouncementEvent(window, self.sentence)
            )
            return
        # Debian 12's Orca ignores announcements, but every Orca reads a new notification.
        _install_factory()
        notification = _Notification(window)
        notification.setAccessibleName(self.sentence)
        notification.setGeometry(0, 0, 1, 1)
        notification.show()
        QTimer.singleShot(_READ_BY_THEN_MS, notification, notification.deleteLater)


class _Notification(QWidget):
    """Paints nothing."""


@cache
def _install_factory() -> None:
    QtGui.QAccessible.installFactory(_as_notification)


def _as_notification(_: str, subject: QObject) -> "QtWidgets.QAccessibleWidget | None":
    if isinstance(subject, _Notification):
        return QtWidgets.QAccessibleWidget(subject, QtGui.QAccessible.Role.Notification)
    return None
