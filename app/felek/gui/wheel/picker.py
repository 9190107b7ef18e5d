"""Choosing among the wheels that are at hand."""

import json
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget

from felek import late
from felek.core.fields import Pairs, at
from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.environment.settings import Preference, Settings
from felek.wheel.design import read_wheel, write_wheel
from felek.wheel.launcher import wheel_of
from felek.wheel.lessons import lessons
from felek.wheel.rules import CLASSIC, WheelRules, wheel_name


def draft_of(settings: Settings) -> WheelRules:
    """The wheel that was last made in the editor."""
    with suppress(ValueError, RecursionError):
        return read_wheel(json.loads(settings.draft.value, object_pairs_hook=Pairs))
    return CLASSIC


def keep_draft(settings: Settings, rules: WheelRules) -> None:
    """Looking at a wheel that comes with Felek must not cost the user's own."""
    if rules not in (CLASSIC, *lessons()):
        settings.draft.set(json.dumps(write_wheel(rules)))
        settings.flush()


class WheelPicker(QComboBox):
    """The classic wheel, the lessons, the user's own, and last an entry that opens a file."""

    refused = Signal(str)

    def offer(
        self, choice: Preference[WheelRules], settings: Settings, *others: WheelRules
    ) -> None:
        self._choice, self._settings, self._others = choice, settings, others
        choice.changed.connect(self._list)
        self.activated.connect(self._pick)
        self._list()

    def _list(self) -> None:
        own = draft_of(self._settings), *self._others, self._choice.value
        self._wheels = list(dict.fromkeys([CLASSIC, *lessons(), *own]))
        self.clear()
        self.addItems([*map(wheel_name, self._wheels), phrase("From a file…")])
        self.setCurrentIndex(self._wheels.index(self._choice.value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _pick(self, row: int) -> None:
        if row < len(self._wheels):
            self._choice.set(self._wheels[row])
            return
        self._list()
        window: QWidget = self.window()
        kinds = late.file_dialogs.game_filter()
        late.file_dialogs.ask_file(window, phrase("Open a wheel"), Path.home(), kinds, self._open)

    def _open(self, file: Path) -> None:
        with refusals_to(self.refused.emit):
            record = late.files.read_record(file)
            with at(file):
                self._choice.set(wheel_of(record))
