"""Waiting for a simulation's workers without holding up the window."""

from contextlib import closing

from PySide6.QtCore import QObject, QThread, Signal

from felek.core.refusal import Refusal
from felek.gui.lab.results import Results
from felek.lab import Experiment, simulate


class Runner(QThread):
    """Sends empty `Results` once the exact odds are worked out, and then each tally."""

    prepared = Signal(object)
    counted = Signal(object)
    failed = Signal(str)

    def __init__(self, experiment: Experiment, games: int, seed: int, parent: QObject) -> None:
        super().__init__(parent)
        self._experiment, self._games, self._seed = experiment, games, seed

    def run(self) -> None:
        try:
            self.prepared.emit(Results(self._experiment, self._games, self._seed))
            if self.isInterruptionRequested():
                return
            with closing(simulate(self._experiment, self._games, self._seed)) as tallies:
                for tally in tallies:
                    self.counted.emit(tally)
                    if self.isInterruptionRequested():
                        return
        except Refusal as refusal:
            self.failed.emit(str(refusal))
