"""What the dialogs for marks and tournaments share, and how it is forgotten."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QLabel

from felek.classroom.keeping import forget
from felek.classroom.marks.assessment import Marksheet
from felek.classroom.marks.kept import marks_path
from felek.classroom.tournament.kept import results_path
from felek.classroom.tournament.results import Results
from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.platform.settings import Observable
from felek.gui.widgets.dialog import ConfirmDialog


class LastRuns:
    """These outlive their dialogs, so that a stray Esc costs a lecturer nothing."""

    def __init__(self) -> None:
        self.source = Observable[Path | None](None)
        self.marks = Observable[Marksheet | None](None)
        self.results = Observable[Results | None](None)

    @property
    def has_marks(self) -> bool:
        return bool(self.marks.value) or marks_path().is_file()

    @property
    def has_any(self) -> bool:
        return self.has_marks or bool(self.results.value) or results_path().is_file()

    def ask_to_forget(self, status: QLabel, forgotten: Callable[[], object]) -> None:
        def confirmed() -> None:
            with refusals_to(status.setText):
                forget(marks_path(), results_path())
                self.marks.set(None)
                self.results.set(None)
                forgotten()
                status.setText(phrase("The marks and the tournament are forgotten."))

        question = phrase(
            "Remove the last marks, with the students' code, and the last tournament from this "
            "computer? The workbooks and pages that you saved stay."
        )
        title = phrase("Forget the results")
        ConfirmDialog(status.window()).ask(title, question, phrase("Forget"), confirmed)
