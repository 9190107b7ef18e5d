"""The controller of the lab."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QStackedWidget,
    QTableWidget,
    QWidget,
)

from felek.core.chance import new_game_number
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.setup import Rules
from felek.gui.chart import Chart
from felek.gui.dialogs import DialogForm, offer_row
from felek.gui.figures import fill_table, fit_columns, number
from felek.gui.file_dialogs import ask_new_file
from felek.gui.lab.results import Results
from felek.gui.lab.runner import Runner
from felek.lab import GAME_LIMIT, DuelExperiment, Experiment, Tally, WheelExperiment
from felek.storage.files import write_atomically
from felek.wheel.odds import TARGET_LIMIT

# The rows of the boxes, as in the form. None is the wheel.
_GAMES = (Rules.CLASSIC, Rules.TACTICAL, None)
_KINDS = (Kind.RANDOM, Kind.PERFECT)

_REDRAW_MS = 120
_OFFERED_SEEDS = 10_000


class LabForm(DialogForm):
    file = "lab_dialog"

    choices: QWidget
    game: QComboBox
    duel_choices: QWidget
    first: QComboBox
    second: QComboBox
    wheel_choices: QWidget
    target: QSpinBox
    games: QSpinBox
    seed: QSpinBox
    run_button: QPushButton
    cancel_button: QPushButton
    progress: QProgressBar
    status: QLabel
    chart_place: QStackedWidget
    rates: QTableWidget
    csv_button: QPushButton
    picture_button: QPushButton


class LabDialog(QObject):
    def __init__(self, parent: QWidget) -> None:
        self._form = form = LabForm(parent)
        super().__init__(form.root)
        self._runner: Runner | None = None
        self._results: Results | None = None
        self._chart: Chart | None = None
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_results)
        form.games.setMaximum(GAME_LIMIT)
        form.target.setMaximum(TARGET_LIMIT)
        form.seed.setValue(new_game_number() % _OFFERED_SEEDS)
        fit_columns(form.rates)
        form.game.currentIndexChanged.connect(self._render)
        form.run_button.clicked.connect(self._run)
        form.cancel_button.clicked.connect(self._cancel)
        form.csv_button.clicked.connect(lambda: self._export("csv", self._csv))
        form.picture_button.clicked.connect(lambda: self._export("png", self._picture))
        form.root.finished.connect(self._end_workers)
        self._render()
        form.open_large()

    def _render(self) -> None:
        form, running = self._form, self._runner is not None
        rules = _GAMES[form.game.currentIndex()]
        form.duel_choices.setVisible(rules is not None)
        form.wheel_choices.setVisible(rules is None)
        for box in (form.first, form.second):
            offer_row(box, _KINDS.index(Kind.PERFECT), rules is Rules.TACTICAL, 0)
        form.choices.setEnabled(not running)
        form.run_button.setEnabled(not running)
        form.cancel_button.setEnabled(running)
        for button in (form.csv_button, form.picture_button):
            button.setEnabled(not running and bool(self._results and self._results.tallies))

    def _experiment(self) -> Experiment:
        form = self._form
        if rules := _GAMES[form.game.currentIndex()]:
            return DuelExperiment(
                rules, [_KINDS[box.currentIndex()] for box in (form.first, form.second)]
            )
        return WheelExperiment(form.target.value())

    def _run(self) -> None:
        form = self._form
        self._runner = Runner(self._experiment(), form.games.value(), form.seed.value(), self)
        self._runner.prepared.connect(self._prepare)
        self._runner.counted.connect(self._count)
        self._runner.failed.connect(self._fail)
        self._runner.finished.connect(self._finish)
        self._results = None
        form.progress.setMaximum(form.games.value())
        form.progress.setValue(0)
        form.status.setText(phrase("Starting…"))
        self._runner.start()
        self._render()
        form.cancel_button.setFocus()

    def _prepare(self, results: Results) -> None:
        self._results = results

    def _count(self, tally: Tally) -> None:
        if self._results:
            self._results.add(tally)
            if not self._redraw.isActive():
                self._redraw.start()

    def _fail(self, reason: str) -> None:
        self._redraw.stop()
        self._results = None
        self._form.status.setText(reason)

    def _cancel(self) -> None:
        if self._runner:
            self._runner.requestInterruption()

    def _end_workers(self) -> None:
        self._cancel()
        if self._runner:
            self._runner.wait()

    def _finish(self) -> None:
        if self._runner:
            self._runner.deleteLater()
        self._runner = None
        self._redraw.stop()
        self._show_results()
        self._render()
        self._form.run_button.setFocus()

    def _show_results(self) -> None:
        form, results = self._form, self._results
        if not results:
            return
        if not results.tallies:
            form.status.clear()
            return
        played = results.tallies[-1].games
        form.progress.setValue(played)
        words = phrase("{played} of {games} games played")
        if self._runner is None and played < results.games:
            words = phrase("Cancelled after {played} of {games} games")
        form.status.setText(words.format(played=number(played), games=number(results.games)))
        fill_table(form.rates, results.rows())
        if self._chart is None:
            name = phrase("The measured rates and the exact ones")
            self._chart = Chart(form.chart_place, name, phrase("Games"), phrase("Rate"))
        results.draw(self._chart)

    def _csv(self) -> bytes:
        assert self._results
        return self._results.csv()

    def _picture(self) -> bytes:
        assert self._chart
        return self._chart.png()

    def _export(self, suffix: str, content: Callable[[], bytes]) -> None:
        def save(file: Path) -> None:
            try:
                write_atomically(file, content())
                self._form.status.setText(phrase("Saved as {file}").format(file=file.name))
            except Refusal as refusal:
                self._form.status.setText(str(refusal))

        proposal = Path.home() / f"felek-lab.{suffix}"
        ask_new_file(self._form.root, phrase("Export"), proposal, f"*.{suffix}", save)
