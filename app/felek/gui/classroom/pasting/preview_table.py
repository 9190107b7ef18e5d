"""The table of the preview, with a tick for each row and a drop-down above each column."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QTableView, QWidget

from felek.classroom.pasting.proposal import Role, role_name
from felek.core.text import phrase
from felek.gui.classroom.pasting.preview_model import PreviewModel

# The least width of the first column, and the greatest of any other, as parts of the table's.
_RESULT_SHARE, _CELL_SHARE = 0.32, 0.22
_ROWS_MEASURED = 40


class PreviewTable(QTableView):
    """It changes nothing itself.

    Signals:
        switched(row): The user has tapped a row, or pressed Space on it.
        role_chosen(column, role): The user has said what a copied column is.
    """

    switched = Signal(int)
    role_chosen = Signal(int, Role)

    def begin_with(self, rows: PreviewModel, roles: Sequence[Role], after: QWidget) -> None:
        """Tab goes from `after` through the drop-downs to the table."""
        self._rows, self._roles = rows, roles
        self._heights: dict[str, int] = {}
        self._titles: set[int] = set()
        self.boxes = [self._role_box(column) for column in range(rows.columnCount() - 1)]
        self.setModel(rows)
        self._let_titles_run_on()
        for widget in (*self.boxes, self):
            QWidget.setTabOrder(after, widget)
            after = widget
        self.clicked.connect(lambda cell: self.switched.emit(cell.row()))
        rows.dataChanged.connect(self._follow_rows)
        self.horizontalScrollBar().valueChanged.connect(self._place_boxes)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            if not event.isAutoRepeat():
                self.switched.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A drop-down that Tab reaches is scrolled into sight."""
        if event.type() is QEvent.Type.FocusIn and isinstance(watched, QComboBox):
            row = max(self.rowAt(self.viewport().height() // 2), 0)
            self.scrollTo(self._rows.index(row, self.boxes.index(watched) + 1))
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_columns()
            self._fit_rows()

    def _role_box(self, column: int) -> QComboBox:
        box = QComboBox(self.horizontalHeader())
        box.addItems([role_name(role) for role in self._roles])
        box.setMaxVisibleItems(box.count())
        box.setAccessibleName(phrase("Column {number}").format(number=column + 1))
        box.activated.connect(partial(self._choose_role, column))
        box.installEventFilter(self)
        return box

    def _let_titles_run_on(self) -> None:
        """The only cell of a row that was passed over may use the blank ones after it."""
        for row, proposed in enumerate(self._rows.proposal.rows):
            columns = [column for column, cell in enumerate(proposed.cells) if cell]
            if proposed.aside and len(columns) == 1 and (span := len(self.boxes) - columns[0]) > 1:
                self._titles.add(row)
                self.setSpan(row, columns[0] + 1, 1, span)

    def _choose_role(self, column: int, place: int) -> None:
        self.role_chosen.emit(column, self._roles[place])

    def _follow_rows(self) -> None:
        for box, role in zip(self.boxes, self._rows.proposal.roles, strict=True):
            box.setCurrentIndex(self._roles.index(role))
        if self.isVisible():
            self._fit_columns()
            self._fit_rows()

    def _fit_columns(self) -> None:
        """Qt's own fitting would measure every cell, and know nothing of the drop-downs."""
        metrics, room = self.fontMetrics(), self.viewport().width()
        line, rows = metrics.height(), self._rows
        # A title runs on over the cells beside it, so it widens none.
        first_rows = range(min(rows.rowCount(), _ROWS_MEASURED))
        measured = [row for row in first_rows if row not in self._titles]
        least = [metrics.horizontalAdvance(box.currentText()) + 3 * line for box in self.boxes]
        more = []
        for column, width in enumerate(least):
            longest = max((rows.cell(row, column) for row in measured), key=len, default="")
            words = min(metrics.horizontalAdvance(longest) + line, round(room * _CELL_SHARE))
            more.append(max(words - width, 0))
        # Long cells are cut before the table scrolls sideways, unless that would not be enough.
        free = room - round(room * _RESULT_SHARE) - sum(least)
        part = min(free / max(sum(more), 1), 1) if free > 0 else 0.5
        widths = [width + int(extra * part) for width, extra in zip(least, more, strict=True)]
        spare = max(room // 2 - sum(widths), 0) // len(widths)
        widths = [width + spare for width in widths]
        first = max(room - sum(widths), round(room * _RESULT_SHARE))
        if first != self.columnWidth(0):
            self._heights.clear()
        for column, width in enumerate([first, *widths]):
            self.setColumnWidth(column, width)
        self.horizontalHeader().setFixedHeight(self.boxes[0].sizeHint().height() + line // 2)
        self._place_boxes()

    def _fit_rows(self) -> None:
        bold = QFont(self.font())
        bold.setBold(True)
        metrics = QFontMetrics(bold)
        line = metrics.height()
        room = QRect(0, 0, self.columnWidth(0) - 5 * line // 2, 0)
        for row, (text, *_) in enumerate(self._rows.entries):
            if text not in self._heights:
                needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()
                self._heights[text] = max(needed, line) + line * 9 // 10
            self.setRowHeight(row, self._heights[text])

    def _place_boxes(self) -> None:
        header, gap = self.horizontalHeader(), self.fontMetrics().height() // 8
        for column, box in enumerate(self.boxes, start=1):
            left, width = header.sectionViewportPosition(column), header.sectionSize(column)
            box.setGeometry(left + gap, gap, width - 2 * gap, box.sizeHint().height())
            box.view().setMinimumWidth(box.sizeHint().width())
