"""The editor's table of segments: its model, and the boxes in which a cell is edited."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QStyleOptionViewItem, QWidget

from felek.core.numerals import percent, signed
from felek.core.refusal import Refusal
from felek.gui.platform.theme import theme
from felek.gui.wheel.disc import colours_of
from felek.gui.widgets.grids import RoomyDelegate
from felek.gui.widgets.row_list import Index
from felek.wheel import odds
from felek.wheel.design import LABEL_LIMIT, SegmentPlan, kind_names, read_kind, takes
from felek.wheel.pasting import COLUMNS, column_names, read_cell
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Segment

Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_USUAL_AMOUNT = 25


class SegmentTable(QAbstractTableModel):
    """Shows a wheel, and never changes it: a new segment goes to `put`, with its place."""

    refused = Signal(QModelIndex, str)

    def __init__(self, put: Callable[[int, Segment], None], parent: QObject) -> None:
        super().__init__(parent)
        self._put, self._rules = put, CLASSIC
        self._rows: list[list[str]] = []
        self._refused_cell: tuple[int, int] | None = None

    def show(self, rules: WheelRules) -> None:
        self._refused_cell = None
        rows = [_cells(segment, rules) for segment in rules.segments]
        if len(rows) == len(self._rows):
            self._rules, self._rows = rules, rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(rows[0]) - 1))
        else:
            self.beginResetModel()
            self._rules, self._rows = rules, rows
            self.endResetModel()

    def as_text(self) -> str:
        """For a spreadsheet, which must not take a label for a formula."""
        rows = [
            [
                f"'{cell}" if cell.startswith(tuple('=+-@"')) else cell
                for cell in row[: len(COLUMNS)]
            ]
            for row in self._rows
        ]
        return "\n".join(map("\t".join, [column_names()[: len(COLUMNS)], *rows]))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(column_names())

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Role.DisplayRole:
            return None
        return column_names()[section] if orientation is Qt.Orientation.Horizontal else section + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        key, segment = _key(index), self._rules.segments[index.row()]
        editable = key == "kind" or takes(segment.kind, key)
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag(0))

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.DisplayRole and self._refused_cell == (index.row(), index.column()):
            return f"⚠ {self._rows[index.row()][index.column()]}"
        if role in (Role.DisplayRole, Role.EditRole):
            return self._rows[index.row()][index.column()]
        if role == Role.DecorationRole and _key(index) == "kind":
            return QColor(colours_of(self._rules.segments)[index.row()][0])
        if role == Role.TextAlignmentRole and _key(index) not in ("kind", "label"):
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.ForegroundRole and not _key(index):
            return QColor(theme().muted)
        return None

    def setData(self, index: Index, typed: Any, role: int = 0) -> bool:
        key, plan = _key(index), SegmentPlan.of(self._rules.segments[index.row()])
        try:
            if key == "kind":
                plan = _as_kind(plan, read_kind(typed))
            elif key == "label":
                plan.label = typed
            else:
                setattr(plan, key, read_cell(typed or "0", plan, key))
            self._put(index.row(), plan.build(self._rules.draw))
        except Refusal as refusal:
            self._refused_cell = index.row(), index.column()
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, len(COLUMNS)))
            self.refused.emit(index, str(refusal))
            return False
        return True


class _KindBox(QComboBox):
    """A kind is picked from the list, or typed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.addItems(list(kind_names().values()))
        self.setMinimumWidth(self.sizeHint().width())
        self.view().installEventFilter(self)
        # Taking the focus away has the table keep what was picked, and close the box.
        self.activated.connect(lambda: QTimer.singleShot(0, self, parent.setFocus))

    def eventFilter(self, view: QObject, event: QEvent) -> bool:
        """A letter closes the list, whose own search would not take an i for İ."""
        pressed = event.type() is QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.text().isalpha():
            self.hidePopup()
            self.clearEditText()
            self.keyPressEvent(event)
            return True
        return False


class KindDelegate(RoomyDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return _KindBox(parent)

    def setEditorData(self, box: QWidget, index: Index) -> None:
        assert isinstance(box, QComboBox)
        box.setCurrentIndex(box.findText(index.data()))
        box.findChildren(QLineEdit)[0].selectAll()


class LabelDelegate(RoomyDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return QLineEdit(parent, maxLength=LABEL_LIMIT)


def _key(index: Index) -> str:
    """Empty for a column that is worked out."""
    return COLUMNS[index.column()] if index.column() < len(COLUMNS) else ""


def _as_kind(plan: SegmentPlan, kind: str) -> SegmentPlan:
    """What the new kind has no use for is dropped, and an amount that it cannot take replaced."""
    fits = plan.amount and (kind != "cut" or plan.amount < 100)
    amount = (plan.amount if fits else _USUAL_AMOUNT) if takes(kind, "amount") else None
    return replace(plan, kind=kind, amount=amount, hits=plan.hits if takes(kind, "hits") else 0)


def _cells(segment: Segment, rules: WheelRules) -> list[str]:
    plan = SegmentPlan.of(segment)
    chance = odds.landing_chance(segment, rules)
    change = odds.expected_change(rules.start, segment, rules)
    hits = str(plan.hits) if takes(plan.kind, "hits") else ""
    typed = kind_names()[plan.kind], str(plan.amount or ""), hits, str(plan.weight), plan.label
    return [*typed, f"{chance} = {percent(chance)}", signed(change, 1)]
