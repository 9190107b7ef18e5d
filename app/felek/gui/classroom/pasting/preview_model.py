"""A proposal as the rows of the preview: what each gives, and then the cells that it came from."""

import re
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor, QFont

from felek.classroom.pasting.proposal import Aside, Entry, Proposal, Role, role_name
from felek.classroom.pasting.question_reading import GAP
from felek.classroom.pasting.table import PICTURE
from felek.core.text import phrase
from felek.gui.platform.theme import theme
from felek.gui.widgets.grids import read_out
from felek.gui.widgets.painting import LEFT
from felek.gui.widgets.row_list import Index

Data = Qt.ItemDataRole
COVER = "•••"
_ROOT = QModelIndex()
# More of a cell than this never fits its column.
_LETTERS_SHOWN = 200
_GAP_IN_A_CHOICE = re.compile(r"(?<=\b[A-Ea-e]\)) ")
_SUPPLIED = {
    *(Data.DisplayRole, Data.AccessibleTextRole),
    *(Data.CheckStateRole, Data.ForegroundRole, Data.FontRole),
}


class PreviewModel(QAbstractTableModel):
    """A covered answer is absent from it, so neither the screen nor a screen reader has it."""

    def __init__(self, proposal: Proposal, heading: str, parent: QObject) -> None:
        super().__init__(parent)
        self.proposal = proposal
        self.entries: Sequence[Entry] = [Entry("")] * len(proposal.rows)
        self._heading, self._shows_answers = heading, False
        self._headers = {n for n, row in enumerate(proposal.rows) if row.aside is Aside.HEADER}
        self._bold = QFont()
        self._bold.setBold(True)

    def show(self, entries: Sequence[Entry], with_answers: bool) -> None:
        self.entries, self._shows_answers = entries, with_answers
        last = self.index(self.rowCount() - 1, self.columnCount() - 1)
        self.dataChanged.emit(self.index(0, 0), last)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.proposal.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.proposal.roles) + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == Data.AccessibleTextRole and section:
            return role_name(self.proposal.roles[section - 1])
        if role == Data.TextAlignmentRole:
            return LEFT
        return self._heading if role == Data.DisplayRole and not section else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _SUPPLIED:
            return None
        entry, column = self.entries[index.row()], index.column() - 1
        if column < 0:
            return self._of_entry(entry, self.proposal.rows[index.row()].is_question, role)
        if role == Data.ForegroundRole:
            is_used = entry.is_used and self.proposal.roles[column] is not Role.UNUSED
            return None if is_used else QColor(theme().muted)
        if role == Data.AccessibleTextRole:
            text = self.cell(index.row(), column, cover=phrase("hidden answer"))
            return read_out(role_name(self.proposal.roles[column]), text)
        return self.cell(index.row(), column) if role == Data.DisplayRole else None

    def _of_entry(self, entry: Entry, is_item: bool, role: int) -> Any:
        match role:
            case Data.DisplayRole:
                return entry.text
            case Data.CheckStateRole:
                return Qt.CheckState.Checked if entry.is_used else Qt.CheckState.Unchecked
            case Data.ForegroundRole if not entry.is_used:
                return QColor(theme().bad if entry.is_lost else theme().muted)
            case Data.FontRole if entry.is_used and is_item:
                return self._bold
        return None

    def cell(self, row: int, column: int, cover: str = COVER) -> str:
        text = self.proposal.rows[row].cells[column][:_LETTERS_SHOWN]
        is_secret = self.proposal.holds_answers(column) and row not in self._headers
        if text and is_secret and not self._shows_answers:
            return cover
        line = " ".join(text.replace(PICTURE, GAP).split())
        return _GAP_IN_A_CHOICE.sub("\N{NO-BREAK SPACE}", line)
