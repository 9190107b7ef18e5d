"""The drop-down box in which a wheel is chosen."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCollator, QLocale, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget

from felek.core.fields import at
from felek.core.refusal import refusals_to
from felek.core.text import phrase, told_apart
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.settings import Observable, Settings
from felek.gui.wheel.collection import OwnWheel, WheelCollection, wheel_collection
from felek.gui.widgets.file_dialogs import ask_file, game_filter
from felek.storage.files import read_record
from felek.wheel.rules import WheelRules, wheel_name
from felek.wheel.setup import wheel_of

# One of the user's own wheels, or a wheel that is in no library.
ListedWheel = OwnWheel | WheelRules


def rules_of(wheel: ListedWheel) -> WheelRules:
    return wheel.rules if isinstance(wheel, OwnWheel) else wheel


class WheelBox(QComboBox):
    """The classic wheel, the lessons, the user's own, and last an entry that opens a file.

    `chosen` gives the `ListedWheel` that the user picked, and `refused` why a file is of no use.
    """

    chosen = Signal(object)
    refused = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._wheels: list[ListedWheel] = []
        self._row = 0
        self.activated.connect(self._pick)

    def offer(
        self, choice: Observable[WheelRules], settings: Settings, *others: WheelRules
    ) -> None:
        """Keep the box and `choice` equal. `others` are listed beside the collection."""
        collection = wheel_collection(settings)
        collection.refresh()
        self.chosen.connect(lambda wheel: choice.set(rules_of(wheel)))
        self._choice, self._collection, self._others = choice, collection, others
        choice.changed.connect(self._follow_choice)
        self._follow_choice()

    def _follow_choice(self) -> None:
        self.list_wheels(self._collection, self._choice.value, self._others)

    def list_wheels(
        self, collection: WheelCollection, current: ListedWheel, others: Sequence[WheelRules] = ()
    ) -> None:
        alphabet = QCollator(QLocale("tr_TR"))
        alphabet.setNumericMode(True)
        own = sorted(collection.own, key=lambda wheel: alphabet.sortKey(wheel_name(wheel.rules)))
        self._wheels = [*collection.ready_made, *own]
        rules = list(map(rules_of, self._wheels))
        for other in (*others, rules_of(current)):
            if other not in rules:
                self._wheels.append(other)
                rules.append(other)
        self._row = (
            self._wheels.index(current) if current in own else rules.index(rules_of(current))
        )
        self.clear()
        self.addItems([*told_apart(map(wheel_name, rules)), phrase("From a file…")])
        self.setCurrentIndex(self._row)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _pick(self, row: int) -> None:
        if row < len(self._wheels):
            self._row = row
            self.chosen.emit(self._wheels[row])
            return
        self.setCurrentIndex(self._row)
        ask_file(self.window(), phrase("Open a wheel"), LastFolder.GAMES, game_filter(), self._open)

    def _open(self, file: Path) -> None:
        with refusals_to(self.refused.emit):
            record = read_record(file)
            with at(file):
                rules = wheel_of(record)
            self.chosen.emit(rules)
