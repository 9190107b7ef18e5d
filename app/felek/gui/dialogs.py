"""The small dialogs. Each opens without blocking and is deleted when it closes."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QStandardItemModel
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

from felek import __version__
from felek.core.chance import parse_game_number
from felek.core.refusal import Refusal
from felek.core.seat import check_name
from felek.core.text import phrase
from felek.gui.form import Form
from felek.gui.interrupts import quit_by_key_in

T = TypeVar("T")


class DialogForm(Form[QDialog]):
    def open(self) -> None:
        self.root.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Qt's icons for the standard buttons are dark whatever the theme.
        for button in self.root.findChildren(QPushButton):
            button.setIcon(QIcon())
        quit_by_key_in(self.root)
        self.root.open()

    def open_large(self) -> None:
        """Open nearly as large as the window, so that it reads on a projector too."""
        window = self.root.parentWidget()
        assert window
        self.root.resize((window.size() * 0.9).expandedTo(self.root.minimumSize()))
        self.open()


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


class FailureForm(DialogForm):
    file = "failure_dialog"

    log_note: QLabel
    details: QPlainTextEdit


def offer_row(box: QComboBox, row: int, offered: bool, instead: int) -> None:
    """Enable or disable one row of a box, moving the choice off it if need be."""
    model = box.model()
    assert isinstance(model, QStandardItemModel)
    model.item(row).setEnabled(offered)
    if not offered and box.currentIndex() == row:
        box.setCurrentIndex(instead)


def ask_number(parent: QWidget, current: int, accept: Callable[[int], None]) -> None:
    NumberForm(parent).ask(str(current), parse_game_number, accept)


def ask_name(parent: QWidget, current: str, accept: Callable[[str], None]) -> None:
    NameForm(parent).ask(current, check_name, accept)


def show_failure(parent: QWidget | None, report: str, log: Path | None) -> QDialog:
    form = FailureForm(parent)
    form.details.setPlainText(report)
    if log:
        form.log_note.setText(phrase("The details are saved in {file}").format(file=log))
    form.open()
    return form.root


def show_about(parent: QWidget) -> None:
    form = AboutForm(parent)
    form.version.setText(phrase("Version {version}").format(version=__version__))
    form.open()
