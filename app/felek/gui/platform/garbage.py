"""Collecting Python's garbage on the window's thread, and on no other."""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QObject

# As Python itself has it: each older generation is looked at a tenth as often.
_NEW_OBJECTS, _RARER = 700, 10


class GarbageCollector(QObject):
    """Python collects on whichever thread is busy. There, freeing a Qt object can deadlock."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._runs = 0
        gc.disable()
        # What the launch has built stays for the whole run, and need not be looked at again.
        gc.freeze()
        QAbstractEventDispatcher.instance().awake.connect(self._collect)

    def _collect(self) -> None:
        if gc.get_count()[0] > _NEW_OBJECTS:
            self._runs += 1
            gc.collect(sum(self._runs % _RARER**age == 0 for age in (1, 2)))
