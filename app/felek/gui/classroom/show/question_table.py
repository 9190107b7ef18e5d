"""The table in which a show's questions are typed."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLocale, QObject, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QPlainTextEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from felek.core.text import phrase
from felek.gui.classroom.pasting.preview_model import COVER
from felek.gui.widgets.row_list import Index

Cells = Sequence[Sequence[str]]
_ANSWERS = 1


class _Lines(QStyledItemDelegate):
    """A text of several lines. The table shows it on one, and Shift+Enter types another."""

    def displayText(self, value: object, locale: QLocale | QLocale.Language) -> str:
        return " ".join(str(value).split())

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QPlainTextEdit(parent, tabChangesFocus=True)
        editor.setAccessibleDescription(phrase("Shift+Enter begins a new line."))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        assert isinstance(editor, QPlainTextEdit)
        editor.setPlainText(index.data(Qt.ItemDataRole.EditRole))
        editor.selectAll()

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        """It grows over the rows beside it, to show every line."""
        viewport, rect = editor.parentWidget(), QRect(option.rect)
        assert viewport
        lines = str(index.data(Qt.ItemDataRole.EditRole)).count("\n")
        rect.setHeight(min(rect.height() + lines * option.fontMetrics.height(), viewport.height()))
        rect.moveBottom(min(rect.bottom(), viewport.height() - 1))
        editor.setGeometry(rect)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.commitData.emit(editor)
                self.closeEditor.emit(editor, self.EndEditHint.NoHint)
                return True
        return super().eventFilter(editor, event)


class _Covered(_Lines):
    """A show is often set up on the board, in front of the class."""

    is_on = True

    def displayText(self, value: object, locale: QLocale | QLocale.Language) -> str:
        return COVER if value and self.is_on else super().displayText(value, locale)


class QuestionTable(QTableWidget):
    """It keeps what was typed, faulty or not, and ends in a blank row for the next question.

    Signals:
        edited: The user has changed the rows.
    """

    edited = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._cells: Cells = []
        self._earlier: list[Cells] = []
        self._cover = _Covered(self)
        self.setItemDelegate(_Lines(self))
        self.setItemDelegateForColumn(_ANSWERS, self._cover)
        self.itemChanged.connect(self._take_typed)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def rows(self) -> dict[int, Sequence[str]]:
        """Those that are not blank, by their numbers."""
        rows = enumerate(self._cells, start=1)
        return {number: cells for number, cells in rows if "".join(cells).strip()}

    def begin_with(self, cells: Cells) -> None:
        self._earlier.clear()
        self._fill(cells)
        self.setCurrentCell(-1, -1)

    def add(self, cells: Cells) -> None:
        first = len(self._cells)
        self._edit([*self._cells, *cells])
        self.scrollTo(self.model().index(first, 0), self.ScrollHint.PositionAtTop)

    def remove_current(self) -> None:
        if 0 <= (row := self.currentRow()) < len(self._cells):
            self._edit([*self._cells[:row], *self._cells[row + 1 :]])

    def undo(self) -> None:
        if self._earlier:
            self._fill(self._earlier.pop())
            self.edited.emit()

    def show_answers(self, shown: bool) -> None:
        self._cover.is_on = not shown
        self._cover_speech()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(_ANSWERS, self.width() // 4)
        # Room for two lines, and for a finger.
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * 12 // 5)

    def _take_typed(self, item: QTableWidgetItem) -> None:
        cells = [list(row) for row in (*self._cells, ("", ""))]
        cells[item.row()][item.column()] = item.text()
        self._edit(cells if any(cells[-1]) else cells[:-1])

    def _edit(self, cells: Cells) -> None:
        self._earlier.append(self._cells)
        self._fill(cells)
        self.edited.emit()

    def _fill(self, cells: Cells) -> None:
        self._cells = cells
        self.setRowCount(len(cells) + 1)
        with QSignalBlocker(self):
            for row, texts in enumerate((*cells, ("", ""))):
                for column, text in enumerate(texts):
                    if (item := self.item(row, column)) is None:
                        self.setItem(row, column, item := QTableWidgetItem())
                    item.setText(text)
        self._cover_speech()

    def _cover_speech(self) -> None:
        """A screen reader asks the item for its text, and not the delegate that covers it."""
        with QSignalBlocker(self):
            for item in filter(None, (self.item(row, _ANSWERS) for row in range(self.rowCount()))):
                spoken = phrase("hidden answer") if item.text() and self._cover.is_on else None
                item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
