"""Saving a workbook or a picture from a dialog, without holding up the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLabel

from felek.core.grid import Grid
from felek.core.text import phrase
from felek.gui.platform.background import Background
from felek.gui.platform.folders import LastFolder
from felek.gui.widgets.file_dialogs import ask_new_file


def export(status: QLabel, name: str, write: Callable[[Path], None]) -> None:
    """Ask where the file goes, with `name` as the proposal, and say in `status` how it went."""

    def begin(file: Path) -> None:
        status.setText(phrase("Saving…"))
        saved = phrase("Saved as {file}").format(file=file.name)
        Background(status).run(lambda: write(file), lambda _: status.setText(saved), status.setText)

    suffix = Path(name).suffix
    kind = {".xlsx": phrase("Workbooks"), ".png": phrase("Pictures"), ".pdf": "PDF", ".zip": "Zip"}
    kinds = f"{kind[suffix]} (*{suffix})"
    ask_new_file(status.window(), phrase("Export"), LastFolder.EXPORTS, name, kinds, begin)


def export_workbook(status: QLabel, name: str, sheets: dict[str, Grid]) -> None:
    # XlsxWriter is slow to load.
    from felek.storage.workbook import write_workbook

    export(status, name, partial(write_workbook, sheets=sheets))
