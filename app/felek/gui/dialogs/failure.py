"""The report of an unexpected error."""

from pathlib import Path

from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from felek.core.text import phrase
from felek.gui.widgets.dialog import DialogForm


class FailureDialog(DialogForm):
    file = "dialogs/failure_dialog"

    log_note: QLabel
    details: QPlainTextEdit

    def __init__(self, parent: QWidget | None, report: str, log: Path | None) -> None:
        super().__init__(parent)
        self.details.setPlainText(report)
        if log:
            self.log_note.setText(phrase("The details are saved in {file}").format(file=log))
        self.open()
