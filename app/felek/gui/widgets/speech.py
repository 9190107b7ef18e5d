"""Having a screen reader say what it would pass over."""

import sys
from functools import cache

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLabel, QWidget

from felek.gui.widgets.style import main_window_of

# The reader first says where the focus has gone, and would cut an earlier sentence short.
_AFTER_THE_FOCUS_MS = 150
# A page that has just been built floods Orca with news, and in a flood it drops notifications.
_AFTER_THE_BUILDING_MS = 900
_READ_BY_THEN_MS = 3000
_NO_DEEPER = Qt.FindChildOption.FindDirectChildrenOnly


class Speaker(QObject):
    """Of sentences that come at once, only the last is said: it describes the table as it is."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.sentence = ""
        self._widget = widget
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_THE_BUILDING_MS)
        self._timer.timeout.connect(self._speak)

    def say(self, sentence: str) -> None:
        self.sentence = sentence
        # What was said before may have been another player's secret.
        window = self._widget.window()
        for earlier in main_window_of(window).findChildren(_Notification, options=_NO_DEEPER):
            if earlier.source is window:
                earlier.setAccessibleName("")
        self._timer.start()

    def _speak(self) -> None:
        self._timer.setInterval(_AFTER_THE_FOCUS_MS)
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


class RowReader(QObject):
    """A screen reader says only a selected row, so a view has one for as long as it has the focus.

    For views in which there is nothing to choose.
    """

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        view.installEventFilter(self)

    def eventFilter(self, view: QObject, event: QEvent) -> bool:
        if isinstance(event, QtGui.QFocusEvent) and isinstance(view, QAbstractItemView):
            if event.gotFocus() and event.reason() is not Qt.FocusReason.MouseFocusReason:
                view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
                view.setCurrentIndex(view.model().index(max(view.currentIndex().row(), 0), 0))
            elif event.lostFocus():
                view.clearSelection()
                view.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        return False


def name_the_boxes(root: QWidget) -> None:
    """On Linux, Qt gives a combo box's choice as its name, so its name goes in its description."""
    labelled = {label.buddy() for label in root.findChildren(QLabel)}
    for box in root.findChildren(QComboBox):
        if sys.platform == "linux" and box not in labelled and not box.accessibleDescription():
            box.setAccessibleDescription(box.accessibleName())


class _Notification(QWidget):
    """Paints nothing. In a dialog, Orca would first say the dialog's title and labels again."""

    def __init__(self, source: QWidget) -> None:
        super().__init__(main_window_of(source))
        self.source = source


@cache
def _install_factory() -> None:
    QtGui.QAccessible.installFactory(_as_notification)


def _as_notification(_: str, subject: QObject) -> "QtWidgets.QAccessibleWidget | None":
    if isinstance(subject, _Notification):
        return QtWidgets.QAccessibleWidget(subject, QtGui.QAccessible.Role.Notification)
    return None
