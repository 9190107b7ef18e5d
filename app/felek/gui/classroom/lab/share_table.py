"""A tally as a table: a bar for each outcome, beside its count and its two probabilities."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QWidget,
)

from felek.core.numerals import is_or_is_about, number, percent
from felek.core.text import phrase
from felek.gui.classroom.lab.comparison import draw_bar
from felek.gui.platform.theme import theme
from felek.gui.widgets.grids import put_cells
from felek.gui.widgets.painting import LEFT, draw_box, draw_text
from felek.gui.widgets.row_list import Index
from felek.gui.widgets.style import text_size
from felek.gui.widgets.zoomed import em
from felek.lab.measurement import experimental_probability

_NAME, _BAR, _COUNT, _EXPECTED, _EXPERIMENTAL, _THEORETICAL = range(6)
# Parts of the width. The bar takes what is left.
_WIDTHS = {_COUNT: 0.11, _EXPECTED: 0.11, _EXPERIMENTAL: 0.17, _THEORETICAL: 0.19}
_WIDEST_NAME = 0.26
_LARGEST_TEXT = 1.45
_HEADING_EMS = 44
# In letters, and in pixels.
_LONGEST_LINE, _LEAST_LINE = len("1/210 ≈ 0.5%"), 12
# The bars keep one scale until a count passes one of these steps, so that they are seen to grow.
_SCALE_STEPS = (10, 15, 20, 30, 40, 60, 80)


class TallyRow(NamedTuple):
    """`chance` is None while it is hidden."""

    outcome: str
    name: str
    times: int
    chance: Fraction | None
    colour: str = ""


class ShareTable(QTableWidget):
    """One row at a time can be chosen, and is given up by choosing it again."""

    chosen = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(0, _THEORETICAL + 1, parent)
        self.shares: Sequence[TallyRow] = ()
        self.trials = self.full_bar = 0
        self.setItemDelegate(_ShareDelegate(self))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(_BAR, QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.selectionModel().selectionChanged.connect(self._keep_newest)

    @property
    def outcome(self) -> str | None:
        """That of the chosen row."""
        rows = self.selectionModel().selectedRows()
        return self.shares[rows[0].row()].outcome if rows else None

    def entitle(self, first_column: str) -> None:
        figures = (
            phrase("Count"),
            phrase("Expected count"),
            phrase("Experimental probability"),
            phrase("Theoretical probability"),
        )
        two_lines = [heading.replace(" ", "\n") for heading in figures]
        self.setHorizontalHeaderLabels([first_column, "", *two_lines])

    def show_shares(self, shares: Sequence[TallyRow], trials: int, most: float) -> None:
        """The bars leave room for a count of `most`."""
        names_changed = [each.name for each in shares] != [each.name for each in self.shares]
        self.shares, self.trials = shares, trials
        steps = (step * 10**power for power in count() for step in _SCALE_STEPS)
        self.full_bar = next(step for step in steps if step >= most)
        put_cells(self, [_cells(share, trials) for share in shares])
        if names_changed:
            self._fit()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        across, down, room = self.horizontalHeader(), self.verticalHeader(), self.viewport().size()
        line = em(self)
        # In a narrow window the headings give way, so that the bars keep some room.
        heading = f"font-size: {max(min(text_size(self), self.width() // _HEADING_EMS), 9)}px"
        if across.styleSheet() != heading:
            across.setStyleSheet(heading)
        down.setMinimumSectionSize(line * 3 // 2)
        down.setDefaultSectionSize(min(room.height() // max(len(self.shares), 1), line * 5))
        names = (self.fontMetrics().horizontalAdvance(share.name) for share in self.shares)
        name = min(max(names, default=0) * _LARGEST_TEXT + 2 * line, room.width() * _WIDEST_NAME)
        widths = {_NAME: name} | {column: room.width() * part for column, part in _WIDTHS.items()}
        for column, width in widths.items():
            across.resizeSection(column, max(round(width), across.sectionSizeHint(column)))

    def _keep_newest(self, added: QItemSelection) -> None:
        if len(self.selectionModel().selectedRows()) > 1 and not added.isEmpty():
            flags = self.selectionModel().SelectionFlag
            self.selectionModel().select(added.indexes()[-1], flags.ClearAndSelect | flags.Rows)
        else:
            self.chosen.emit()


def _cells(share: TallyRow, trials: int) -> tuple[str, ...]:
    expected = theoretical = "?"
    if (chance := share.chance) is not None:
        times = chance * trials
        expected = number(times, 0 if times.denominator == 1 else 1 if times > 1 else 2)
        theoretical = f"{chance} {is_or_is_about(chance, 3)} {percent(chance, most=4)}"
    experimental = experimental_probability(share.times, trials)
    return share.name, "", number(share.times), expected, experimental, theoretical


def _shortened(name: str, font: QFont, size: float, width: float) -> str:
    """A name first shrinks a little. Then it loses its middle, as its end may tell it apart."""
    font.setBold(True)
    font.setPixelSize(max(round(size * 0.8), 1))
    return QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideMiddle, width)


def _draw_figure(painter: QPainter, room: QRectF, text: str, size: float, ink: str) -> None:
    """A fraction that is long has its percentage below it."""
    height = min(size, room.height() / 2)
    if len(text) > _LONGEST_LINE and height >= _LEAST_LINE:
        line = QRectF(room.left(), room.center().y() - height, room.width(), height)
        for words in text.split(" ", 1):
            draw_text(painter, line, words, height * 0.85, ink, bold=False)
            line.translate(0, height)
    else:
        draw_text(painter, room, text, size, ink, bold=False)


class _ShareDelegate(QStyledItemDelegate):
    """Its text grows with the rows, so that a short tally can be read from the back of a class."""

    def __init__(self, table: ShareTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, colours, cell, column = self._table, theme(), QRectF(option.rect), index.column()
        size = min(cell.height() * 0.62, em(table) * _LARGEST_TEXT)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            draw_box(painter, cell, 0, colours.raised)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if column == _NAME and table.hasFocus() and table.currentRow() == index.row():
            draw_box(painter, cell.adjusted(1, 1, -1, -1), size / 4, None, colours.focus, 2)
        room = cell.adjusted(size / 3, 0, -size / 3, 0)
        if column == _BAR:
            share = table.shares[index.row()]
            mark = float(share.chance * table.trials / table.full_bar) if share.chance else None
            draw_bar(painter, room, share.times / table.full_bar, mark or None, share.colour)
        elif column == _NAME:
            name = _shortened(index.data(), QFont(painter.font()), size, room.width())
            draw_text(painter, room, name, size, colours.text, LEFT)
        else:
            ink = colours.accent if column in (_EXPECTED, _THEORETICAL) else colours.text
            _draw_figure(painter, room, index.data(), size, ink)
        painter.restore()
