"""The system's dialogs for choosing a file or a folder. They open without blocking."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.paths import for_qt, from_qt
from felek.gui.widgets.dialog import ConfirmDialog, open_dialog
from felek.gui.widgets.style import main_window_of, text_size
from felek.storage.exports import export_path

Accept = Callable[[Path], None]


def game_filter() -> str:
    return phrase("Felek games") + " (*.felek)"


def ask_file(parent: QWidget, title: str, folder: LastFolder, kinds: str, accept: Accept) -> None:
    dialog = _dialog(parent, title, folder, kinds, accept)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    open_dialog(dialog)


def ask_new_file(
    parent: QWidget, title: str, folder: LastFolder, name: str, kinds: str, accept: Accept
) -> None:
    """The file gets the suffix of `name`. Only a file of that kind is replaced, after asking."""
    suffix = Path(name).suffix

    def ask_again() -> None:
        ask_new_file(parent, title, folder, name, kinds, accept)

    def refuse(reason: str) -> None:
        form = ConfirmDialog(parent)
        form.keep_button.setText(phrase("Cancel"))
        form.ask(title, reason, phrase("Choose another name"), ask_again)

    def complete(typed: Path) -> None:
        try:
            file = export_path(typed, suffix)
        except Refusal as refusal:
            refuse(str(refusal))
            return
        if os.path.lexists(file):
            question = phrase("{file} already exists. Replace it?").format(file=file.name)
            ConfirmDialog(parent).ask(title, question, phrase("Replace"), lambda: accept(file))
        else:
            accept(file)

    dialog = _dialog(parent, title, folder, kinds, complete)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # Qt would offer to replace a file of any kind.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    open_dialog(dialog)


def ask_folder(parent: QWidget, title: str, folder: LastFolder, accept: Accept) -> None:
    dialog = _dialog(parent, title, folder, "", accept)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    open_dialog(dialog)


def _dialog(
    parent: QWidget, title: str, folder: LastFolder, kinds: str, accept: Accept
) -> QFileDialog:
    def take() -> None:
        # After a typed path, Qt may list the folder that was on show before the one that was typed.
        chosen = from_qt(dialog.selectedFiles()[-1])
        folder.remember(chosen)
        accept(chosen)

    dialog = QFileDialog(parent, title, for_qt(folder.path), kinds)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    if layout := dialog.layout():  # The system's own dialog has none.
        gap = text_size(parent) // 2
        layout.setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap)
        layout.setSpacing(gap)
    dialog.resize(main_window_of(parent).size() * 0.85)
    dialog.accepted.connect(take)
    return dialog
