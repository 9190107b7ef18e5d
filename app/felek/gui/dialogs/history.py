"""The controller of the history and statistics dialog."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property, cmp_to_key
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCollator, QObject, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QPushButton,
    QStackedWidget,
    QTableView,
    QTableWidget,
    QTabWidget,
    QWidget,
)

from felek import catalog
from felek.core.lineup import Lineup
from felek.core.record import Record
from felek.core.refusal import refusals_to
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.gui.dialogs.history_model import HistoryModel
from felek.gui.game.context import WindowContext
from felek.gui.game.tabs import StatisticsPage
from felek.gui.platform.theme import Tone
from felek.gui.widgets.dialog import ConfirmForm, DialogForm, add_tabs, read_tabs_aloud
from felek.gui.widgets.export import export_workbook
from felek.gui.widgets.grids import fill_table, fit_columns
from felek.gui.widgets.label import FitLabel
from felek.storage import wording
from felek.storage.history import newest_first
from felek.storage.statistics import HeadToHead, count_games, head_to_head, player_names
from felek.storage.stored_game import StoredGame

if TYPE_CHECKING:
    from felek.gui.widgets.chart import Chart


class HistoryForm(DialogForm):
    file = "history_dialog"

    tabs: QTabWidget
    games_tab: QWidget
    games: QTableView
    player: QComboBox
    together_tab: QWidget
    standing: FitLabel
    rivals: QTableWidget
    no_rivals: FitLabel
    no_games: FitLabel
    chart_place: QStackedWidget
    status: QLabel
    continue_button: QPushButton
    replay_button: QPushButton
    export_button: QPushButton
    clear_button: QPushButton


class HistoryDialog(QObject):
    """Opens on the statistics of `game`, or of the friends in `lineup`. Each game has a tab."""

    cleared = Signal()
    continued = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        context: WindowContext,
        game: str,
        replay: Callable[[Record[Any]], None],
        lineup: Lineup,
        on_tables: Callable[[], list[StoredGame]],
    ) -> None:
        self._form = form = HistoryForm(parent)
        super().__init__(form.root)
        self._history, self._replay, self._on_tables = context.history, replay, on_tables
        self._pages: dict[str, StatisticsPage]
        self._pages = add_tabs(form.tabs, catalog.classes("statistics_page"), game)
        if game in self._pages:
            self._pages[game].variant = lineup.variant
        form.tabs.setCornerWidget(form.player)
        form.tabs.currentChanged.connect(self._show_selected)
        for grid in form.root.findChildren(QTableView):
            grid.activated.connect(self._open_selected)
        form.continue_button.clicked.connect(self._continue)
        form.replay_button.clicked.connect(self._open_replay)
        form.export_button.clicked.connect(self._export)
        form.clear_button.clicked.connect(self._ask_to_clear)
        friends = () if Kind.CUSTOM in lineup.variant.split() else lineup.names
        self._list_players(next(iter(friends), context.settings.name.value))
        form.player.activated.connect(self._show_player)
        self._render()
        if friends:
            form.tabs.setCurrentWidget(form.together_tab)
        form.open_large()
        read_tabs_aloud(form.tabs)
        self._history.look_for_damage()

    def _list_players(self, present: str) -> None:
        names = sorted(
            self._history.read(player_names, set[str]()), key=cmp_to_key(QCollator().compare)
        ) or [present]
        for name in names:
            self._form.player.addItem(name or phrase("No name"), name)
        self._form.player.setCurrentIndex(names.index(present) if present in names else 0)

    def _show_player(self) -> None:
        form, player = self._form, self._form.player.currentData()
        for page in self._pages.values():
            page.show_statistics(self._history, player)
        results = self._history.read(lambda db: head_to_head(db, player), None) or {}
        fill_table(
            form.rivals,
            [(rival, wording.table_name(table), *each) for (rival, table), each in results.items()],
        )
        form.standing.say(_standing(player, results), Tone.ACCENT)
        form.rivals.setVisible(bool(results))
        form.no_rivals.setVisible(not results)

    def _render(self) -> None:
        form = self._form
        self._show_player()
        self._model = HistoryModel(self._history, self)
        form.games.setModel(self._model)
        form.games.selectRow(0)
        form.games.selectionModel().selectionChanged.connect(self._show_selected)
        form.games.horizontalHeader().setStretchLastSection(True)
        fit_columns(form.games, stretched=None)
        any_games = bool(self._model.games)
        form.games.setVisible(any_games)
        form.no_games.setVisible(not any_games)
        form.export_button.setEnabled(any_games)
        form.clear_button.setEnabled(any_games)
        form.status.setText(self._history.trouble)
        self._show_selected()

    def _selected(self) -> StoredGame | None:
        form = self._form
        for page in self._pages.values():
            if page.root is form.tabs.currentWidget():
                return page.selected()
        rows = form.games.selectionModel().selectedRows()
        listed = rows and form.tabs.currentWidget() is form.games_tab
        return self._model.games[rows[0].row()] if listed else None

    def _show_selected(self) -> None:
        form, game = self._form, self._selected()
        form.replay_button.setEnabled(game is not None)
        form.continue_button.setEnabled(bool(game and game.holder and game.kind in catalog.TABLES))
        form.player.setVisible(form.tabs.currentWidget() is not form.games_tab)
        if form.tabs.currentWidget() is form.games_tab:
            form.games.setFocus()
            record = game and self._read(game)
            page = record and self._pages.get(record.setup.game)
            course = record and page and page.scores_along(record)
            form.chart_place.setVisible(bool(course))
            if course:
                self._chart.show_series(*course)

    @cached_property
    def _chart(self) -> "Chart":
        # pyqtgraph is slow to load.
        from felek.gui.widgets.chart import Chart

        name = phrase("The score as the game went on")
        return Chart(self._form.chart_place, name, "", phrase("Score"))

    def _read(self, game: StoredGame) -> Record[Any] | None:
        with refusals_to(self._form.status.setText):
            return game.read_record()
        return None

    def _open_selected(self) -> None:
        self._continue() if self._form.continue_button.isEnabled() else self._open_replay()

    def _continue(self) -> None:
        if (game := self._selected()) is None:
            return
        if self._history.is_elsewhere(game):
            self._form.status.setText(phrase("That game is open in another window."))
        else:
            self._form.root.accept()
            self.continued.emit(game)

    def _open_replay(self) -> None:
        if not ((game := self._selected()) and (record := self._read(game))):
            return
        if record.setup.keeps_secrets and game.holder and not game.ending:
            self._form.status.setText(phrase("This game can be replayed once it is over."))
        else:
            self._form.root.accept()
            self._replay(record)

    def _export(self) -> None:
        sheets = wording.sheets(newest_first(self._history.read_patiently))
        export_workbook(self._form.status, phrase("felek-history") + ".xlsx", sheets)

    def _ask_to_clear(self) -> None:
        question = _what_clearing_takes(self._history.read(count_games, (0, 0)), self._on_tables())
        title = phrase("Clear the history")
        ConfirmForm(self._form.root).ask(title, question, title, self._clear)

    def _clear(self) -> None:
        with refusals_to(self._form.status.setText):
            self._history.clear(self._on_tables())
            self._render()
            self.cleared.emit()


def _what_clearing_takes(counts: tuple[int, int], kept: list[StoredGame]) -> str:
    games, unfinished = counts
    lines = [
        phrase("This deletes for good:"),
        "• " + phrase("%n past game(s)", "", games - unfinished),
        "• " + phrase("%n unfinished game(s)", "", max(unfinished - len(kept), 0)),
        "• " + phrase("everyone's statistics, records, beaten opponents and solved puzzles"),
        "",
        phrase("%n unfinished game(s) on the tables will stay.", "", len(kept)) if kept else "",
        phrase("Your own wheels, saved files and settings stay."),
    ]
    return "\n".join(lines)


def _standing(player: str, results: Mapping[tuple[str, str], HeadToHead]) -> str:
    """Against the rival who was met most often, over all games."""
    met, wins, losses = Counter[str](), Counter[str](), Counter[str]()
    for (rival, _), each in results.items():
        met[rival] += sum(each)
        wins[rival] += each.wins
        losses[rival] += each.losses
    return "".join(f"{player}  {wins[n]} – {losses[n]}  {n}" for n, _ in met.most_common(1))
