"""An unexpected exception is shown and logged, never swallowed."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from platformdirs import user_log_path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from felek.core.refusal import Refusal


class FailureReporter:
    """A `sys.excepthook`. One dialog is open at a time, since a fault in painting repeats."""

    def __init__(self, window: QWidget | None = None) -> None:
        self.window = window
        self._showing = False

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        cause = str(error) if isinstance(error, Refusal) else f"{kind.__name__}: {error}"
        print(report, end="", file=sys.stderr)
        log = _append_to_log(report)
        if not self._showing:
            self._showing = True
            # The failing code may have been painting, when no window may open.
            QTimer.singleShot(0, lambda: self._show(cause, report, log))

    def _show(self, cause: str, report: str, log: Path | None) -> None:
        from felek.gui.dialogs.failure import FailureDialog  # A launch waits for no dialog.

        self._dialog = FailureDialog(self.window, cause, report, log)
        self._dialog.root.finished.connect(self._allow_another)

    def _allow_another(self) -> None:
        self._showing = False


def _append_to_log(report: str) -> Path | None:
    with suppress(OSError):
        log = user_log_path("felek", appauthor=False, ensure_exists=True) / "felek.log"
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{report}\n")
        return log
    return None
