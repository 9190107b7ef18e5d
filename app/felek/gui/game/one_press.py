"""Telling a new press from a held key, and from the rest of a burst of clicks."""

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent

_KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)


class PressWatcher(QObject):
    """Watches a `QWindow`, which gets each event once and before any widget does."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.key_is_held = False
        self.click_is_repeated = False
        self._release = (0, 0)
        self._click = (0, QPointF())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._watch_key(event)
        if isinstance(event, QMouseEvent) and event.type() is QEvent.Type.MouseButtonPress:
            # Qt knows a double click, but takes a third click for a new one.
            (then, place), hints = self._click, QGuiApplication.styleHints()
            soon = 0 <= event.timestamp() - then < hints.mouseDoubleClickInterval()
            near = (event.position() - place).manhattanLength() < 3 * hints.startDragDistance()
            self.click_is_repeated = soon and near
            self._click = event.timestamp(), event.position()
        return False

    def _watch_key(self, event: QKeyEvent) -> bool:
        stroke = event.key(), event.timestamp()
        if event.type() not in _KEY_EVENTS:
            self._release = stroke
            return False
        # X11 repeats a key as a release and a press in the same instant. When the machine is
        # busy, Qt misses that and reports a new press.
        # With a screen reader running, keys have no time at all.
        missed = event.timestamp() > 0 and stroke == self._release and not event.isAutoRepeat()
        self.key_is_held = missed or event.isAutoRepeat()
        if missed:
            # An accepted override keeps the key from the menus' shortcuts.
            event.accept()
        return missed
