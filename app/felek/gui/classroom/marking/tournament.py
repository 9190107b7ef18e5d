"""The dialog in which a tournament is held."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from felek.classroom import limits
from felek.classroom.progress import Progress
from felek.classroom.refereeing.terms import Terms
from felek.classroom.submissions.submission import gather
from felek.classroom.tournament import grids
from felek.classroom.tournament.final import final_of
from felek.classroom.tournament.kept import keep_results, kept_results
from felek.classroom.tournament.results import Results
from felek.classroom.tournament.round_robin import hold_tournament
from felek.core.chance import short_seed
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.rules import Rules
from felek.gui.classroom.marking.class_choice import ClassChoice
from felek.gui.classroom.marking.last_runs import LastRuns
from felek.gui.classroom.marking.long_run import LongRun
from felek.gui.classroom.marking.replay import Replay
from felek.gui.classroom.marking.tournament_results import ResultsTabs
from felek.gui.platform.background import Background
from felek.gui.platform.settings import Settings
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.export import export_workbook
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.zoomed import Zoomed


class TournamentDialog(DialogForm):
    """It opens on the last results: those in `last`, or else those that are kept on disk."""

    file = "classroom/marking/tournament_dialog"

    sheet: Zoomed
    choices: QWidget
    choices_layout: QVBoxLayout
    random: QCheckBox
    thrifty: QCheckBox
    perfect: QCheckBox
    rules: QComboBox
    games: QSpinBox
    seed: QSpinBox
    run_button: QPushButton
    cancel_button: QPushButton
    forget_button: QPushButton
    progress: QProgressBar
    status: QLabel
    results_place: QStackedWidget
    hint: FitLabel
    curtain: FitLabel
    hide_results: QCheckBox
    final_button: QPushButton
    replay_button: QPushButton
    workbook_button: QPushButton
    close_button: QPushButton

    def __init__(
        self,
        parent: QWidget,
        settings: Settings,
        last: LastRuns,
        replay: Callable[[Replay], object],
    ) -> None:
        super().__init__(parent)
        self._last, self._replay = last, replay
        self._previewing = False
        self._choice = ClassChoice(self.choices, last.source, self.hint, self.status, self._preview)
        self._choice.put_first_in(self.choices_layout, before=self.rules)
        self.tabs = ResultsTabs(self.results_place, self._replay_selected)
        self.results_place.addWidget(self.tabs.root)
        self.sheet.remember_design()
        self._run = LongRun(self.root, self.progress, self.status)
        self._boxes = {
            Kind.RANDOM: self.random,
            Kind.THRIFTY: self.thrifty,
            Kind.PERFECT: self.perfect,
        }
        self.games.setMaximum(limits.GAMES)
        self.games.setValue(limits.USUAL_GAMES)
        self.seed.setValue(short_seed())
        # Else a stray Esc, or a run on the evening before, would give the winner away.
        self.hide_results.setChecked(settings.hide_results.value)
        self.hide_results.toggled.connect(settings.hide_results.set)
        self._connect()
        self.open_large()
        self._render_and_focus()
        if last.results.value:
            self._go_on_from(last.results.value)
        else:
            Background(self.root).run(kept_results, self._go_on_from, self.status.setText)

    def _connect(self) -> None:
        self._choice.source.changed.connect(self._render_and_focus)
        self._run.changed.connect(self._render_and_focus)
        self.rules.currentIndexChanged.connect(self._render)
        self.hide_results.toggled.connect(self._render)
        self.tabs.selected.changed.connect(self._render)
        self.run_button.clicked.connect(self._hold)
        self.cancel_button.clicked.connect(self._run.cancel)
        self.forget_button.clicked.connect(
            lambda: self._last.ask_to_forget(self.status, self._preview)
        )
        self.final_button.clicked.connect(self._replay_final)
        self.replay_button.clicked.connect(self._replay_selected)
        self.workbook_button.clicked.connect(self._export)
        self.close_button.clicked.connect(self.root.close)

    @property
    def _rules(self) -> Rules:
        return list(Rules)[self.rules.currentIndex()]

    def _render(self) -> None:
        running, results = self._run.running, None if self._previewing else self.tabs.results
        hidden = self.hide_results.isChecked() or not results
        for kind, box in self._boxes.items():
            box.setEnabled(self._rules.allow(kind))
        self.choices.setEnabled(not running)
        self.run_button.setEnabled(not running and self._choice.source.value is not None)
        self.cancel_button.setEnabled(running)
        self.forget_button.setEnabled(self._last.has_any and not running)
        page = self.curtain if hidden else self.tabs.root
        self.results_place.setCurrentWidget(page if results else self.hint)
        self.final_button.setEnabled(not running and bool(results and results.pairings))
        self.replay_button.setEnabled(not (running or hidden) and bool(self.tabs.selected.value))
        self.workbook_button.setEnabled(not running and results is not None)
        self._next_button.setDefault(True)

    @property
    def _next_button(self) -> QPushButton:
        """While the room waits for the final, Enter must not start the tournament again."""
        is_due = self.final_button.isEnabled() and self.hide_results.isChecked()
        return self.final_button if is_due else self.run_button

    def _render_and_focus(self) -> None:
        self._render()
        buttons = self.cancel_button, self._next_button, self._choice.zip_button
        next(button for button in buttons if button.isEnabled()).setFocus()

    def _preview(self) -> None:
        """Earlier results would pass for those of the class that was just chosen."""
        self._previewing = True
        self._render()

    def _hold(self) -> None:
        rules, source = self._rules, self._choice.source.value
        assert source
        kinds = [kind for kind, box in self._boxes.items() if box.isChecked() and rules.allow(kind)]
        terms = Terms(rules, self.games.value(), self.seed.value())
        job = partial(_hold_and_keep, [source, *kinds], terms)
        self._run.start(job, lambda outcome: self._show(*outcome))

    def _go_on_from(self, results: Results | None) -> None:
        """Show an earlier run, with the choices that would repeat it."""
        if results is None or self._run.running or self._previewing or self.tabs.results:
            return
        rules, games, seed = results.terms
        self.rules.setCurrentIndex(list(Rules).index(rules))
        self.games.setValue(games)
        self.seed.setValue(seed)
        for kind, box in self._boxes.items():
            box.setChecked(any(each.player.kind is kind for each in results.standings))
        self._show(results)

    def _show(self, results: Results, trouble: str = "") -> None:
        self._previewing = False
        self._last.results.set(results)
        self.tabs.show_results(results)
        self.status.setText(" · ".join(filter(None, (grids.summary(results), trouble))))
        self._render_and_focus()

    def _replay_selected(self) -> None:
        if self.replay_button.isEnabled() and (replay := self.tabs.selected.value):
            self._replay(replay)

    def _replay_final(self) -> None:
        assert self.tabs.results
        if not (final := final_of(self.tabs.results)):
            self.status.setText(phrase("There are no two players with a game for the final."))
            return
        pairing, game = final
        first, second = (player.label for player in pairing.seated(game))
        caption = phrase("The final: {first} – {second}").format(first=first, second=second)
        self._replay(Replay(pairing.record(game), 0, caption))
        self.hide_results.setChecked(False)

    def _export(self) -> None:
        assert self.tabs.results
        sheets = grids.sheets(self.tabs.results)
        export_workbook(self.status, phrase("felek-tournament.xlsx"), sheets)


def _hold_and_keep(
    players: Sequence[str | Path], terms: Terms, progress: Progress
) -> tuple[Results, str]:
    """The results, and why they could not be kept on disk if that is so."""
    with gather(players) as field:
        results = hold_tournament(field, terms, progress)
    return results, keep_results(results)
