"""The dialog of past games, their statistics and the league."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QLabel,
    QPushButton,
    QStackedWidget,
    QTableView,
    QTabWidget,
    QWidget,
)

from felek.classroom.draws import standing_draws
from felek.core.record import Options, Record
from felek.core.refusal import refusals_to
from felek.core.text import alphabetical, phrase
from felek.games import MODES
from felek.gui.dialogs.clear import ClearDialog
from felek.gui.dialogs.game_tabs import STATISTICS_TABS
from felek.gui.dialogs.history_model import HistoryModel
from felek.gui.dialogs.league_tab import LeagueTab
from felek.gui.game.context import WindowContext
from felek.gui.wheel.collection import wheel_collection
from felek.gui.widgets.dialog import DialogForm, add_tabs, read_tabs_aloud
from felek.gui.widgets.export import export_workbook
from felek.gui.widgets.grids import fit_columns
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.painting import LEFT
from felek.gui.widgets.speech import RowReader
from felek.storage import wording
from felek.storage.clearing import Clearing, clear
from felek.storage.history import newest_first
from felek.storage.people import names_of_single_players
from felek.storage.stored_game import StoredGame

if TYPE_CHECKING:
    from felek.gui.widgets.chart import Chart


class HistoryExits(NamedTuple):
    """What the history asks of the window."""

    replay: Callable[[Record[Any], int, StoredGame], None]
    continue_game: Callable[[StoredGame], None]
    games_on_tables: Callable[[], list[StoredGame]]
    cleared: Callable[[], None]


class HistoryDialog(DialogForm):
    """Opens on the statistics of the game on the table, or on the league."""

    file = "dialogs/history_dialog"

    tabs: QTabWidget
    games_tab: QWidget
    games: QTableView
    player: QComboBox
    no_games: FitLabel
    chart_place: QStackedWidget
    status: QLabel
    continue_button: QPushButton
    replay_button: QPushButton
    export_button: QPushButton
    clear_button: QPushButton

    def __init__(
        self, parent: QWidget, context: WindowContext, on_table: Options | None, exits: HistoryExits
    ) -> None:
        super().__init__(parent)
        self._history, self._name, self._exits = context.history, context.settings.name, exits
        self._settings = context.settings
        self._width = parent.width()
        self._game_tabs = add_tabs(self.tabs, STATISTICS_TABS, on_table.game if on_table else "")
        if on_table and on_table.game in self._game_tabs:
            self._game_tabs[on_table.game].category = MODES[on_table.mode].reporter.category(
                on_table
            )
        self._league = LeagueTab(self.tabs, context.history)
        self.tabs.addTab(self._league.root, self._league.root.windowTitle())
        self.tabs.setCornerWidget(self.player)
        self.tabs.currentChanged.connect(self._show_selected)
        for grid in set(self.root.findChildren(QTableView)) - {self._league.league}:
            grid.activated.connect(self._open_selected)
            if grid.selectionMode() is QTableView.SelectionMode.NoSelection:
                RowReader(grid)
        self.games.horizontalHeader().setDefaultAlignment(LEFT)
        # A long name takes a second line. The timer makes one job of a change to several columns.
        refit = QTimer(self.games, singleShot=True)
        refit.timeout.connect(self.games.resizeRowsToContents)
        self.games.horizontalHeader().sectionResized.connect(lambda: refit.start())
        self.continue_button.clicked.connect(self._continue)
        self.replay_button.clicked.connect(self._open_replay)
        self.export_button.clicked.connect(self._export)
        self.clear_button.clicked.connect(self._ask_to_clear)
        friends = on_table.friends if on_table else ()
        self.player.activated.connect(self._show_player)
        self._render()
        if friends or (on_table is None and self._league.rows):
            self.tabs.setCurrentWidget(self._league.root)
        self.open_large()
        read_tabs_aloud(self.tabs)
        self._history.look_for_damage()

    def _list_players(self) -> None:
        present = self._name.value
        played = self._history.read(names_of_single_players, None) or [present]
        names = sorted({*played, present} if present else set(played), key=alphabetical)
        self.player.clear()
        for name in names:
            self.player.addItem(name or phrase("No name"), name)
        self.player.setCurrentIndex(names.index(present) if present else 0)

    def _show_player(self) -> None:
        player = self.player.currentData()
        for tab in self._game_tabs.values():
            tab.show_statistics(self._history, player)

    def _render(self) -> None:
        self._list_players()
        self._show_player()
        self._league.render()
        self._model = HistoryModel(self._history, self.root)
        self.games.setModel(self._model)
        self._games_fit = False
        self.games.selectRow(0)
        self.games.selectionModel().selectionChanged.connect(self._show_selected)
        any_games = bool(self._model.games)
        self.games.setVisible(any_games)
        self.no_games.setVisible(not any_games)
        self.export_button.setEnabled(any_games)
        self.clear_button.setEnabled(any_games)
        self.status.setText(self._history.trouble)
        self._show_selected()

    def _fit_games(self) -> None:
        """It measures every cell, which is slow, so it waits until the list is looked at."""
        if self._games_fit:
            return
        self._games_fit, header = True, self.games.horizontalHeader()
        fit_columns(self.games, stretched=None)
        for column in HistoryModel.NAME_COLUMNS:
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        for column, share in HistoryModel.WRAPPED_COLUMNS.items():
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, round(self._width * share))

    def _selected(self) -> StoredGame | None:
        for tab in self._game_tabs.values():
            if tab.root is self.tabs.currentWidget():
                return tab.selected()
        rows = self.games.selectionModel().selectedRows()
        listed = rows and self.tabs.currentWidget() is self.games_tab
        return self._model.games[rows[0].row()] if listed else None

    def _show_selected(self) -> None:
        game = self._selected()
        for button in (self.continue_button, self.replay_button):
            button.setVisible(game is not None)
        self.continue_button.setEnabled(self._can_continue())
        own_tabs = (tab.root for tab in self._game_tabs.values())
        self.player.setVisible(self.tabs.currentWidget() in own_tabs)
        if self.tabs.currentWidget() is self.games_tab:
            self._fit_games()
            self.games.setFocus()
            record = game and self._read(game)
            tab = record and self._game_tabs.get(record.setup.game)
            course = record and tab and tab.scores_along(record)
            self.chart_place.setVisible(bool(course))
            if course:
                self._chart.show_series(*course)

    @cached_property
    def _chart(self) -> "Chart":
        # pyqtgraph is slow to load.
        from felek.gui.widgets.chart import Chart

        name = phrase("The score as the game went on")
        return Chart(self.chart_place, name, "", phrase("Score"))

    def _read(self, game: StoredGame) -> Record[Any] | None:
        with refusals_to(self.status.setText):
            return game.read_record()
        return None

    def _can_continue(self) -> bool:
        game = self._selected()
        return bool(game and game.can_continue and game.mode in MODES)

    def _open_selected(self) -> None:
        if self._can_continue():
            self._continue()
        else:
            self._open_replay()

    def _continue(self) -> None:
        if (game := self._selected()) is None:
            return
        if self._history.is_elsewhere(game):
            self.status.setText(phrase("That game is open in another window."))
        else:
            self.root.accept()
            self._exits.continue_game(game)

    def _open_replay(self) -> None:
        if not ((game := self._selected()) and (record := self._read(game))):
            return
        if record.setup.keeps_secrets and game.can_continue and not game.ending:
            self.status.setText(phrase("This game can be replayed once it is over."))
        else:
            self.root.accept()
            self._exits.replay(record, 0, game)

    def _export(self) -> None:
        sheets = wording.sheets(newest_first(self._history.read_patiently))
        export_workbook(self.status, phrase("felek-history") + ".xlsx", sheets)

    def _draws(self) -> list[StoredGame]:
        collection = wheel_collection(self._settings)
        collection.refresh()
        return standing_draws(self._history, (wheel.rules for wheel in collection.lists))

    def _ask_to_clear(self) -> None:
        clearing = Clearing.of(self._history, self._exits.games_on_tables(), self._draws())
        ClearDialog(self.root).ask_about(clearing, self._clear)

    def _clear(self, draws_too: bool) -> None:
        with refusals_to(self.status.setText):
            clear(self._history, self._exits.games_on_tables(), self._draws(), draws_too)
            self._exits.cleared()
            self._render()
