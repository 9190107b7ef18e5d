"""The part of a lab's tab that runs experiments to their end."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QSpinBox, QWidget

from felek.core.chance import short_seed
from felek.core.experiment import Experiment, Tally
from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.platform.background import Background
from felek.gui.platform.settings import Observable
from felek.gui.widgets.form import Form
from felek.lab.measurement import Measurement
from felek.lab.simulation import GAME_LIMIT, simulate

_REDRAW_MS = 120


class RunControls(Form[QWidget]):
    """`experiments` gives what to run, and `choices` are locked meanwhile.

    `show` is called as `runs` grows. `answered` says whether there is a result to export.
    """

    file = "classroom/lab/lab_run_controls"

    size: QWidget
    games: QSpinBox
    seed: QSpinBox
    run_button: QPushButton
    cancel_button: QPushButton
    progress: QProgressBar
    status: QLabel

    def __init__(
        self,
        choices: QWidget,
        experiments: Callable[[], Sequence[Experiment]],
        show: Callable[[], None],
        answered: Observable[bool],
    ) -> None:
        super().__init__(choices.parentWidget())
        self._choices, self._experiments = choices, experiments
        self._show, self._answered = show, answered
        self.runs: list[Measurement] = []
        self._running: Background | None = None
        self._redraw = QTimer(self.root, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_progress)
        self.games.setMaximum(GAME_LIMIT)
        self.seed.setValue(short_seed())
        self.run_button.clicked.connect(self._run)
        self.cancel_button.clicked.connect(lambda: self._finish())
        self.cancel_button.setEnabled(False)

    def forget(self) -> None:
        self._finish()
        self.runs = []
        self._answered.set(False)
        self.status.clear()
        self.progress.reset()

    def _run(self) -> None:
        games, seed = self.games.value(), self.seed.value()
        runs = [Measurement(experiment, games, seed) for experiment in self._experiments()]
        self.runs, self._running = [], (running := Background(self.root))
        self.progress.setMaximum(games * len(runs))
        self.progress.setValue(0)
        self.status.setText(phrase("Starting…"))
        self._set_running(True)
        running.run(partial(self._simulate, runs, running), self._finish, self._finish)

    def _simulate(self, runs: Sequence[Measurement], running: Background) -> None:
        """In the background. The exact odds come first, so that drawing never waits for them."""
        for run in runs:
            run.work_out_exact()
            with closing(simulate(run.experiment, run.games, run.seed)) as tallies:
                for tally in tallies:
                    if running.cancelled.is_set():
                        return
                    running.report(partial(self._count, run), tally)

    def _count(self, run: Measurement, tally: Tally) -> None:
        if not run.tallies:
            self.runs.append(run)
        run.add(tally)
        if not self._redraw.isActive():
            self._redraw.start()

    def _finish(self, refusal: str | None = None) -> None:
        if self._running is None:
            return
        self._running.cancel()
        self._running = None
        self._redraw.stop()
        self._show_progress()
        self.status.setText(refusal or self.status.text())
        self._set_running(False)

    def _set_running(self, running: bool) -> None:
        for widget in (self._choices, self.size, self.run_button):
            widget.setEnabled(not running)
        self.cancel_button.setEnabled(running)
        if self.root.isVisible():  # Else Enter would press a button on a tab that is not shown.
            (self.cancel_button if running else self.run_button).setFocus()
        self._answered.set(not running and bool(self.runs))

    def _show_progress(self) -> None:
        played, games = sum(run.tallies[-1].games for run in self.runs), self.progress.maximum()
        self.progress.setValue(played)
        words = phrase("{played} of {games} games played")
        if self._running is None and played < games:
            words = phrase("Cancelled after {played} of {games} games")
        self.status.setText(words.format(played=number(played), games=number(games)))
        self._show()
