"""Running simulations without holding up the window."""

from collections.abc import Sequence
from contextlib import closing
from threading import Thread

from PySide6.QtCore import QObject, QThread, Signal

from felek.core.refusal import Refusal
from felek.lab.results import Results
from felek.lab.simulation import simulate


class Runner(QThread):
    """For each of the runs in turn, it works out the exact odds and then sends each tally."""

    counted = Signal(object, object)

    def __init__(self, runs: Sequence[Results], parent: QObject) -> None:
        super().__init__(parent)
        self.failure = ""
        self._runs = runs

    def run(self) -> None:
        try:
            for results in self._runs:
                self._work_out(results)
                self._simulate(results)
        except Refusal as refusal:
            self.failure = str(refusal)

    def stop(self) -> None:
        self.requestInterruption()
        self.wait()

    def _work_out(self, results: Results) -> None:
        # The exact odds cannot be interrupted, so this thread only waits for them.
        working_out = Thread(target=lambda: results.exact, daemon=True)
        if not self.isInterruptionRequested():
            working_out.start()
        while working_out.is_alive() and not self.isInterruptionRequested():
            working_out.join(0.05)

    def _simulate(self, results: Results) -> None:
        with closing(simulate(results.experiment, results.games, results.seed)) as tallies:
            while not self.isInterruptionRequested() and (tally := next(tallies, None)):
                self.counted.emit(results, tally)
