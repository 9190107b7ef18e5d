"""The list of past games, read a page at a time as it is scrolled."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from felek.gui.history import wording
from felek.gui.widgets.entry_list import Index
from felek.storage.entry import Entry
from felek.storage.history import History

_PAGE = 50
_TOP = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole


class HistoryModel(QAbstractTableModel):
    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self._history = history
        self._headings = wording.headings()
        self._cells: list[tuple[str, ...]] = []
        self._more = True
        self.fetchMore()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._headings)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        return self._cells[index.row()][index.column()] if role == _DISPLAY else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY
    ) -> str | None:
        titled = role == _DISPLAY and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if titled else None

    def canFetchMore(self, parent: Index = _TOP) -> bool:
        return self._more

    def fetchMore(self, parent: Index = _TOP) -> None:
        page = self._history.newest(_PAGE, before=self.entries[-1] if self.entries else None)
        self._more = len(page) == _PAGE
        if page:
            self.beginInsertRows(_TOP, len(self.entries), len(self.entries) + len(page) - 1)
            self.entries += page
            self._cells += map(wording.cells, page)
            self.endInsertRows()
