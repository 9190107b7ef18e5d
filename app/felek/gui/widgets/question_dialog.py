"""The dialogs that ask for one line: a game's number, or a name."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QDialogButtonBox, QLabel, QLineEdit, QWidget

from felek.core.refusal import refusals_to
from felek.gui.widgets.dialog import DialogForm

T = TypeVar("T")


class QuestionDialog(DialogForm):
    """One line to type in. While it is wrong, the dialog says why and will not take it."""

    answer: QLineEdit
    problem: QLabel
    buttons: QDialogButtonBox

    def __init__(self, parent: QWidget, file: str) -> None:
        self.file = file
        super().__init__(parent)

    def ask(self, text: str, parse: Callable[[str], T], accept: Callable[[T], None]) -> None:
        def check(typed: str) -> None:
            with refusals_to(self.problem.setText):
                parse(typed)
                self.problem.clear()
            ok_button = self.buttons.button(QDialogButtonBox.StandardButton.Ok)
            ok_button.setEnabled(not self.problem.text())

        self.answer.textChanged.connect(check)
        self.answer.setText(text)
        self.answer.selectAll()
        self.root.accepted.connect(lambda: accept(parse(self.answer.text())))
        self.open()
