"""Waiting for a simulation's workers without holding up the window."""

from contextlib import closing
from threading import Thread

from PySide6.QtCore import QObject, QThread, Signal

from felek.core.refusal import Refusal
from felek.lab.results import Results
from felek.lab.simulation import simulate


class Runner(QThread):
    """Works out the exact odds, and then sends each tally."""

    counted = Signal(object)
    failed = Signal(str)

    def __init__(self, results: Results, parent: QObject) -> None:
        super().__init__(parent)
        self._results = results

    def run(self) -> None:
        results = self._results
        # The exact odds cannot be interrupted, so this thread only waits for them.
        working_out = Thread(target=lambda: results.exact, daemon=True)
        working_out.start()
        while working_out.is_alive():
            if self.isInterruptionRequested():
                return
            working_out.join(0.05)
        try:
            with closing(simulate(results.experiment, results.games, results.seed)) as tallies:
                for tally in tallies:
                    self.counted.emit(tally)
                    if self.isInterruptionRequested():
                        return
        except Refusal as refusal:
            self.failed.emit(str(refusal))
