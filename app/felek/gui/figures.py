"""Writing numbers as the current language does, and filling a table with them."""

from collections.abc import Iterable, Sequence
from typing import SupportsFloat

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
)

from felek.core.text import phrase
from felek.gui.widgets.entry_list import Index


def number(value: SupportsFloat, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals).replace("-", "−")


def signed(value: SupportsFloat, decimals: int = 0) -> str:
    return ("+" if float(value) > 0 else "") + number(value, decimals)


def percent(share: SupportsFloat, decimals: int = 1) -> str:
    return phrase("{number}%").format(number=number(float(share) * 100, decimals))


class _Roomy(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = option.fontMetrics.height()
        return super().sizeHint(option, index) + QSize(line * 2 // 3, line // 5)


def fit_columns(table: QTableView, stretched: int | None = 0) -> None:
    if not isinstance(table.itemDelegate(), _Roomy):
        table.setItemDelegate(_Roomy(table))
    header = table.horizontalHeader()
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    if stretched is not None:
        header.setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)


def fill_table(table: QTableWidget, rows: Iterable[Sequence[object]]) -> None:
    """The form gives the columns. The first holds words, and the others figures."""
    table.setRowCount(0)
    for row, cells in enumerate(rows):
        table.insertRow(row)
        for column, cell in enumerate(cells):
            item = QTableWidgetItem(str(cell))
            if column:
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            table.setItem(row, column, item)
    fit_columns(table)
