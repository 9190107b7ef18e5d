"""The segments of a wheel, as the rows of the editor's grid."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from felek.classroom.editing.cells import (
    Column,
    can_type,
    cell_text,
    column_name,
    columns_of,
    with_column,
)
from felek.core.numerals import is_or_is_about, number, percent, signed
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.gui.widgets.painting import CENTRE, LEFT
from felek.gui.widgets.row_list import Index
from felek.wheel.analysis import odds
from felek.wheel.colours import colour_names, fills_of
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Segment

T = TypeVar("T")
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_WORDS = (Column.LABEL, Column.KIND)


class SegmentModel(QAbstractTableModel):
    """Shows a wheel, and never changes it: an edited wheel goes to `change`, which may refuse it.

    `refused` gives the reason why what was typed is not taken.
    """

    refused = Signal(str)

    def __init__(self, change: Callable[[WheelRules], None], parent: QObject) -> None:
        super().__init__(parent)
        self.columns: list[Column] = []
        self.fills: Sequence[str] = ()
        self._change, self._rules = change, WheelRules(())
        self._texts: dict[Column, list[str]] = {}
        self._labels = Counter[str]()
        self._refused_cell: tuple[int, int] | None = None

    def show(self, rules: WheelRules) -> None:
        same_shape = (len(rules.segments), columns_of(rules)) == (self.rowCount(), self.columns)
        if not same_shape:
            self.beginResetModel()
        self._rules, self.columns, self._refused_cell = rules, columns_of(rules), None
        self.fills = fills_of(rules.segments)
        self._labels = Counter(segment.label for segment in rules.segments)
        self._texts = {column: self._texts_of(column) for column in self.columns}
        if same_shape:
            self._announce_change()
        else:
            self.endResetModel()

    def longest_text(self, column: Column) -> str:
        return max(self._texts[column], key=len)

    def heading(self, column: Column) -> str:
        return phrase("Chance × change") if column is Column.CHANGE else column_name(column)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self._rules.segments)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return section + 1 if role == Role.DisplayRole else None
        if role == Role.TextAlignmentRole:
            return _alignment(self.columns[section])
        return self.heading(self.columns[section]) if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        segment, column = self._rules.segments[index.row()], self.columns[index.column()]
        shared = column is Column.CHANCE and self._shares_its_chance(segment)
        editable = can_type(segment, column) and column is not Column.COLOUR and not shared
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag(0))

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.TextAlignmentRole:
            return _alignment(self.columns[index.column()])
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        text = self._texts[self.columns[index.column()]][index.row()]
        refused = role == Role.DisplayRole and self._refused_cell == (index.row(), index.column())
        return f"⚠ {text}" if refused else text

    def setData(self, index: Index, typed: Any, role: int = 0) -> bool:
        place, column = index.row(), self.columns[index.column()]
        try:
            if typed != self._texts[column][place]:
                self._change(with_column(self._rules, place, column, [typed]))
        except Refusal as refusal:
            self._refused_cell = index.row(), index.column()
            self._announce_change()
            self.refused.emit(str(refusal))
            return False
        return True

    def _announce_change(self) -> None:
        last = self.index(self.rowCount() - 1, self.columnCount() - 1)
        self.dataChanged.emit(self.index(0, 0), last)

    def _shares_its_chance(self, segment: Segment) -> bool:
        """On a picker, equal labels are one outcome."""
        return self._labels[segment.label] > 1 and self._rules.is_picker

    def _texts_of(self, column: Column) -> list[str]:
        rules, segments = self._rules, self._rules.segments
        match column:
            case Column.COLOUR:
                names = colour_names()
                return [names.get(fill, fill) for fill in self.fills]
            case Column.CHANCE if rules.is_picker:
                chances = odds.label_chances(rules)
                outcomes = [(chances[each.label], self._labels[each.label]) for each in segments]
                return _worded(_chance, outcomes)
            case Column.CHANCE:
                return _worded(_chance, [(chance, 1) for chance, _ in odds.working(rules)])
            case Column.CHANGE:
                return _worded(_working, odds.working(rules))
        return [cell_text(each, column) for each in segments]


def _alignment(column: Column) -> Qt.AlignmentFlag:
    return LEFT if column in _WORDS else CENTRE


def _worded(word: Callable[[Fraction, T], str], rows: Sequence[tuple[Fraction, T]]) -> list[str]:
    """Most rows of a large wheel are alike, and are put into words once."""
    texts = {row: word(*row) for row in set(rows)}
    return [texts[row] for row in rows]


def _chance(chance: Fraction, segments: int) -> str:
    text = f"{chance} {is_or_is_about(chance, 3)} {percent(chance)}"
    together = phrase("%n segment(s) together", "", segments)
    return f"{text} ({together})" if segments > 1 else text


def _working(chance: Fraction, change: Fraction) -> str:
    factor = number(change, 0 if change.denominator == 1 else 2)
    factor = f"({factor})" if change < 0 else factor
    product = chance * change
    sign = is_or_is_about(product, 2) if is_or_is_about(change, 2) == "=" else "≈"
    return f"{chance} × {factor} {sign} {signed(product, 0 if product.denominator == 1 else 2)}"
