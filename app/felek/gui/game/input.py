"""How keys and clicks reach the game on screen, wherever the focus is."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QMenu, QMenuBar, QWidget

from felek.gui.game.keyboards import meanings
from felek.gui.game.one_press import PressWatcher
from felek.gui.game.page import AnyPage, Command, key_of
from felek.gui.widgets.touch import is_from_board

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_TREE_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, *_ENTER)
_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_KEY_PRESS = QEvent.Type.KeyPress
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_LONGEST_TAP_MS = 500


class _MenuLetters(QObject):
    """In an open menu a letter chooses an entry. Qt would first take it for the key of a move."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_plain = isinstance(event, QKeyEvent) and not event.modifiers() & _COMMAND_MODIFIERS
        if is_plain and event.type() is QEvent.Type.ShortcutOverride:
            event.accept()
        return False


class GameInput(QObject):
    """One gesture makes one move: a held key and the rest of a burst of clicks are dropped."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.presses = PressWatcher(self)
        self.page: AnyPage | None = None
        self._window = window
        # When a finger landed during an animation. It may turn out to be a palm on the board.
        self._landed: int | None = None
        self.presses.cut_off.connect(self._cancel_drag)
        letters = _MenuLetters(self)
        for menu in (*window.findChildren(QMenuBar), *window.findChildren(QMenu)):
            menu.installEventFilter(letters)

    def listen_to(self, root: QWidget) -> None:
        """Filter the events of `root`, and of each child that would not pass them up to it."""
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
            is_command = event.modifiers() & _COMMAND_MODIFIERS
            return self._take_shortcut(event) if is_command else self._take_key(event)
        if not (isinstance(event, QMouseEvent) and isinstance(watched, QWidget)):
            return False
        if kind is QEvent.Type.MouseButtonRelease:
            self._take_lift(event)
        return kind in _CLICKS and self._take_click(watched, event)

    def _cancel_drag(self) -> None:
        if self.page and not self.page.animating:
            self.page.refresh()

    def _take_shortcut(self, event: QKeyEvent) -> bool:
        """Let Ctrl+1 work on a keyboard that has another sign where a US one has the 1."""
        key = meanings(event)[0]
        if key == event.key() or self.presses.key_is_held:
            return False
        wanted = QKeySequence(event.modifiers().value | key)
        for action in self._window.findChildren(QAction):
            if action.isEnabled() and wanted in action.shortcuts():
                action.trigger()
                return True
        return False

    def _take_key(self, event: QKeyEvent) -> bool:
        key, page, focused = event.key(), self.page, self._window.focusWidget()
        if key in _TREE_KEYS and focused and focused.inherits("QTreeView"):
            return False
        if page and key in (steps := _replay_keys(page)):
            page.model.go_to(steps[key])
            return True
        found = (self._command_for(meaning) for meaning in meanings(event))
        command, at_once = next((each for each in found if each[0]), (None, False))
        if command is None or self.presses.key_is_held:
            return command is not None
        if at_once or not (page and page.catch_up()):
            command()
        return True

    def _command_for(self, key: int) -> tuple[Command | None, bool]:
        """What the key does, and whether it does so even during an animation."""
        if key in _ENTER:
            return self._press_enter, False
        if (page := self.page) is None:
            return None, False
        for action in page.actions:
            in_use = action.isEnabled() or page.animating
            if in_use and key_of(action) == key:
                return action.trigger, bool(action.property("actsAtOnce"))
        return page.extra_keys().get(key), False

    def _press_enter(self) -> None:
        if self.page and self.page.confirm():
            return
        if isinstance(focused := self._window.focusWidget(), QAbstractButton):
            focused.click()

    def _take_click(self, widget: QWidget, event: QMouseEvent) -> bool:
        page = self.page
        if not page or not (widget is page.widget or page.widget.isAncestorOf(widget)):
            return False
        if widget.property("actsAtOnce"):
            return False
        if self.presses.click_is_repeated:
            return True
        if page.animating and is_from_board(event):
            self._landed = event.timestamp()
            return True
        return page.catch_up()

    def _take_lift(self, event: QMouseEvent) -> None:
        landed, self._landed = self._landed, None
        was_tap = landed is not None and event.timestamp() - landed < _LONGEST_TAP_MS
        if self.page and was_tap and is_from_board(event):
            self.page.catch_up()


def _replay_keys(page: AnyPage) -> dict[int, int]:
    """The position to which each key leads."""
    if not (session := page.model.replay) or page.steers_replay:
        return {}
    return {
        Qt.Key.Key_Left: session.position - 1,
        Qt.Key.Key_Right: session.position + 1,
        Qt.Key.Key_Home: 0,
        Qt.Key.Key_End: session.length,
    }
