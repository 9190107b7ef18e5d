"""A `Grid` for a table view, which asks only for the cells that it shows."""

from collections.abc import Collection

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from felek.core.grid import Grid
from felek.gui.platform.theme import theme
from felek.gui.widgets.grids import as_text, fit_columns
from felek.gui.widgets.row_list import Index

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_TINT = 0.22


class GridModel(QAbstractTableModel):
    """The columns of `words` are set left. Other cells are figures, tinted by their sign."""

    def __init__(self, view: QTableView, words: Collection[int]) -> None:
        super().__init__(view)
        self._view, self._words = view, words
        self._heading: list[str] = []
        self._rows: list[list[str]] = []
        self._names: list[str] = []
        view.setModel(self)

    def show_grid(self, grid: Grid, stretched: int) -> None:
        self._fill(grid, names_aside=False)
        fit_columns(self._view, stretched)

    def show_square(self, grid: Grid) -> None:
        """The first column stays in view, and the others are equally wide."""
        self._fill(grid, names_aside=True)
        across, down = self._view.horizontalHeader(), self._view.verticalHeader()
        metrics = self._view.fontMetrics()
        widest = max((cell for row in self._rows for cell in row), key=len, default="")
        across.setMinimumSectionSize(metrics.horizontalAdvance(f"{widest}00"))
        across.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        down.setDefaultSectionSize(metrics.height() * 19 // 10)

    def _fill(self, grid: Grid, names_aside: bool) -> None:
        rows = [list(map(as_text, row)) for row in grid.rows]
        self.beginResetModel()
        self._heading, self._names = list(grid.heading[names_aside:]), [row[0] for row in rows]
        self._rows = [row[names_aside:] for row in rows]
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._heading)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        across = orientation is Qt.Orientation.Horizontal
        if role == _Role.TextAlignmentRole and across:
            return self._alignment(section)
        texts = self._heading if across else self._names
        return texts[section] if role == _Role.DisplayRole and section < len(texts) else None

    def data(self, index: Index, role: int = 0) -> object:
        text = self._rows[index.row()][index.column()]
        if role == _Role.TextAlignmentRole:
            return self._alignment(index.column())
        if role == _Role.BackgroundRole and index.column() not in self._words:
            return _tint(text)
        return text if role == _Role.DisplayRole else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        flags = Qt.AlignmentFlag
        return flags.AlignLeft | flags.AlignVCenter if column in self._words else flags.AlignCenter


def _tint(figure: str) -> QColor | None:
    if not (name := {"+": theme().good, "−": theme().bad}.get(figure[:1])):
        return None
    colour = QColor(name)
    colour.setAlphaF(_TINT)
    return colour
