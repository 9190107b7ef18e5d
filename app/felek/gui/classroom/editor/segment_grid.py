"""The editor's grid, in which segments are typed, pasted, added, moved and removed."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QComboBox, QTableView, QWidget

from felek.classroom.editing.buttons import new_segment, with_colour
from felek.classroom.editing.cells import Column, as_rows
from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.classroom.editor.cell_editors import KindDelegate, SwatchDelegate
from felek.gui.classroom.editor.colour_dialog import ColourDialog
from felek.gui.classroom.editor.model import EditorModel
from felek.gui.classroom.editor.segment_model import SegmentModel
from felek.gui.platform.theme import Tone
from felek.wheel.segments import Segment

_PRESSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2)
# The width that labels should have, in heights of a line.
_LABEL_LINES = 6


class Cell(NamedTuple):
    """In this column, and in the row of the segment at `place`."""

    place: int
    column: Column


class SegmentGrid(QTableView):
    """`reported` gives a sentence for the user, with its `Tone`."""

    reported = Signal(str, Tone)

    def show_wheel_of(self, editor: EditorModel) -> None:
        self._editor = editor
        self._rows = SegmentModel(editor.change, self)
        self._rows.refused.connect(self._refuse)
        self.setModel(self._rows)
        self._delegates = {Column.KIND: KindDelegate(self), Column.COLOUR: SwatchDelegate(self)}
        self.clicked.connect(self._open_choices)
        editor.changed.connect(self._follow_wheel)
        self._follow_wheel()

    @property
    def selected(self) -> Cell | None:
        cells = self.selectedIndexes()
        return Cell(cells[0].row(), self._rows.columns[cells[0].column()]) if cells else None

    @property
    def place(self) -> int:
        """Of the segment that the buttons act on, which is the last if none is selected."""
        return self.selected.place if self.selected else self._rows.rowCount() - 1

    def add_segment(self) -> None:
        """A picker's new segment is all label, so that can be typed at once."""
        rules = self._editor.rules
        self._splice(self.place + 1, 0, [new_segment(rules)])
        if rules.is_picker:
            self._select(self.place, self._rows.columns.index(Column.LABEL))
            self.edit(self.currentIndex())

    def remove_segment(self) -> None:
        """It is named, since with no selection it is the last, which may be out of sight."""
        rules, name = self._editor.rules, self._editor.rules.segments[self.place].name
        self._splice(self.place, 1, [])
        if self._editor.rules != rules:
            words = phrase("“{name}” is deleted. Undo brings it back.")
            self.reported.emit(words.format(name=name), Tone.PLAIN)

    def move_segment(self, step: int) -> None:
        first, goal = min(self.place, self.place + step), self.place + step
        self._splice(first, 2, self._editor.rules.segments[first : first + 2][::-1])
        self._select(goal)

    def clear_cell(self) -> None:
        if not (cell := self.selected):
            return
        if cell.column is Column.COLOUR:
            self._colour(cell.place, "")
        elif cell.column in (Column.HITS, Column.WEIGHT, Column.LABEL):
            self._rows.setData(self.currentIndex(), "")

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(as_rows(self._editor.rules))

    def paste(self) -> None:
        # Opening the editor does not wait for the readers of pasted text.
        from felek.classroom.pasting.grid_values import with_values
        from felek.gui.classroom.pasting.clipboard import copied_table
        from felek.gui.classroom.pasting.previews import paste_wheel

        with refusals_to(self._refuse):
            table, cell = copied_table(), self.selected
            if cell and (rules := with_values(table, self._editor.rules, *cell)):
                self._editor.change(rules)
            else:
                paste_wheel(self.window(), table, self._editor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cell = self.currentIndex()
        on_swatch = cell.isValid() and self._rows.columns[cell.column()] is Column.COLOUR
        if on_swatch and event.key() in _PRESSING_KEYS:
            self._open_choices(cell)
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down a row, as in a spreadsheet, so that a list can be typed straight in."""
        super().closeEditor(editor, hint)
        entered = hint is QAbstractItemDelegate.EndEditHint.SubmitModelCache
        if entered and (cell := self.selected) and cell.column is Column.LABEL:
            self._select(min(cell.place + 1, self._rows.rowCount() - 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _follow_wheel(self) -> None:
        self._rows.show(self._editor.rules)
        for place, column in enumerate(self._rows.columns):
            self.setItemDelegateForColumn(place, self._delegates.get(column, self.itemDelegate()))
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Qt's own fitting would ask for every cell, which takes many frames on a large wheel."""
        rows, metrics = self._rows, self.fontMetrics()
        line, widths = metrics.height(), {}
        for column in rows.columns[1:]:
            longest = "" if column is Column.COLOUR else rows.longest_text(column)
            texts = rows.heading(column), longest
            widths[column] = max(map(metrics.horizontalAdvance, texts)) + line
        room = self.viewport().width() - sum(widths.values())
        # The working shows the chance too, so its own column is the first to give way.
        if Column.CHANGE in widths and room < _LABEL_LINES * line:
            room += widths.pop(Column.CHANCE)
        widths[Column.LABEL] = max(room, _LABEL_LINES * line // 2)
        for place, column in enumerate(rows.columns):
            self.setColumnHidden(place, column not in widths)
            if column in widths:
                self.setColumnWidth(place, widths[column])
        self.verticalHeader().setDefaultSectionSize(line * 19 // 10)

    def _splice(self, place: int, count: int, new: Sequence[Segment]) -> None:
        rules, column = self._editor.rules, self.currentIndex().column()
        segments = (*rules.segments[:place], *new, *rules.segments[place + count :])
        with refusals_to(self._refuse):
            self._editor.change(rules.with_segments(segments))
            self._select(min(place, len(segments) - 1), column)

    def _select(self, place: int, column: int | None = None) -> None:
        column = self.currentIndex().column() if column is None else column
        self.setCurrentIndex(self._rows.index(place, max(column, 0)))

    def _colour(self, place: int, colour: str) -> None:
        self._editor.change(with_colour(self._editor.rules, place, colour))

    def _open_choices(self, cell: QModelIndex) -> None:
        place, column = cell.row(), self._rows.columns[cell.column()]
        if column is Column.COLOUR:
            ColourDialog(self.window(), self._rows.fills[place], partial(self._colour, place))
        if column is Column.KIND and not self.indexWidget(cell):
            self.edit(cell)
        if isinstance(box := self.indexWidget(cell), QComboBox):
            box.showPopup()

    def _refuse(self, reason: str) -> None:
        self.reported.emit(reason, Tone.BAD)
