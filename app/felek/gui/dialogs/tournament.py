"""The controller of the tournament's dialog."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from felek.classroom import limits, tables
from felek.classroom.entrants import files_in, gather, named
from felek.classroom.referee import Terms
from felek.classroom.results import Results
from felek.classroom.wording import no_sandbox
from felek.core.chance import short_seed
from felek.core.numerals import number
from felek.core.refusal import refusals_to
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.rules import Rules
from felek.gui.dialogs.tournament_form import TournamentForm
from felek.gui.dialogs.tournament_runner import TournamentRunner
from felek.gui.dialogs.tournament_tabs import ResultsTabs
from felek.gui.platform.settings import Preference
from felek.gui.widgets.export import Exporter
from felek.gui.widgets.file_dialogs import ask_folder

_REDRAW_MS = 120
_NAMES_SHOWN = 40


class TournamentDialog(QObject):
    """The folder picker opens at `last_folder`, but a folder is run only once it is picked."""

    def __init__(self, parent: QWidget, last_folder: Preference[str]) -> None:
        self.form = form = TournamentForm(parent)
        super().__init__(form.root)
        self.tabs = ResultsTabs(form)
        self._last_folder = last_folder
        self.folder: Path | None = None
        self._runner: TournamentRunner | None = None
        self._exporter = Exporter(form.status)
        self._boxes = {
            Kind.RANDOM: form.random,
            Kind.THRIFTY: form.thrifty,
            Kind.PERFECT: form.perfect,
        }
        self._redraw = QTimer(self, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_progress)
        form.hint.setText(f"{form.hint.text()}\n\n{no_sandbox()}")
        form.games.setMaximum(limits.GAMES)
        form.games.setValue(limits.USUAL_GAMES)
        form.seed.setValue(short_seed())
        form.folder_button.clicked.connect(self._ask_folder)
        form.rules.currentIndexChanged.connect(self._render)
        form.run_button.clicked.connect(self._run)
        form.cancel_button.clicked.connect(self._cancel)
        form.workbook_button.clicked.connect(self._export)
        form.close_button.clicked.connect(form.root.reject)
        form.root.finished.connect(self._end_processes)
        self._render()
        form.open_large()

    @property
    def _rules(self) -> Rules:
        return list(Rules)[self.form.rules.currentIndex()]

    def _render(self) -> None:
        form, running = self.form, self._runner is not None
        for kind, box in self._boxes.items():
            box.setEnabled(self._rules.allow(kind))
        form.choices.setEnabled(not running)
        form.run_button.setEnabled(not running and self.folder is not None)
        form.cancel_button.setEnabled(running)
        form.progress.setVisible(running)
        form.workbook_button.setEnabled(not running and self.tabs.results is not None)

    def _ask_folder(self) -> None:
        start = Path(self._last_folder.value or Path.home())
        ask_folder(self.form.root, phrase("The folder of player files"), start, self.take_folder)

    def take_folder(self, folder: Path) -> None:
        with refusals_to(self.form.status.setText):
            files = files_in(folder)
            words = phrase("{folder}: %n file(s)", "", len(files))
            self.folder = folder
            self._last_folder.set(str(folder))
            self.form.folder.setText(words.format(folder=folder.name))
            names = ", ".join(entrant.name for entrant in named(list(files)[:_NAMES_SHOWN], files))
            self.form.hint.setText(f"{names}{'…' * (len(files) > _NAMES_SHOWN)}\n\n{no_sandbox()}")
            self.form.status.clear()
            self._render()
            self.form.run_button.setFocus()

    def _run(self) -> None:
        form, rules = self.form, self._rules
        assert self.folder
        kinds = [kind for kind, box in self._boxes.items() if box.isChecked() and rules.allow(kind)]
        terms = Terms(rules, form.games.value(), form.seed.value())
        with refusals_to(form.status.setText):
            self._runner = TournamentRunner(gather([self.folder, *kinds]), terms, self)
            self._runner.finished.connect(self._finish)
            self._runner.start()
            self._redraw.start()
            self._show_progress()
            self._render()
            form.cancel_button.setFocus()

    def _show_progress(self) -> None:
        assert self._runner
        played, games = self._runner.played, self._runner.games
        self.form.progress.setMaximum(max(games, 1))
        self.form.progress.setValue(played)
        words = (
            phrase("{played} of {games} games played") if games else phrase("Loading the files…")
        )
        self.form.status.setText(words.format(played=number(played), games=number(games)))

    def _cancel(self) -> None:
        if self._runner:
            self._runner.cancelled.set()

    def _end_processes(self) -> None:
        self._cancel()
        if self._runner:
            self._runner.wait()

    def _finish(self) -> None:
        runner, self._runner = self._runner, None
        assert runner
        runner.deleteLater()
        self._redraw.stop()
        if runner.results:
            self._show_results(runner.results)
        else:
            self.form.status.setText(runner.failure or phrase("The tournament was cancelled."))
        self._render()
        self.form.run_button.setFocus()

    def go_on_from(self, results: Results) -> None:
        """Show an earlier run, with the choices that would repeat it."""
        form, (rules, games, seed) = self.form, results.terms
        form.rules.setCurrentIndex(list(Rules).index(rules))
        form.games.setValue(games)
        form.seed.setValue(seed)
        for kind, box in self._boxes.items():
            box.setChecked(any(each.player.kind is kind for each in results.standings))
        self._show_results(results)
        self._render()

    def _show_results(self, results: Results) -> None:
        self.tabs.show_results(results)
        self.form.status.setText(tables.summary(results))

    def _export(self) -> None:
        # XlsxWriter is slow to load.
        from felek.storage.workbook import write_workbook

        assert self.tabs.results
        write = partial(write_workbook, sheets=tables.sheets(self.tabs.results))
        self._exporter.export(phrase("felek-tournament.xlsx"), write)
