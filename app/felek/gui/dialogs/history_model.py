"""The list of past games, read a page at a time as it is scrolled."""

from itertools import islice
from typing import ClassVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from felek.gui.widgets.grids import as_text, read_out
from felek.gui.widgets.row_list import Index
from felek.storage import wording
from felek.storage.history import History, newest_first
from felek.storage.stored_game import StoredGame

_PAGE = 50
_TOP = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole


class HistoryModel(QAbstractTableModel):
    # The game, the scores and whether it counts, each with its share of the width.
    WRAPPED_COLUMNS: ClassVar = {1: 0.2, 3: 0.09, 5: 0.14}
    # Its players and its result.
    NAME_COLUMNS = (2, 4)

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self.games: list[StoredGame] = []
        self._unread = newest_first(history.read)
        self._headings = wording.brief_headings()
        self._cells: list[list[str]] = []
        self._more = True
        self.fetchMore()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._headings)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        text = self._cells[index.row()][index.column()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return read_out(self._headings[index.column()], text)
        return text if role == _DISPLAY else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY
    ) -> str | None:
        titled = role == _DISPLAY and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if titled else None

    def canFetchMore(self, parent: Index = _TOP) -> bool:
        return self._more

    def fetchMore(self, parent: Index = _TOP) -> None:
        page = list(islice(self._unread, _PAGE))
        self._more = len(page) == _PAGE
        if page:
            self.beginInsertRows(_TOP, len(self.games), len(self.games) + len(page) - 1)
            self.games += page
            self._cells += (list(map(as_text, wording.brief_cells(game))) for game in page)
            self.endInsertRows()
