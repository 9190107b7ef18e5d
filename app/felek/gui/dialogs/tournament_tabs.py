"""The tabs on which a tournament's results are read, and a game is picked to replay."""

from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QObject, QSignalBlocker, Signal

from felek.classroom import tables
from felek.classroom.pairing import Pairing, PlayedGame
from felek.classroom.results import Results
from felek.classroom.wording import with_line
from felek.core.record import Record
from felek.core.text import phrase
from felek.gui.dialogs.tournament_form import TournamentForm
from felek.gui.widgets.grid_model import GridModel

_NAME_IN_RANKING, _MESSAGE_IN_FAULTS = 1, 5


class Replay(NamedTuple):
    """A fault is shown at the `position` where it happened, which is the end."""

    record: Record[Any]
    position: int | None
    caption: str


class ResultsTabs(QObject):
    chosen = Signal(object)

    def __init__(self, form: TournamentForm) -> None:
        super().__init__(form.root)
        self._form = form
        self.results: Results | None = None
        self._pairing: Pairing | None = None
        self._ranking = GridModel(form.ranking, words=[_NAME_IN_RANKING])
        self._cross_table = GridModel(form.cross_table, words=())
        self._faults = GridModel(form.faults, words=[0, 4, _MESSAGE_IN_FAULTS])
        form.legend.setText(tables.legend())
        form.cross_table.activated.connect(self._open_pair)
        for box in (form.player, form.opponent):
            box.currentIndexChanged.connect(self._list_games)
        for view in (form.faults, form.game_list):
            view.activated.connect(self._replay)
            view.selectionModel().currentChanged.connect(self._render)
        form.tabs.currentChanged.connect(self._render)
        form.replay_button.clicked.connect(self._replay)
        self._render()

    def show_results(self, results: Results) -> None:
        form, self.results = self._form, results
        self._ranking.show_grid(tables.ranking(results), _NAME_IN_RANKING)
        self._cross_table.show_square(tables.cross_table(results))
        self._faults.show_grid(tables.faults(results), _MESSAGE_IN_FAULTS)
        form.faults.selectRow(0)
        title = phrase("Faults ({count})").format(count=self._faults.rowCount())
        form.tabs.setTabText(form.tabs.indexOf(form.faults_tab), title)
        for place, box in enumerate((form.player, form.opponent)):
            with QSignalBlocker(box):
                box.clear()
                box.addItems([each.player.label for each in results.standings])
                box.setCurrentIndex(place)
        self._list_games()
        form.results_place.setCurrentWidget(form.tabs)
        form.tabs.setCurrentIndex(0)

    def _open_pair(self, cell: QModelIndex) -> None:
        if cell.row() != cell.column():
            self._form.player.setCurrentIndex(cell.row())
            self._form.opponent.setCurrentIndex(cell.column())
            self._form.tabs.setCurrentWidget(self._form.games_tab)

    def _list_games(self) -> None:
        form, results = self._form, self.results
        assert results
        places = {form.player.currentIndex(), form.opponent.currentIndex()} - {-1}
        pair = [results.standings[place] for place in places]
        form.game_list.clear()
        form.awarded.setVisible(any(each.out for each in pair))
        if len(pair) == 2:
            self._pairing = pairing = results.pairing(pair[0].player, pair[1].player)
            form.game_list.addItems([_line(pairing, *each) for each in enumerate(pairing.games())])
            form.game_list.setCurrentRow(0)
        self._render()

    def _selected(self) -> Replay | None:
        form, tab = self._form, self._form.tabs.currentWidget()
        faults, row = self.results.faults if self.results else [], form.faults.currentIndex().row()
        if tab is form.faults_tab and 0 <= row < len(faults):
            fault = faults[row]
            return Replay(fault.record, None, f"{fault.player.label}: {with_line(fault.problem)}")
        if tab is form.games_tab and self._pairing and (game := form.game_list.currentRow()) >= 0:
            return Replay(self._pairing.record(game), 0, form.game_list.currentItem().text())
        return None

    def _render(self) -> None:
        self._form.replay_button.setEnabled(self._selected() is not None)

    def _replay(self) -> None:
        if replay := self._selected():
            self.chosen.emit(replay)


def _line(pairing: Pairing, index: int, game: PlayedGame) -> str:
    winner, loser = (player.label for player in pairing.players[:: game.result or 1])
    outcome = phrase("{name} wins").format(name=winner) if game.result else phrase("Draw")
    if game.faulty:
        outcome = phrase("{name} loses by a fault").format(name=loser)
    first, second = (player.label for player in pairing.seated(index))
    words = phrase("Game {number}, {first} – {second}: {outcome}")
    return words.format(number=pairing.number(index), first=first, second=second, outcome=outcome)
