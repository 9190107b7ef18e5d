"""The wheels that release 0.2.0 kept in the settings, one on each line."""

import json
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QSettings

from felek.core.fields import Pairs
from felek.wheel.files.design import read_wheel
from felek.wheel.rules import WheelRules

_KEY = "wheels"


class OldWheels:
    def __init__(self, store: QSettings) -> None:
        self._store = store
        self.unmoved: list[WheelRules] = []

    def move(self, keep: Callable[[WheelRules], None]) -> None:
        """A line leaves the settings only once `keep` has taken its wheel."""
        store = self._store
        if not store.contains(_KEY):
            return
        store.sync()  # Another window may have moved them since.
        lines = str(store.value(_KEY, "")).split("\n")
        wheels = {line: _read(line) for line in reversed(lines) if line}
        self.unmoved = [rules for rules in wheels.values() if rules]
        while self.unmoved:
            keep(self.unmoved[0])
            del self.unmoved[0]
        if unreadable := [line for line in wheels if not wheels[line]]:
            store.setValue(_KEY, "\n".join(unreadable))
        else:
            store.remove(_KEY)
        store.sync()


def _read(line: str) -> WheelRules | None:
    with suppress(ValueError, RecursionError):
        return read_wheel(json.loads(line, object_pairs_hook=Pairs))
    return None
