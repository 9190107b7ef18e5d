"""A field for a player's name."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QCompleter, QLineEdit, QWidget

from felek.core.names import as_known, split_names


class NameField(QLineEdit):
    """A pasted list is not one name: it is handed on, to be shared out among the fields."""

    list_pasted = Signal(list)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._length = 0
        self._known: Sequence[str] = ()
        self.textEdited.connect(self._notice_a_list)
        self.textChanged.connect(lambda text: setattr(self, "_length", len(text)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if (completer := self.completer()) and (popup := completer.popup()):
            popup.setFont(self.font())
        if event.reason() is Qt.FocusReason.PopupFocusReason:
            return
        # After the click that gave the focus, which would otherwise place a cursor.
        QTimer.singleShot(0, self, self.selectAll)

    def suggest(self, names: Sequence[str]) -> None:
        self._known = names
        # In a list below the field: inline, Ali would become Aliye at a Tab.
        completer = QCompleter(list(names), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
        if popup := completer.popup():
            popup.installEventFilter(self)

    def eventFilter(self, popup: QObject, event: QEvent) -> bool:
        """A press on a button closes the list, and Qt would leave it at that."""
        is_press = event.type() is QEvent.Type.MouseButtonPress
        if is_press and isinstance(event, QMouseEvent) and isinstance(popup, QWidget):
            on_list = popup.rect().contains(event.position().toPoint())
            place = self.window().mapFromGlobal(event.globalPosition())
            if not on_list and isinstance(button := self.window().childAt(place), QAbstractButton):
                popup.hide()
                button.click()
                return True
        return False

    def name(self) -> str:
        return as_known(self.text().strip(), self._known)

    def _notice_a_list(self, text: str) -> None:
        typed_by_hand = abs(len(text) - self._length) == 1
        if not typed_by_hand and any(sign in text for sign in "\r\n\t,;"):
            self.list_pasted.emit(split_names(text))
