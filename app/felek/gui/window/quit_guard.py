"""Asking before a quit that would lose something which the disk has not taken."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.game.context import WindowContext
from felek.wheel.rules import wheel_name


class QuitGuard(QObject):
    def __init__(self, window: QWidget, context: WindowContext) -> None:
        super().__init__(window)
        self._window, self._context = window, context
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.Close or not (names := self._unsaved()):
            return False
        from felek.gui.widgets.dialog import ConfirmDialog  # A launch waits for no dialog.

        event.ignore()
        question = phrase(
            "These cannot be saved just now, and are lost if you quit:\n{names}\n\n"
            "Is the disk full? Make room on it, and quit again."
        ).format(names="\n".join(f"• {name}" for name in names))
        title = phrase("Quit anyway")
        ConfirmDialog(self._window).ask(title, question, title, QCoreApplication.exit)
        return True

    def _unsaved(self) -> list[str]:
        from felek.gui.wheel.collection import (
            wheel_collection,  # A launch does not wait for the library.
        )

        collection = wheel_collection(self._context.settings)
        if not all(wheel.is_stored for wheel in collection.own):
            collection.refresh()
        names = [wheel_name(wheel.rules) for wheel in collection.own if not wheel.is_stored]
        games = self._context.history.games_at_risk
        return [*names, phrase("the latest moves of %n game(s)", "", games)] if games else names
