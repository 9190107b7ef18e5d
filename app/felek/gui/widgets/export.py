"""Saving a workbook or a picture from a dialog, without holding up the window."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLabel

from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.widgets.file_dialogs import ask_new_file


class Exporter(QObject):
    """Says in `status` how it went. It outlives the dialog, and Felek waits for it at a quit."""

    _done = Signal(str)

    def __init__(self, status: QLabel) -> None:
        super().__init__()
        self._status = status
        self._done.connect(status.setText)

    def export(self, name: str, write: Callable[[Path], None]) -> None:
        def work(file: Path) -> None:
            with refusals_to(self._done.emit):
                write(file)
                self._done.emit(phrase("Saved as {file}").format(file=file.name))

        def begin(file: Path) -> None:
            self._status.setText(phrase("Saving…"))
            Thread(target=work, args=(file,)).start()

        proposal = Path.home() / name
        kind = {".xlsx": phrase("Workbooks"), ".png": phrase("Pictures")}.get(
            proposal.suffix, "PDF"
        )
        kinds = f"{kind} (*{proposal.suffix})"
        ask_new_file(self._status.window(), phrase("Export"), proposal, kinds, begin)
