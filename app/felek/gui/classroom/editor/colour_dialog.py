"""Choosing a segment's colour."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QGridLayout, QPushButton, QWidget

from felek.gui.wheel.disc import ink_on
from felek.gui.widgets.dialog import DialogForm, open_dialog
from felek.wheel.colours import colour_names

_ACROSS = 4


class ColourDialog(DialogForm):
    """One press on a colour takes it. `accept` gets #rrggbb, or nothing for Felek's own choice."""

    file = "classroom/editor/colour_dialog"

    swatches: QGridLayout
    automatic_button: QPushButton
    other_button: QPushButton

    def __init__(self, parent: QWidget, current: str, accept: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._parent, self._accept = parent, accept
        focused = self.automatic_button
        for place, (colour, name) in enumerate(colour_names().items()):
            swatch = QPushButton(f"✓ {name}" if colour == current else name, autoDefault=False)
            swatch.setStyleSheet(f"background: {colour}; color: {ink_on(colour)}")
            swatch.clicked.connect(partial(self._take, colour))
            self.swatches.addWidget(swatch, *divmod(place, _ACROSS))
            focused = swatch if colour == current else focused
        self.automatic_button.clicked.connect(lambda: self._take(""))
        self.other_button.clicked.connect(lambda: self._mix(current))
        self.open()
        focused.setFocus()

    def _take(self, colour: str) -> None:
        self.root.accept()
        self._accept(colour)

    def _mix(self, start: str) -> None:
        self.root.accept()
        dialog = QColorDialog(QColor(start), self._parent)
        dialog.colorSelected.connect(lambda colour: self._accept(colour.name()))
        open_dialog(dialog)
