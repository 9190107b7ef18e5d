"""The editor's grid, in which segments are typed, pasted, added, moved and removed."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QTableView

from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.platform.theme import Tone
from felek.gui.wheel.cell_editors import KindDelegate
from felek.gui.wheel.editor_model import EditorModel
from felek.gui.wheel.segment_model import COLUMNS, SegmentModel
from felek.gui.widgets.grids import fit_columns
from felek.wheel.cells import Column, as_rows
from felek.wheel.pasting import Cell, paste
from felek.wheel.segments import Prize, Segment


class SegmentGrid(QTableView):
    """`reported` gives a sentence for the user, with its `Tone`."""

    reported = Signal(str, Tone)

    def show_wheel_of(self, editor: EditorModel) -> None:
        self._editor = editor
        self._rows = SegmentModel(editor.change, self)
        self._rows.refused.connect(self._refuse)
        self.setModel(self._rows)
        self.setItemDelegateForColumn(COLUMNS.index(Column.KIND), KindDelegate(self))
        fit_columns(self, stretched=COLUMNS.index(Column.LABEL))
        self.clicked.connect(self._open_kinds)
        editor.changed.connect(self._follow_wheel)
        self._follow_wheel()

    @property
    def selected(self) -> Cell | None:
        cells = self.selectedIndexes()
        return Cell(cells[0].row(), COLUMNS[cells[0].column()]) if cells else None

    @property
    def place(self) -> int:
        """Of the segment that the buttons act on, which is the last if none is selected."""
        return self.selected.place if self.selected else self._rows.rowCount() - 1

    def add_segment(self) -> None:
        self._splice(self.place + 1, 0, [Prize(50)])

    def remove_segment(self) -> None:
        self._splice(self.place, 1, [])

    def move_segment(self, step: int) -> None:
        first, goal = min(self.place, self.place + step), self.place + step
        self._splice(first, 2, self._editor.rules.segments[first : first + 2][::-1])
        self._select(goal)

    def clear_cell(self) -> None:
        if self.selected and self.selected.column in (Column.HITS, Column.WEIGHT, Column.LABEL):
            self._rows.setData(self.currentIndex(), "")

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(as_rows(self._editor.rules))

    def paste(self) -> None:
        with refusals_to(self._refuse):
            pasted = paste(QGuiApplication.clipboard().text(), self._editor.rules, self.selected)
            self._editor.change(pasted.rules)
            if pasted.passed_over:
                texts = "; ".join(pasted.passed_over)
                self.reported.emit(phrase("Passed over: {texts}").format(texts=texts), Tone.MUTED)

    def _follow_wheel(self) -> None:
        self._rows.show(self._editor.rules)

    def _splice(self, place: int, count: int, new: Sequence[Segment]) -> None:
        rules, column = self._editor.rules, self.currentIndex().column()
        segments = (*rules.segments[:place], *new, *rules.segments[place + count :])
        with refusals_to(self._refuse):
            self._editor.change(rules._replace(segments=segments))
            self._select(min(place, len(segments) - 1), column)

    def _select(self, place: int, column: int | None = None) -> None:
        column = self.currentIndex().column() if column is None else column
        self.setCurrentIndex(self._rows.index(place, max(column, 0)))

    def _open_kinds(self, cell: QModelIndex) -> None:
        if COLUMNS[cell.column()] is Column.KIND and not self.indexWidget(cell):
            self.edit(cell)
        if isinstance(box := self.indexWidget(cell), QComboBox):
            box.showPopup()

    def _refuse(self, reason: str) -> None:
        self.reported.emit(reason, Tone.BAD)
