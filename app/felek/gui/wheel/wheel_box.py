"""The drop-down box in which a wheel is chosen."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QCollator, QLocale, Qt, Signal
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

_FILE_ROW, _FIRST_WHEEL_ROW = 0, 1


def rules_of(wheel: ListedWheel) -> WheelRules:
    return wheel.rules if isinstance(wheel, OwnWheel) else wheel


class WheelBox(QComboBox):
    """An entry that opens a file, then the user's own wheels, and then the ready-made ones.

    `chosen` gives the `ListedWheel` that the user picked. `refused` says why a file is of no use,
    or what became of a list that was here already.
    """

    chosen = Signal(object)
    refused = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._wheels: list[ListedWheel] = []
        self._left_out: Sequence[WheelRules] = ()
        self._row = _FIRST_WHEEL_ROW
        self.activated.connect(self._pick)

    def leave_out(self, *ready_made: WheelRules) -> None:
        self._left_out = ready_made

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
        ready_made = [each for each in collection.ready_made if each not in self._left_out]
        self._list(collection, [*_in_order(collection.own), *ready_made], current, others)

    def list_classes(self, collection: WheelCollection, current: WheelRules) -> None:
        """Only the user's lists of labels."""
        self._list(collection, [*_in_order(collection.lists)], current)

    def _list(
        self,
        collection: WheelCollection,
        wheels: list[ListedWheel],
        current: ListedWheel,
        others: Sequence[WheelRules] = (),
    ) -> None:
        def as_listed(wheel: ListedWheel) -> ListedWheel:
            if wheel not in wheels:
                own = collection.find(rules_of(wheel))
                wheel = own if own and own in wheels else rules_of(wheel)
            if wheel not in wheels:
                wheels.append(wheel)
            return wheel

        for other in others:
            as_listed(other)
        self._row = _FIRST_WHEEL_ROW + wheels.index(as_listed(current))
        self._collection, self._wheels = collection, wheels
        self.clear()
        names = told_apart(wheel_name(rules_of(wheel)) for wheel in wheels)
        self.addItems([phrase("From a file…"), *names])
        self.setCurrentIndex(self._row)

    def showPopup(self) -> None:
        super().showPopup()
        # Some styles take the bar away, and nothing would show that the list goes on.
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.view().scrollToTop()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _pick(self, row: int) -> None:
        if row != _FILE_ROW:
            self._row = row
            self.chosen.emit(self._wheels[row - _FIRST_WHEEL_ROW])
            return
        self.setCurrentIndex(self._row)
        ask_file(self.window(), phrase("Open a wheel"), LastFolder.GAMES, game_filter(), self._open)

    def _open(self, file: Path) -> None:
        with refusals_to(self.refused.emit):
            record = read_record(file)
            with at(file):
                rules, remark = self._collection.bring(wheel_of(record))
            self.chosen.emit(rules)
            if remark:
                self.refused.emit(remark)


def _in_order(wheels: Iterable[OwnWheel]) -> list[OwnWheel]:
    alphabet = QCollator(QLocale("tr_TR"))
    alphabet.setNumericMode(True)
    return sorted(wheels, key=lambda wheel: alphabet.sortKey(wheel_name(wheel.rules)))
