"""The report of an unexpected error."""

from pathlib import Path
from textwrap import shorten

from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from felek.core.text import phrase
from felek.gui.widgets.dialog import DialogForm

_LONGEST_CAUSE = 300


class FailureDialog(DialogForm):
    file = "dialogs/failure_dialog"

    summary: QLabel
    cause: QLabel
    log_note: QLabel
    details: QPlainTextEdit

    def __init__(self, parent: QWidget | None, cause: str, report: str, log: Path | None) -> None:
        """With no `parent`, the main window never opened."""
        super().__init__(parent)
        if parent is None:
            self.summary.setText(phrase("Felek ran into a fault of its own, and could not start."))
        self.cause.setText(shorten(cause, _LONGEST_CAUSE, placeholder="…"))
        self.details.setPlainText(report)
        if log:
            self.log_note.setText(phrase("The details are saved in {file}").format(file=log))
        self.open()
