"""Who plays at the wheel: a button for each number of players, and a field for each name."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from felek.core.refusal import refusals_to
from felek.gui.widgets.name_field import NameField
from felek.wheel.rules import check_player_count


class PlayerFields(QObject):
    """Takes the checkable buttons and the name fields of a form.

    Signals:
        recounted: Another number of players is chosen.
        pasted: A list of names has been shared out among the fields.
        refused(reason): A list has more names than there is room for.
    """

    recounted = Signal()
    pasted = Signal()
    refused = Signal(str)

    def __init__(self, form: QWidget) -> None:
        super().__init__(form)
        self.buttons = [each for each in form.findChildren(QPushButton) if each.isCheckable()]
        self.fields = form.findChildren(NameField)
        for button in self.buttons:
            button.toggled.connect(self._notice_count)
        for place, field in enumerate(self.fields):
            field.list_pasted.connect(partial(self._share_out, place))

    @property
    def count(self) -> int:
        return next((n for n, button in enumerate(self.buttons, start=1) if button.isChecked()), 1)

    def set_count(self, count: int) -> None:
        self.buttons[count - 1].setChecked(True)

    def fill(self, names: Iterable[str], first: int = 0) -> None:
        for field, name in zip(self.fields[first:], names, strict=False):
            field.setText(name)

    def show_first(self, count: int) -> None:
        for place, field in enumerate(self.fields):
            field.setVisible(place < count)

    def _notice_count(self, checked: bool) -> None:
        if checked:
            self.recounted.emit()

    def _share_out(self, first: int, names: list[str]) -> None:
        self.fields[first].clear()
        with refusals_to(self.refused.emit):
            count = check_player_count(first + max(len(names), 1))
            self.fill(names, first)
            if len(names) > 1:
                self.set_count(count)
            self.pasted.emit()
