"""Telling a new press from a held key, and from the rest of a burst of clicks."""

from PySide6.QtCore import QEvent, QObject, QPointF, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent

_KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
_TAKEOVERS = (*_KEY_EVENTS, QEvent.Type.WindowBlocked, QEvent.Type.FocusOut)


class PressWatcher(QObject):
    """Watches a `QWindow`, which gets each event once and before any widget does.

    `cut_off` says that a mouse button was down when something else took over, such as a dialog.
    Its release will then never reach the widget that was pressed.
    """

    cut_off = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.key_is_held = False
        self.click_is_repeated = False
        self._release = (0, 0)
        self._click = (0, QPointF())
        self._burst_began = 0
        self._button_is_down = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if self._button_is_down and kind in _TAKEOVERS:
            self._button_is_down = False
            self.cut_off.emit()
        if isinstance(event, QKeyEvent):
            return self._watch_key(event)
        if isinstance(event, QMouseEvent) and kind is QEvent.Type.MouseButtonPress:
            self._watch_click(event)
        elif kind is QEvent.Type.MouseButtonRelease:
            self._button_is_down = False
        return False

    def _watch_click(self, event: QMouseEvent) -> None:
        """Mark the second and third of quick clicks as repeats, which Qt does only for the second.

        A burst ends after the time of a triple click, so steady clicking goes on playing.
        """
        (then, place), now = self._click, event.timestamp()
        hints = QGuiApplication.styleHints()
        interval = hints.mouseDoubleClickInterval()
        soon = 0 <= now - then < interval and now - self._burst_began < 2 * interval
        near = (event.position() - place).manhattanLength() < 3 * hints.startDragDistance()
        self.click_is_repeated = soon and near
        if not self.click_is_repeated:
            self._burst_began = now
        self._click, self._button_is_down = (now, event.position()), True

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
            # Accepting the event tells Qt not to trigger a menu's shortcut with this key.
            event.accept()
        return missed
