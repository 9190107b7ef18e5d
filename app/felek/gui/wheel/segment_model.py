"""The segments of a wheel, as the rows of the editor's grid."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor

from felek.core.numerals import percent, signed
from felek.core.refusal import Refusal
from felek.gui.platform.theme import theme
from felek.gui.widgets.row_list import Index
from felek.wheel import odds
from felek.wheel.cells import Column, can_type, cell_text, column_name, with_column
from felek.wheel.colours import fills_of
from felek.wheel.rules import CLASSIC, WheelRules

Role = Qt.ItemDataRole
COLUMNS = list(Column)
_ROOT = QModelIndex()


class SegmentModel(QAbstractTableModel):
    """Shows a wheel, and never changes it: an edited wheel goes to `change`, which may refuse it.

    `refused` gives the reason why what was typed is not taken.
    """

    refused = Signal(str)

    def __init__(self, change: Callable[[WheelRules], None], parent: QObject) -> None:
        super().__init__(parent)
        self._change, self._rules = change, CLASSIC
        self._refused_cell: tuple[int, int] | None = None

    def show(self, rules: WheelRules) -> None:
        self._refused_cell = None
        if len(rules.segments) == self.rowCount():
            self._rules = rules
            self._announce_change()
        else:
            self.beginResetModel()
            self._rules = rules
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self._rules.segments)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Role.DisplayRole:
            return None
        across = orientation is Qt.Orientation.Horizontal
        return column_name(COLUMNS[section]) if across else section + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = can_type(self._rules.segments[index.row()], COLUMNS[index.column()])
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag(0))

    def data(self, index: Index, role: int = 0) -> Any:
        column = COLUMNS[index.column()]
        if role == Role.DisplayRole and self._refused_cell == (index.row(), index.column()):
            return f"⚠ {self._text(index.row(), column)}"
        if role in (Role.DisplayRole, Role.EditRole):
            return self._text(index.row(), column)
        if role == Role.DecorationRole and column is Column.KIND:
            return QColor(fills_of(self._rules.segments)[index.row()])
        if role == Role.TextAlignmentRole and column not in (Column.KIND, Column.LABEL):
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.ForegroundRole and column in (Column.CHANCE, Column.CHANGE):
            return QColor(theme().muted)
        return None

    def setData(self, index: Index, typed: Any, role: int = 0) -> bool:
        place, column = index.row(), COLUMNS[index.column()]
        try:
            if typed != self._text(place, column):
                self._change(with_column(self._rules, place, column, [typed]))
        except Refusal as refusal:
            self._refused_cell = index.row(), index.column()
            self._announce_change()
            self.refused.emit(str(refusal))
            return False
        return True

    def _announce_change(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, len(COLUMNS) - 1))

    def _text(self, place: int, column: Column) -> str:
        rules, segment = self._rules, self._rules.segments[place]
        if column is Column.CHANCE:
            chance = odds.landing_chance(segment, rules)
            return f"{chance} = {percent(chance)}"
        if column is Column.CHANGE:
            return signed(odds.expected_change(rules.start, segment, rules), 1)
        return cell_text(segment, column)
