"""The table of the outcomes of two spins, as a textbook draws it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QWidget,
)

from felek.core.experiment import Tally
from felek.core.numerals import number
from felek.gui.platform.theme import GOLD, INK, theme
from felek.gui.widgets.grids import put_cells
from felek.gui.widgets.painting import draw_box, draw_text, part
from felek.gui.widgets.row_list import Index
from felek.gui.widgets.zoomed import em
from felek.lab.measurement import experimental_probability
from felek.wheel.analysis.spin_experiments import TwoSpinsExperiment

_LONGEST_HEADING = 18
# A cell that has a fraction and a percentage needs the width of a heading this long.
_FRACTION_LETTERS = 8
_HEADING = (
    "* {{ font-size: {size}px; font-weight: bold; }} ::section {{ color: {ink}; padding: 0 6px; }}"
)


class OutcomeTable(QTableWidget):
    """A cell has three lines: its sum and count, or its count and rate; and its exact chance."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._marked: str | None = None
        self._letters = 0
        self.setItemDelegate(_OutcomeDelegate(self))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(1)

    def lay_out(self, experiment: TwoSpinsExperiment) -> None:
        self._experiment = experiment
        down, across = ([_short(label) for label in labels] for labels in experiment.labels)
        self.setRowCount(len(down))
        self.setColumnCount(len(across))
        self.setVerticalHeaderLabels(down)
        self.setHorizontalHeaderLabels(across)
        self._letters = max(*map(len, across), 0 if experiment.sum_of else _FRACTION_LETTERS)
        self._fit()

    def show_tally(self, tally: Tally, exact: bool, marked_sum: str | None) -> None:
        experiment, self._marked = self._experiment, marked_sum
        counts, (down, across) = experiment.by_pair(tally.endings), experiment.labels

        def cell(pair: tuple[str, str]) -> str:
            count, chance = counts[pair], experiment.pair_chances[pair] if exact else "?"
            if total := experiment.sum_of.get(pair):
                return f"{experiment.outcomes[total]}\n{number(count)}\n{chance}"
            rate = experimental_probability(count, tally.games)
            return f"{number(count)}\n{rate}\n{chance}"

        put_cells(self, [[cell((first, second)) for second in across] for first in down], words=())
        self.viewport().update()

    def is_marked(self, index: Index) -> bool:
        down, across = self._experiment.labels
        total = self._experiment.sum_of.get((down[index.row()], across[index.column()]))
        return total is not None and total == self._marked

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """The cells share the room, and the table scrolls before they get too small to read."""
        line = em(self)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            if header.styleSheet() != (
                style := _HEADING.format(size=line * 5 // 4, ink=theme().text)
            ):
                header.setStyleSheet(style)
        room = self.viewport().size()
        least_width = round(line * max(3, 0.8 * self._letters + 1))
        least_height = line if self.rowCount() <= 6 else line * 15 // 4
        self.horizontalHeader().setDefaultSectionSize(
            max(room.width() // max(self.columnCount(), 1), least_width)
        )
        self.verticalHeader().setDefaultSectionSize(
            max(room.height() // max(self.rowCount(), 1), least_height)
        )


def _short(label: str) -> str:
    """Its end is kept too, since that is often what tells two names apart."""
    half = _LONGEST_HEADING // 2
    return label if len(label) <= _LONGEST_HEADING else f"{label[:half]}…{label[1 - half :]}"


class _OutcomeDelegate(QStyledItemDelegate):
    """The first line is large. A low cell shows nothing else."""

    def __init__(self, table: OutcomeTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, colours, line = QRectF(option.rect), theme(), em(self._table)
        first, *figures = (index.data() or "").split("\n")
        if cell.height() < line * 0.9 * (1 + len(figures)):
            figures = []
        inks = [colours.text, colours.text, colours.accent]
        draw_box(painter, cell.adjusted(0, 0, -1, -1), 0, None, colours.raised)
        if self._table.is_marked(index):
            painter.fillRect(cell, GOLD)
            inks = [INK] * len(inks)
        # The first line is one and a half of the others.
        height, room = 1 / (len(figures) + 1.5), part(cell, 0.05, 0.04, 0.9, 0.92)
        rects = [part(room, 0, 0, 1, 1.5 * height)]
        rects += (part(room, 0, (n + 1.5) * height, 1, height) for n in range(len(figures)))
        for place, (text, rect, ink) in enumerate(
            zip([first, *figures], rects, inks, strict=False)
        ):
            size = min(rect.height() * 0.9, line * (1.5 if place else 2.4))
            draw_text(painter, rect, text, size, ink, bold=not place)
