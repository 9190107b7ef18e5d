"""The dialog in which a tournament is held."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QStackedWidget,
    QWidget,
)

from felek.classroom import grids, limits
from felek.classroom.referee import Terms
from felek.classroom.results import Results
from felek.classroom.submissions import Submission, files_in, gather, named
from felek.classroom.tournament import Progress, hold_tournament
from felek.classroom.wording import no_sandbox
from felek.core.chance import short_seed
from felek.core.numerals import number
from felek.core.refusal import Refusal, refusals_to
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.rules import Rules
from felek.gui.dialogs.tournament_results import Replay, ResultsTabs
from felek.gui.platform.background import Background
from felek.gui.platform.settings import Preference
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.export import export_workbook
from felek.gui.widgets.file_dialogs import ask_folder
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.zoomed import Zoomed
from felek.storage.files import explain

_REDRAW_MS = 120
_NAMES_SHOWN = 40


class TournamentDialog(DialogForm):
    """The folder picker opens at `last_folder`, but a folder is run only once it is picked."""

    file = "tournament_dialog"

    sheet: Zoomed
    choices: QWidget
    folder_button: QPushButton
    folder_name: QLabel
    random: QCheckBox
    thrifty: QCheckBox
    perfect: QCheckBox
    rules: QComboBox
    games: QSpinBox
    seed: QSpinBox
    run_button: QPushButton
    cancel_button: QPushButton
    progress: QProgressBar
    status: QLabel
    results_place: QStackedWidget
    hint: FitLabel
    replay_button: QPushButton
    workbook_button: QPushButton
    close_button: QPushButton

    def __init__(
        self, parent: QWidget, last_folder: Preference[str], replay: Callable[[Replay], object]
    ) -> None:
        super().__init__(parent)
        self.tabs = ResultsTabs(self.results_place, self._replay_selected)
        self.results_place.addWidget(self.tabs.root)
        self.sheet.remember_design()
        self._last_folder, self._replay = last_folder, replay
        self.folder: Path | None = None
        self._running: Background | None = None
        self._played = self._total = 0
        self._boxes = {
            Kind.RANDOM: self.random,
            Kind.THRIFTY: self.thrifty,
            Kind.PERFECT: self.perfect,
        }
        self._redraw = QTimer(self.root, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_progress)
        self.hint.setText(f"{self.hint.text()}\n\n{no_sandbox()}")
        self.games.setMaximum(limits.GAMES)
        self.games.setValue(limits.USUAL_GAMES)
        self.seed.setValue(short_seed())
        self.folder_button.clicked.connect(self._ask_folder)
        self.rules.currentIndexChanged.connect(self._render)
        self.run_button.clicked.connect(self._run)
        self.cancel_button.clicked.connect(self._cancel)
        self.replay_button.clicked.connect(self._replay_selected)
        self.tabs.selected.changed.connect(self._render)
        self.workbook_button.clicked.connect(self._export)
        self.close_button.clicked.connect(self.root.reject)
        self.root.finished.connect(self._cancel)
        self._render()
        self.open_large()

    @property
    def _rules(self) -> Rules:
        return list(Rules)[self.rules.currentIndex()]

    def _render(self) -> None:
        running = self._running is not None
        for kind, box in self._boxes.items():
            box.setEnabled(self._rules.allow(kind))
        self.choices.setEnabled(not running)
        self.run_button.setEnabled(not running and self.folder is not None)
        self.cancel_button.setEnabled(running)
        self.progress.setVisible(running)
        self.replay_button.setEnabled(self.tabs.selected.value is not None)
        self.workbook_button.setEnabled(not running and self.tabs.results is not None)

    def _ask_folder(self) -> None:
        start = Path(self._last_folder.value or Path.home())
        ask_folder(self.root, phrase("The folder of player files"), start, self.take_folder)

    def take_folder(self, folder: Path) -> None:
        with refusals_to(self.status.setText):
            files = files_in(folder)
            words = phrase("{folder}: %n file(s)", "", len(files))
            self.folder = folder
            self._last_folder.set(str(folder))
            self.folder_name.setText(words.format(folder=folder.name))
            names = ", ".join(
                submission.name for submission in named(list(files)[:_NAMES_SHOWN], files)
            )
            self.hint.setText(f"{names}{'…' * (len(files) > _NAMES_SHOWN)}\n\n{no_sandbox()}")
            self.status.clear()
            self._render()
            self.run_button.setFocus()

    def _run(self) -> None:
        rules = self._rules
        assert self.folder
        kinds = [kind for kind, box in self._boxes.items() if box.isChecked() and rules.allow(kind)]
        terms = Terms(rules, self.games.value(), self.seed.value())
        with refusals_to(self.status.setText):
            submissions = gather([self.folder, *kinds])
            self._running = running = Background(self.root)
            self._count(0, 0)
            running.run(
                lambda: _hold(submissions, terms, self._count, running.cancelled),
                self._show_results,
                self._finish,
            )
            self._redraw.start()
            self._show_progress()
            self._render()
            self.cancel_button.setFocus()

    def _show_progress(self) -> None:
        played, games = self._played, self._total
        self.progress.setMaximum(max(games, 1))
        self.progress.setValue(played)
        words = (
            phrase("{played} of {games} games played") if games else phrase("Loading the files…")
        )
        self.status.setText(words.format(played=number(played), games=number(games)))

    def _count(self, played: int, games: int) -> None:
        """Called in the background, far more often than the screen could follow."""
        self._played, self._total = played, games

    def _cancel(self) -> None:
        if self._running:
            self._finish(phrase("The tournament was cancelled."))

    def _finish(self, status: str) -> None:
        if self._running:
            # The wait is short, and no player's process is left after it.
            self._running.cancel(wait=True)
        self._running = None
        self._redraw.stop()
        self.status.setText(status)
        self._render()
        self.run_button.setFocus()

    def go_on_from(self, results: Results) -> None:
        """Show an earlier run, with the choices that would repeat it."""
        rules, games, seed = results.terms
        self.rules.setCurrentIndex(list(Rules).index(rules))
        self.games.setValue(games)
        self.seed.setValue(seed)
        for kind, box in self._boxes.items():
            box.setChecked(any(each.player.kind is kind for each in results.standings))
        self._show_results(results)

    def _show_results(self, results: Results) -> None:
        self.tabs.show_results(results)
        self.results_place.setCurrentWidget(self.tabs.root)
        self._finish(grids.summary(results))

    def _replay_selected(self) -> None:
        if replay := self.tabs.selected.value:
            self._replay(replay)

    def _export(self) -> None:
        assert self.tabs.results
        sheets = grids.sheets(self.tabs.results)
        export_workbook(self.status, phrase("felek-tournament.xlsx"), sheets)


def _hold(
    submissions: Sequence[Submission], terms: Terms, progress: Progress, cancelled: Event
) -> Results:
    try:
        return hold_tournament(submissions, terms, progress, cancelled)
    except OSError as error:
        raise Refusal(explain(error)) from None
