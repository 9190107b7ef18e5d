"""The system's dialogs for choosing a file or a folder. They open without blocking."""

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from felek.gui.interrupts import quit_by_key_in

Accept = Callable[[Path], None]


def ask_file(parent: QWidget, title: str, folder: Path, kinds: str, accept: Accept) -> None:
    dialog = _dialog(parent, title, folder, kinds, accept)
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_new_file(parent: QWidget, title: str, proposal: Path, kinds: str, accept: Accept) -> None:
    dialog = _dialog(parent, title, proposal.parent, kinds, accept)
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    dialog.selectFile(proposal.name)
    dialog.open()


def ask_folder(parent: QWidget, title: str, folder: Path, accept: Accept) -> None:
    dialog = _dialog(parent, title, folder, "", accept)
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.Directory)
    dialog.open()


def _dialog(
    parent: QWidget, title: str, folder: Path, kinds: str, accept: Accept
) -> "QtWidgets.QFileDialog":
    dialog = QtWidgets.QFileDialog(parent, title, str(folder), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: accept(Path(name)))
    quit_by_key_in(dialog)
    return dialog
