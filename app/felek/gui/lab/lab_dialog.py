"""The controller of the lab."""

from functools import cached_property, partial
from itertools import pairwise

from PySide6.QtCore import QObject, Qt, QTimer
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

from felek import catalog, late
from felek.core.chance import new_game_number
from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.kit.dialogs import DialogForm
from felek.gui.kit.export import Exporter
from felek.gui.kit.grids import fill_table, fit_columns
from felek.gui.lab.convergence import draw_convergence
from felek.gui.lab.runner import Runner
from felek.gui.table.extras import LabPage
from felek.lab.results import Results
from felek.lab.simulation import GAME_LIMIT, Tally
from felek.storage.files import write_atomically

_REDRAW_MS = 120
_OFFERED_SEEDS = 10_000


class LabForm(DialogForm):
    file = "lab_dialog"

    choices: QWidget
    game: QComboBox
    game_choices: QStackedWidget
    games: QSpinBox
    seed: QSpinBox
    run_button: QPushButton
    cancel_button: QPushButton
    progress: QProgressBar
    status: QLabel
    chart_place: QStackedWidget
    rates: QTableWidget
    workbook_button: QPushButton
    picture_button: QPushButton


class LabDialog(QObject):
    """Each game supplies its experiments. The lab opens on the first of `game`."""

    def __init__(self, parent: QWidget, game: str) -> None:
        self._form = form = LabForm(parent)
        super().__init__(form.root)
        self._runner: Runner | None = None
        self._results: Results | None = None
        self._exporter = Exporter(form.status)
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_results)
        # For each row of the box of games, a page and the place of an experiment on it.
        self._experiments: list[tuple[LabPage, int]] = []
        for name, cls in catalog.classes("lab_page").items():
            page, first_row = cls(form.game_choices), form.game.count()
            form.game_choices.addWidget(page.root)
            form.game.addItems(page.titles())
            self._experiments += [(page, place) for place in range(len(page.titles()))]
            if name == game:
                form.game.setCurrentIndex(first_row)
        choices = form.game_choices.findChildren(QWidget)
        focusable = [each for each in choices if each.focusPolicy() is Qt.FocusPolicy.WheelFocus]
        for before, after in pairwise([form.game, *(c for c in focusable if not c.focusProxy())]):
            QWidget.setTabOrder(before, after)
        form.games.setMaximum(GAME_LIMIT)
        form.seed.setValue(new_game_number() % _OFFERED_SEEDS)
        fit_columns(form.rates)
        form.game.currentIndexChanged.connect(self._render)
        form.run_button.clicked.connect(self._run)
        form.cancel_button.clicked.connect(self._cancel)
        form.workbook_button.clicked.connect(self._export_workbook)
        form.picture_button.clicked.connect(self._export_picture)
        form.root.finished.connect(self._end_workers)
        self._render()
        form.open_large()

    def _render(self) -> None:
        form, running = self._form, self._runner is not None
        page, place = self._experiments[form.game.currentIndex()]
        page.choose(place)
        form.game_choices.setCurrentWidget(page.root)
        form.choices.setEnabled(not running)
        form.run_button.setEnabled(not running)
        form.cancel_button.setEnabled(running)
        for button in (form.workbook_button, form.picture_button):
            button.setEnabled(not running and bool(self._results and self._results.tallies))

    def _run(self) -> None:
        form = self._form
        page, _ = self._experiments[form.game.currentIndex()]
        self._results = Results(page.experiment(), form.games.value(), form.seed.value())
        self._runner = Runner(self._results, self)
        self._runner.counted.connect(self._count)
        self._runner.failed.connect(self._fail)
        self._runner.finished.connect(self._finish)
        form.progress.setMaximum(form.games.value())
        form.progress.setValue(0)
        form.status.setText(phrase("Starting…"))
        self._runner.start()
        self._render()
        form.cancel_button.setFocus()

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
        fill_table(form.rates, results.rates().rows)
        draw_convergence(self._chart, results)

    @cached_property
    def _chart(self) -> "late.chart.Chart":
        name = phrase("The measured rates and the exact ones")
        return late.chart.Chart(self._form.chart_place, name, phrase("Games"), phrase("Rate"))

    def _export_workbook(self) -> None:
        assert self._results
        write = partial(late.workbook.write_workbook, sheets=self._results.sheets())
        self._exporter.export("felek-lab.xlsx", write)

    def _export_picture(self) -> None:
        self._exporter.export("felek-lab.png", partial(write_atomically, content=self._chart.png()))
