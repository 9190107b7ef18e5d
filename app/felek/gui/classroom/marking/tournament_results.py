"""The tabs on which a tournament's results are read, and a game is picked to replay."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QSignalBlocker
from PySide6.QtWidgets import QComboBox, QLabel, QListWidget, QTableWidget, QTabWidget, QWidget

from felek.classroom.refereeing.pairing import Pairing, PlayedGame
from felek.classroom.tournament import grids
from felek.classroom.tournament.results import Results
from felek.classroom.wording import with_line
from felek.core.text import phrase
from felek.gui.classroom.marking.replay import Replay
from felek.gui.platform.settings import Observable
from felek.gui.widgets.form import Form
from felek.gui.widgets.grids import show_grid, show_square, tint_by_sign

_NAME_IN_RANKING, _NET_IN_RANKING, _FLAGS_IN_RANKING = 1, 2, 9
_WORDS_IN_FAULTS = 0, 4, 5


class ResultsTabs(Form[QTabWidget]):
    """`selected` is the game or the fault that could be replayed."""

    file = "classroom/marking/tournament_results"

    ranking: QTableWidget
    legend: QLabel
    cross_table: QTableWidget
    faults_tab: QWidget
    faults: QTableWidget
    games_tab: QWidget
    player: QComboBox
    opponent: QComboBox
    game_list: QListWidget
    awarded: QLabel

    def __init__(self, parent: QWidget, activated: Callable[[], object]) -> None:
        super().__init__(parent)
        self.results: Results | None = None
        self.selected = Observable[Replay | None](None)
        self._pairing: Pairing | None = None
        self.legend.setText(grids.legend())
        self.cross_table.activated.connect(self._open_pair)
        for box in (self.player, self.opponent):
            box.currentIndexChanged.connect(self._list_games)
        for view in (self.faults, self.game_list):
            view.activated.connect(activated)
            view.selectionModel().currentChanged.connect(self._select)
        self.root.currentChanged.connect(self._select)

    def show_results(self, results: Results) -> None:
        self.results = results
        show_grid(self.ranking, grids.ranking(results), [_NAME_IN_RANKING], _NAME_IN_RANKING)
        tint_by_sign(self.ranking, [_NET_IN_RANKING])
        # The names need the room more than an empty column does.
        self.ranking.setColumnHidden(_FLAGS_IN_RANKING, not any(results.remarks.flags.values()))
        show_square(self.cross_table, grids.cross_table(results))
        tint_by_sign(self.cross_table, range(self.cross_table.columnCount()))
        show_grid(self.faults, grids.faults(results), _WORDS_IN_FAULTS, _WORDS_IN_FAULTS[-1])
        self.faults.selectRow(0)
        title = phrase("Faults ({count})").format(count=self.faults.rowCount())
        self.root.setTabText(self.root.indexOf(self.faults_tab), title)
        for place, box in enumerate((self.player, self.opponent)):
            with QSignalBlocker(box):
                box.clear()
                box.addItems([each.player.label for each in results.standings])
                box.setCurrentIndex(place)
        self._list_games()
        self.root.setCurrentIndex(0)

    def _open_pair(self, cell: QModelIndex) -> None:
        if cell.row() != cell.column():
            self.player.setCurrentIndex(cell.row())
            self.opponent.setCurrentIndex(cell.column())
            self.root.setCurrentWidget(self.games_tab)

    def _list_games(self) -> None:
        results = self.results
        assert results
        places = {self.player.currentIndex(), self.opponent.currentIndex()} - {-1}
        pair = [results.standings[place] for place in places]
        self.game_list.clear()
        self.awarded.setVisible(any(each.out for each in pair))
        if len(pair) == 2:
            self._pairing = pairing = results.pairing(pair[0].player, pair[1].player)
            self.game_list.addItems([_line(pairing, *each) for each in enumerate(pairing.games())])
            self.game_list.setCurrentRow(0)
        self._select()

    def _current_replay(self) -> Replay | None:
        tab = self.root.currentWidget()
        faults, row = self.results.faults if self.results else [], self.faults.currentIndex().row()
        if tab is self.faults_tab and 0 <= row < len(faults):
            fault = faults[row]
            return Replay(fault.record, None, f"{fault.player.label}: {with_line(fault.problem)}")
        if tab is self.games_tab and self._pairing and (game := self.game_list.currentRow()) >= 0:
            return Replay(self._pairing.record(game), 0, _heading(self._pairing, game))
        return None

    def _select(self) -> None:
        self.selected.set(self._current_replay())


def _line(pairing: Pairing, index: int, game: PlayedGame) -> str:
    winner, loser = (player.label for player in pairing.players[:: game.result or 1])
    outcome = phrase("{name} wins").format(name=winner) if game.result else phrase("Draw")
    if game.faulty:
        outcome = phrase("{name} loses by a fault").format(name=loser)
    return f"{_heading(pairing, index)}: {outcome}"


def _heading(pairing: Pairing, index: int) -> str:
    """It names no winner, so it can stand over the replay."""
    first, second = (player.label for player in pairing.seated(index))
    words = phrase("Game {number}, {first} – {second}")
    return words.format(number=pairing.number(index), first=first, second=second)
