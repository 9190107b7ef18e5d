"""The controller of the history and statistics dialog."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QPushButton,
    QStackedWidget,
    QTableView,
    QTableWidget,
    QTabWidget,
    QWidget,
)

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.variant import Variant
from felek.gui.dialogs import DialogForm
from felek.gui.duel.wording import variant_name
from felek.gui.figures import fill_table, fit_columns, number
from felek.gui.history import wording
from felek.gui.history.model import HistoryModel
from felek.gui.services import Services
from felek.gui.theme import Tone, theme
from felek.gui.widgets.label import FitLabel
from felek.storage.entry import Entry, GameKind
from felek.storage.figures import duel_figures, wheel_figures
from felek.wheel.game import STARTING_SCORE

if TYPE_CHECKING:
    from felek.gui.chart import Chart


class HistoryForm(DialogForm):
    file = "history_dialog"

    tabs: QTabWidget
    games: QTableView
    no_games: FitLabel
    played: FitLabel
    best: FitLabel
    average: FitLabel
    bankruptcies: FitLabel
    forfeits: FitLabel
    best_scores: QTableWidget
    duels: QTableWidget
    watched: QTableWidget
    chart_place: QStackedWidget
    replay_button: QPushButton
    clear_button: QPushButton


class ClearForm(DialogForm):
    file = "clear_dialog"


class HistoryDialog(QObject):
    cleared = Signal()

    def __init__(
        self, parent: QWidget, services: Services, replay: Callable[[Record[Any]], None]
    ) -> None:
        self._form = form = HistoryForm(parent)
        super().__init__(form.root)
        self._history = services.history
        self._tell = services.tell
        self._replay = replay
        form.tabs.currentChanged.connect(self._show_selected)
        form.games.clicked.connect(self._show_selected)
        form.best_scores.itemSelectionChanged.connect(self._show_selected)
        for opening in (form.games.activated, form.best_scores.activated):
            opening.connect(self._open_replay)
        form.replay_button.clicked.connect(self._open_replay)
        form.clear_button.clicked.connect(self._ask_to_clear)
        self._render()
        form.games.setFocus()
        form.open_large()

    def _render(self) -> None:
        form = self._form
        self._model = HistoryModel(self._history, self)
        form.games.setModel(self._model)
        form.games.selectRow(0)
        form.games.selectionModel().selectionChanged.connect(self._show_selected)
        form.games.horizontalHeader().setStretchLastSection(True)
        fit_columns(form.games, stretched=None)
        form.games.setVisible(bool(self._model.entries))
        form.no_games.setVisible(not self._model.entries)
        if trouble := self._history.database.trouble:
            form.no_games.say(trouble)
        form.clear_button.setEnabled(bool(self._model.entries))
        self._render_wheel()
        self._render_duels()
        # No chart until one is asked for: its library takes longer to load than all the rest.
        form.chart_place.hide()
        form.replay_button.setEnabled(self._selected() is not None)

    def _render_wheel(self) -> None:
        form, figures = self._form, wheel_figures(self._history)
        self._best = figures.best
        for label, text in (
            (form.played, number(figures.played)),
            (form.best, number(figures.record) if figures.record else "–"),
            (form.average, number(figures.average, 1) if figures.played else "–"),
            (form.bankruptcies, number(figures.bankruptcies)),
            (form.forfeits, number(figures.forfeits)),
        ):
            label.say(text, Tone.ACCENT)
        fill_table(
            form.best_scores,
            [(wording.played(each), each.player, each.number, each.score) for each in figures.best],
        )
        with QSignalBlocker(form.best_scores):
            form.best_scores.selectRow(0)

    def _render_duels(self) -> None:
        for table, kind in (
            (self._form.duels, GameKind.DUEL),
            (self._form.watched, GameKind.WATCH),
        ):
            rows = [
                (variant_name(Variant.parse(variant)), *map(number, figures))[: table.columnCount()]
                for variant, figures in duel_figures(self._history, kind).items()
            ]
            fill_table(table, rows)

    def _selected(self) -> Entry | None:
        form = self._form
        for table, entries in ((form.games, self._model.entries), (form.best_scores, self._best)):
            if table.isVisibleTo(form.root) and (rows := table.selectionModel().selectedRows()):
                return entries[rows[0].row()]
        return None

    def _show_selected(self) -> None:
        form, entry = self._form, self._selected()
        form.replay_button.setEnabled(entry is not None)
        record = self._read(entry) if entry and entry.kind == GameKind.WHEEL else None
        form.chart_place.setVisible(record is not None)
        if record:
            self._draw_score([STARTING_SCORE, *(r.score for r in record.replay().view().results)])

    @cached_property
    def _chart(self) -> "Chart":
        from felek.gui.chart import Chart

        name = phrase("The score after each spin")
        return Chart(self._form.chart_place, name, phrase("Spin", "noun"), phrase("Score"))

    def _draw_score(self, scores: list[int]) -> None:
        chart, spins = self._chart, range(len(scores))
        chart.clear()
        chart.line(spins, scores, theme().accent)
        chart.marks(spins, scores, theme().accent)
        chart.label_ticks("bottom", {spin: str(spin) for spin in spins[:: len(spins) // 20 + 1]})
        chart.frame((0, max(1, spins[-1])), (0, max(scores) * 1.1))
        chart.widget.setAccessibleDescription(", ".join(map(str, scores)))

    def _read(self, entry: Entry) -> Record[Any] | None:
        try:
            return entry.read_record()
        except Refusal as refusal:
            self._tell(str(refusal))
            return None

    def _open_replay(self) -> None:
        if (entry := self._selected()) and (record := self._read(entry)):
            self._form.root.accept()
            self._replay(record)

    def _ask_to_clear(self) -> None:
        question = ClearForm(self._form.root)
        question.root.accepted.connect(self._clear)
        question.open()

    def _clear(self) -> None:
        self._history.clear()
        self._render()
        self.cleared.emit()
