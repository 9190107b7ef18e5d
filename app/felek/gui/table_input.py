"""How keys and clicks reach the game on screen, wherever the focus is."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QWidget

from felek.gui.page import GamePage

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_TREE_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, *_ENTER)
_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_KEY_PRESS = QEvent.Type.KeyPress
_PRESS = QEvent.Type.MouseButtonPress
_DOUBLE_CLICK = QEvent.Type.MouseButtonDblClick


class TableInput(QObject):
    """One gesture makes one move: a held key and the second half of a double click are dropped."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.page: GamePage[Any, Any] | None = None

    def listen_to(self, root: QWidget) -> None:
        """Watch the widgets that take input. What the others ignore rises to `root`."""
        root.installEventFilter(self)
        for widget in root.findChildren(QWidget):
            if widget.window() is not self._window:
                continue
            if isinstance(widget, QAbstractScrollArea):
                widget.viewport().installEventFilter(self)
                widget.installEventFilter(self)
            elif widget.focusPolicy() is not Qt.FocusPolicy.NoFocus:
                widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind is _KEY_PRESS and isinstance(event, QKeyEvent):
            return not event.modifiers() & _COMMAND_MODIFIERS and self._take_key(event)
        if kind in (_PRESS, _DOUBLE_CLICK) and isinstance(watched, QWidget):
            return self._take_click(watched, second=kind is _DOUBLE_CLICK)
        return False

    def _take_key(self, event: QKeyEvent) -> bool:
        key, page = event.key(), self.page
        focused = self._window.focusWidget()
        if key in _TREE_KEYS and focused and focused.inherits("QTreeView"):
            return False
        if page and page.replaying and key in (steps := _replay_keys(page)):
            page.go_to(steps[key])
            return True
        command = page and page.other_keys().get(key)
        move = self._press_enter if key in _ENTER else page and page.move_keys().get(key)
        if not event.isAutoRepeat():
            if command:
                command()
            elif move and page:
                page.attempt(move)
            elif move:
                move()
        return bool(command or move)

    def _press_enter(self) -> None:
        if self.page and self.page.confirm():
            return
        if isinstance(focused := self._window.focusWidget(), QAbstractButton):
            focused.click()

    def _take_click(self, widget: QWidget, second: bool) -> bool:
        page = self.page
        if not page or not (widget is page.widget or page.widget.isAncestorOf(widget)):
            return False
        if widget.property("actsAtOnce"):
            return False
        if second:
            return True
        return page.catch_up()


def _replay_keys(page: GamePage[Any, Any]) -> dict[int, int]:
    """The position to which each key leads."""
    match = page.match
    return {
        Qt.Key.Key_Left: match.position - 1,
        Qt.Key.Key_Right: match.position + 1,
        Qt.Key.Key_Home: 0,
        Qt.Key.Key_End: match.length,
    }
