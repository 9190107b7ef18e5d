"""Choosing among the wheels that are at hand."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget

from felek.core.fields import at
from felek.core.refusal import refusals_to
from felek.core.text import phrase, told_apart
from felek.gui.platform.settings import Preference, Settings
from felek.gui.wheel.shelf import Shelf
from felek.gui.widgets.file_dialogs import ask_file, game_filter
from felek.storage.files import read_record
from felek.wheel.launcher import wheel_of
from felek.wheel.rules import WheelRules, wheel_name


class WheelPicker(QComboBox):
    """The classic wheel, the lessons, the user's own, and last an entry that opens a file."""

    refused = Signal(str)

    def offer(
        self, choice: Preference[WheelRules], settings: Settings, *others: WheelRules
    ) -> None:
        self._choice, self._shelf, self._others = choice, Shelf(settings), others
        choice.changed.connect(self._list)
        self.activated.connect(self._pick)
        self._list()

    def _list(self) -> None:
        own = *self._shelf.own, *self._others, self._choice.value
        self._wheels = list(dict.fromkeys([*self._shelf.built_in, *own]))
        self.clear()
        self.addItems([*told_apart(map(wheel_name, self._wheels)), phrase("From a file…")])
        self.setCurrentIndex(self._wheels.index(self._choice.value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _pick(self, row: int) -> None:
        if row < len(self._wheels):
            self._choice.set(self._wheels[row])
            return
        self._list()
        window: QWidget = self.window()
        kinds = game_filter()
        ask_file(window, phrase("Open a wheel"), Path.home(), kinds, self._open)

    def _open(self, file: Path) -> None:
        with refusals_to(self.refused.emit):
            record = read_record(file)
            with at(file):
                self._choice.set(wheel_of(record))
