"""What the tabs of the lab have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import closing
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QSpinBox, QWidget

from felek.core.chance import short_seed
from felek.core.experiment import Experiment, Tally
from felek.core.grid import Grid
from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.platform.background import Background
from felek.gui.platform.settings import Preference
from felek.gui.widgets.form import Form
from felek.lab.measurement import Measurement
from felek.lab.simulation import GAME_LIMIT, simulate

_REDRAW_MS = 120


class Question(Form[QWidget], ABC):
    """A tab of the lab, named by the window title of its form. `chart` is its picture."""

    chart: QWidget

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.answered = Preference(False)

    @abstractmethod
    def sheets(self) -> dict[str, Grid]:
        """The answer so far, for a workbook."""

    def stop(self) -> None:
        """The lab is closing."""


class SimulatedQuestion(Question):
    """One that is answered by running some experiments to the end."""

    choices: QWidget
    games: QSpinBox
    seed: QSpinBox
    run_button: QPushButton
    cancel_button: QPushButton
    progress: QProgressBar
    status: QLabel

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.runs: Sequence[Measurement] = ()
        self._running: Background | None = None
        self._redraw = QTimer(self.root, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_progress)
        self.games.setMaximum(GAME_LIMIT)
        self.seed.setValue(short_seed())
        self.run_button.clicked.connect(self._run)
        self.cancel_button.clicked.connect(self.stop)
        self.cancel_button.setEnabled(False)

    @abstractmethod
    def experiments(self) -> Sequence[Experiment]: ...

    @abstractmethod
    def show_runs(self) -> None:
        """Draw `runs`, of which some may have no tally yet."""

    def stop(self) -> None:
        if self._running:
            self._running.cancel()
            self._finish()

    def forget(self) -> None:
        self.stop()
        self.runs = ()
        self.answered.set(False)
        self.status.clear()
        self.progress.reset()

    def _run(self) -> None:
        games, seed = self.games.value(), self.seed.value()
        self.runs = [Measurement(experiment, games, seed) for experiment in self.experiments()]
        self._running = running = Background(self.root)
        self.progress.setMaximum(games * len(self.runs))
        self.progress.setValue(0)
        self.status.setText(phrase("Starting…"))
        self._set_running(True)
        running.run(partial(self._simulate, self.runs, running), self._finish, self._finish)

    def _simulate(self, runs: Sequence[Measurement], running: Background) -> None:
        """In the background. The exact odds come first, so that drawing never waits for them."""
        for run in runs:
            run.work_out_exact()
            with closing(simulate(run.experiment, run.games, run.seed)) as tallies:
                for tally in tallies:
                    if running.cancelled.is_set():
                        return
                    running.report(partial(self._count, run), tally)

    def _set_running(self, running: bool) -> None:
        self.choices.setEnabled(not running)
        self.run_button.setEnabled(not running)
        self.cancel_button.setEnabled(running)
        (self.cancel_button if running else self.run_button).setFocus()
        self.answered.set(not running and any(run.tallies for run in self.runs))

    def _count(self, measurement: Measurement, tally: Tally) -> None:
        measurement.add(tally)
        if not self._redraw.isActive():
            self._redraw.start()

    def _finish(self, refusal: str | None = None) -> None:
        self._running = None
        self._redraw.stop()
        self._show_progress()
        self.status.setText(refusal or self.status.text())
        self._set_running(False)

    def _show_progress(self) -> None:
        if not self.runs:
            return
        played = sum(run.tallies[-1].games for run in self.runs if run.tallies)
        games = self.progress.maximum()
        self.progress.setValue(played)
        words = phrase("{played} of {games} games played")
        if self._running is None and played < games:
            words = phrase("Cancelled after {played} of {games} games")
        self.status.setText(words.format(played=number(played), games=number(games)))
        if played:
            self.show_runs()
