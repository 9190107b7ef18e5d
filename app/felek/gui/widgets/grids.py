"""Filling a table widget with words and figures."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale, QSize, Qt
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
)

from felek.gui.widgets.row_list import Index

_WORDS = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def as_text(cell: object) -> str:
    if isinstance(cell, datetime):
        moment = QDateTime.fromSecsSinceEpoch(int(cell.timestamp()))
        return QLocale().toString(moment, "d MMM yyyy, HH:mm")
    return "" if cell is None else str(cell)


class RoomyDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = option.fontMetrics.height()
        size = super().sizeHint(option, index) + QSize(line * 2 // 3, line // 5)
        # A row that can be chosen is high enough for a finger.
        return size.expandedTo(QSize(0, line * 19 // 10 if self.property("selectable") else 0))


def fit_columns(table: QTableView, stretched: int | None = 0) -> None:
    if not isinstance(table.itemDelegate(), RoomyDelegate):
        table.setItemDelegate(RoomyDelegate(table))
    selectable = table.selectionMode() is not QTableView.SelectionMode.NoSelection
    table.itemDelegate().setProperty("selectable", selectable)
    header = table.horizontalHeader()
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    if stretched is not None:
        header.setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)


def fill_table(table: QTableWidget, rows: Iterable[Sequence[object]], centred: bool = True) -> None:
    """The form gives the columns. The first holds words, and the others figures."""
    table.setRowCount(0)
    for row, cells in enumerate(rows):
        table.insertRow(row)
        for column, cell in enumerate(cells):
            item = QTableWidgetItem(as_text(cell))
            if column and centred:
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            table.setItem(row, column, item)
    table.horizontalHeaderItem(0).setTextAlignment(_WORDS)  # type: ignore[union-attr]
    fit_columns(table)
