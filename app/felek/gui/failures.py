"""An unexpected exception is shown and logged, never swallowed."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from felek.core.text import phrase
from felek.gui.dialogs import DialogForm


class FailureForm(DialogForm):
    file = "failure_dialog"

    log_note: QLabel
    details: QPlainTextEdit


class FailureReporter:
    """A `sys.excepthook`. One dialog is open at a time, since a fault in painting repeats."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._showing = False

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        print(report, end="", file=sys.stderr)
        log = _append_to_log(report)
        if not self._showing:
            self._showing = True
            # The failing code may have been painting, when no window may open.
            QTimer.singleShot(0, self._window, lambda: self._show(report, log))

    def _show(self, report: str, log: Path | None) -> None:
        form = FailureForm(self._window)
        form.details.setPlainText(report)
        if log:
            form.log_note.setText(phrase("The details are saved in {file}").format(file=log))
        form.root.finished.connect(self._allow_another)
        form.open()

    def _allow_another(self) -> None:
        self._showing = False


def _append_to_log(report: str) -> Path | None:
    from platformdirs import user_log_path

    with suppress(OSError):
        log = user_log_path("felek", appauthor=False, ensure_exists=True) / "felek.log"
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{report}\n")
        return log
    return None
