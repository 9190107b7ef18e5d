"""The small dialogs. Each opens without blocking and is deleted when it closes."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QWidget

from felek import __version__
from felek.core.chance import parse_game_number
from felek.core.refusal import Refusal
from felek.core.seat import check_name
from felek.core.text import phrase
from felek.gui.form import Form

T = TypeVar("T")


class DialogForm(Form[QDialog]):
    def open(self) -> None:
        self.root.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.root.open()


class QuestionForm(DialogForm):
    """One line to type in. While it is wrong, the dialog says why and will not take it."""

    answer: QLineEdit
    problem: QLabel
    buttons: QDialogButtonBox

    def ask(self, text: str, parse: Callable[[str], T], accept: Callable[[T], None]) -> None:
        def check(typed: str) -> None:
            try:
                parse(typed)
                self.problem.clear()
            except Refusal as refusal:
                self.problem.setText(str(refusal))
            self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(
                not self.problem.text()
            )

        self.answer.textChanged.connect(check)
        self.answer.setText(text)
        self.answer.selectAll()
        self.root.accepted.connect(lambda: accept(parse(self.answer.text())))
        self.open()


class NumberForm(QuestionForm):
    file = "number_dialog"


class NameForm(QuestionForm):
    file = "name_dialog"


class AboutForm(DialogForm):
    file = "about_dialog"

    version: QLabel


def ask_number(parent: QWidget, current: int, accept: Callable[[int], None]) -> None:
    NumberForm(parent).ask(str(current), parse_game_number, accept)


def ask_name(parent: QWidget, current: str, accept: Callable[[str], None]) -> None:
    NameForm(parent).ask(current, check_name, accept)


def show_about(parent: QWidget) -> None:
    form = AboutForm(parent)
    form.version.setText(phrase("Version {version}").format(version=__version__))
    form.open()
