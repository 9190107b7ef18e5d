"""Filling a table widget with words and figures."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from itertools import product

from PySide6.QtCore import QDateTime, QLocale, QSize, Qt
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
)

from felek.core.grid import Grid
from felek.gui.platform.theme import theme
from felek.gui.widgets.painting import CENTRE, LEFT, faded
from felek.gui.widgets.row_list import Index

_TINT = 0.22


def as_text(cell: object) -> str:
    if isinstance(cell, datetime):
        return _in_locale(cell, "d MMM yyyy, HH:mm")
    return "" if cell is None else str(cell)


def as_day(moment: datetime | None) -> str:
    """With its weekday and time, by which a teacher knows the lesson."""
    return _in_locale(moment, "ddd d MMM, HH:mm") if moment else ""


def _in_locale(moment: datetime, form: str) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(moment.timestamp())), form)


def read_out(heading: str, cell: object) -> str:
    """A screen reader says a whole row without the names of its columns."""
    text = as_text(cell)
    return f"{heading}: {text}" if heading and text else text


class RoomyDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = option.fontMetrics.height()
        size = super().sizeHint(option, index) + QSize(line * 2 // 3, line // 5)
        # A row that can be chosen is high enough for a finger.
        return size.expandedTo(QSize(0, line * 19 // 10 if self.property("selectable") else 0))


def finish_typing(table: QTableView) -> None:
    """Qt does this when the focus moves, but a shortcut or a drop-down can leave a cell open."""
    if editor := table.indexWidget(table.currentIndex()):
        table.commitData(editor)
        table.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)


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


def fill_table(
    table: QTableWidget,
    rows: Iterable[Sequence[object]],
    words: Collection[int] = (0,),
    stretched: int = 0,
) -> None:
    """The form gives the columns. Those of `words` are set left, and the others hold figures."""
    table.setRowCount(0)
    put_cells(table, list(rows), words)
    fit_columns(table, stretched)


def show_grid(
    table: QTableWidget, grid: Grid, words: Collection[int] = (0,), stretched: int = 0
) -> None:
    """Fill a table whose columns come with its rows."""
    table.setColumnCount(len(grid.heading))
    table.setHorizontalHeaderLabels(grid.heading)
    fill_table(table, grid.rows, words, stretched)


def show_square(table: QTableWidget, grid: Grid) -> None:
    """The grid's first column stays in view, and the others are equally wide."""
    rows = list(grid.rows)
    table.setColumnCount(len(grid.heading) - 1)
    table.setHorizontalHeaderLabels(grid.heading[1:])
    table.setRowCount(0)
    put_cells(table, [row[1:] for row in rows], words=())
    table.setVerticalHeaderLabels([as_text(row[0]) for row in rows])
    across, metrics = table.horizontalHeader(), table.fontMetrics()
    widest = max((as_text(cell) for row in rows for cell in row[1:]), key=len, default="")
    across.setMinimumSectionSize(metrics.horizontalAdvance(f"{widest}00"))
    across.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.verticalHeader().setDefaultSectionSize(metrics.height() * 19 // 10)


def tint_by_sign(table: QTableWidget, columns: Iterable[int]) -> None:
    tints = {"+": faded(theme().good, _TINT), "−": faded(theme().bad, _TINT)}
    for row, column in product(range(table.rowCount()), columns):
        if (item := table.item(row, column)) and (tint := tints.get(item.text()[:1])):
            item.setBackground(tint)


def put_cells(
    table: QTableWidget, rows: Sequence[Sequence[object]], words: Collection[int] = (0,)
) -> None:
    """The table's items are used again, so that its selection stays and a redraw is quick."""
    table.setRowCount(len(rows))
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if (item := table.item(row, column)) is None:
                table.setItem(row, column, item := QTableWidgetItem())
                item.setTextAlignment(LEFT if column in words else CENTRE)
            item.setText(as_text(cell))
            if heading := table.horizontalHeaderItem(column):
                item.setData(Qt.ItemDataRole.AccessibleTextRole, read_out(heading.text(), cell))
    for heading in filter(None, map(table.horizontalHeaderItem, words)):
        heading.setTextAlignment(LEFT)
