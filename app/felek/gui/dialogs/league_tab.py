"""The league of the people of this computer, with head-to-head behind each name."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QWidget

from felek.core.text import joined, phrase
from felek.games import GAMES
from felek.gui.platform.theme import Tone
from felek.gui.widgets.form import Form
from felek.gui.widgets.grids import fill_table
from felek.gui.widgets.label import FitLabel
from felek.storage.history import History
from felek.storage.league import LeagueRow, head_to_head, league


class LeagueTab(Form[QWidget]):
    file = "dialogs/league_tab"

    standing: FitLabel
    games_box: QComboBox
    league: QTableWidget
    rivals_title: FitLabel
    rivals: QTableWidget
    no_games: FitLabel

    def __init__(self, parent: QWidget, history: History) -> None:
        super().__init__(parent)
        self._history = history
        self.rows: list[LeagueRow] = []
        self.games_box.addItem(phrase("Both games"), "")
        for name, game in GAMES.items():
            self.games_box.addItem(game.reporter.title(), name)
        self.games_box.activated.connect(lambda: self.render())
        self.league.itemSelectionChanged.connect(self._show_rivals)

    def render(self) -> None:
        mode = self.games_box.currentData()
        self.rows = self._history.read(lambda db: league(db, mode), [])
        with QSignalBlocker(self.league):
            _fill(self.league, self.rows)
            self.league.selectRow(0)
        self.standing.say(_who_leads(self.rows), Tone.ACCENT)
        for widget in (self.league, self.rivals_title, self.rivals):
            widget.setVisible(bool(self.rows))
        self.no_games.setVisible(not self.rows)
        self._show_rivals()

    def _show_rivals(self) -> None:
        if self.rows:
            name, mode = self.rows[self.league.currentRow()].name, self.games_box.currentData()
            self.rivals_title.say(phrase("{name} against each of the others").format(name=name))
            rivals = self._history.read(lambda db: head_to_head(db, name, mode), None)
            _fill(self.rivals, rivals or [])


def _fill(grid: QTableWidget, rows: list[LeagueRow]) -> None:
    """The figures stand near their names, however wide the window is."""
    fill_table(grid, rows)
    grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    grid.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)


def _who_leads(rows: list[LeagueRow]) -> str:
    if not rows:
        return ""
    if not rows[0].won:
        return phrase("Nobody has won yet")
    leaders = [row.name for row in rows if row.merit == rows[0].merit]
    words = phrase("{names} leads") if len(leaders) == 1 else phrase("{names} share the lead")
    return words.format(names=joined(leaders))
