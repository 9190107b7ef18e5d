"""Groups of buttons that Tab enters once, and the arrow keys walk."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

T = TypeVar("T")


def tab_to_the_checked(root: QWidget) -> None:
    """Of buttons that exclude each other, Qt would give Tab the first, whichever is checked."""
    for button in root.findChildren(QAbstractButton):
        if button.autoExclusive():
            button.toggled.connect(partial(_let_tab_stop, button))
            _let_tab_stop(button, button.isChecked())


def _let_tab_stop(button: QWidget, stops: bool) -> None:
    others = button.focusPolicy() & ~Qt.FocusPolicy.TabFocus
    button.setFocusPolicy(Qt.FocusPolicy(others | Qt.FocusPolicy.TabFocus if stops else others))


class ButtonGrid(QObject):
    """Rows of buttons that are one Tab stop. Left and Right run on from row to row."""

    def __init__(self, rows: Sequence[Sequence[QAbstractButton]], parent: QWidget) -> None:
        super().__init__(parent)
        self._rows = rows
        self._buttons = [button for row in rows for button in row]
        for button in self._buttons:
            button.installEventFilter(self)

    def enter_at(self, entrance: QAbstractButton) -> None:
        for button in self._buttons:
            _let_tab_stop(button, button is entrance)

    def eventFilter(self, button: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        assert isinstance(button, QAbstractButton)
        if target := self._neighbours(button).get(event.key()):
            self.enter_at(target)
            target.setFocus()
        return target is not None

    def _neighbours(self, button: QAbstractButton) -> dict[int, QAbstractButton]:
        row = next(row for row in self._rows if button in row)
        place, level, column = self._buttons.index(button), self._rows.index(row), row.index(button)
        return {
            Qt.Key.Key_Left: _nearest(self._buttons, place - 1),
            Qt.Key.Key_Right: _nearest(self._buttons, place + 1),
            Qt.Key.Key_Up: _nearest(_nearest(self._rows, level - 1), column),
            Qt.Key.Key_Down: _nearest(_nearest(self._rows, level + 1), column),
            Qt.Key.Key_Home: self._buttons[0],
            Qt.Key.Key_End: self._buttons[-1],
        }


def _nearest(items: Sequence[T], place: int) -> T:
    return items[max(0, min(place, len(items) - 1))]
