"""A list of short rows: the log of a game, or the tracker of cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from felek.core.text import language
from felek.gui.platform.theme import Tone, theme
from felek.gui.widgets.painting import (
    LEFT,
    RIGHT,
    draw_art,
    draw_box,
    draw_text,
    inset,
    part,
    smooth_painter,
    square,
)
from felek.gui.widgets.speech import RowReader
from felek.gui.widgets.touch import scroll_by_dragging
from felek.gui.widgets.zoomed import em

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex


class ListRow(NamedTuple):
    """A row. It starts with its `icon`, or else its number, and ends with `figure` in `tone`."""

    title: str
    figure: str
    tone: Tone = Tone.PLAIN
    detail: str = ""
    icon: str = ""
    struck: bool = False

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.title, self.detail, self.figure)))


class RowList(QListWidget):
    """While empty, it shows its status tip."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.viewport().setAutoFillBackground(False)  # The table shows through.
        self.rows: list[ListRow] = []
        self._entries: Sequence[object] = ()
        self._language = language()
        self.setItemDelegate(_RowDelegate(self))
        self.setUniformItemSizes(True)
        RowReader(self)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_by_dragging)

    @property
    def is_log(self) -> bool:
        return bool(self._entries)

    def show_rows(self, rows: Sequence[ListRow]) -> None:
        if rows != self.rows:
            self._replace_from(0, rows)

    def show_log(self, entries: Sequence[T], describe: Callable[[T], ListRow]) -> None:
        """A row for each entry. Only the new ones are put into words, however long the log is."""
        kept = min(len(entries), len(self._entries))
        if self._language != language() or entries[:kept] != self._entries[:kept]:
            kept = 0
        self._entries, self._language = entries, language()
        if not kept == len(entries) == len(self.rows):
            self._replace_from(kept, list(map(describe, entries[kept:])))

    def _replace_from(self, first: int, rows: Sequence[ListRow]) -> None:
        self.model().removeRows(first, self.count() - first)
        self.rows[first:] = rows
        self.addItems(list(map(str, rows)))
        self.scrollToBottom()

    def _scroll_by_dragging(self) -> None:
        if self.is_log or (self.rows and self.rows[0].detail):
            self.verticalScrollBar().rangeChanged.disconnect(self._scroll_by_dragging)
            scroll_by_dragging(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.scrollToBottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        rect = QRectF(self.viewport().rect())
        with smooth_painter(self.viewport()) as painter:
            if not self.rows:
                hint, room = self.statusTip(), inset(rect, em(self))
                draw_text(painter, room, hint, em(self), theme().muted, bold=False, wrap=True)
            if self.hasFocus():
                draw_box(painter, inset(rect, 1), em(self) / 3, None, theme().focus, 2)


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, owner: RowList) -> None:
        super().__init__(owner)
        self._list = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        rows = self._list.rows
        if rows[index.row()].detail:
            return self._whole_row(2.75)
        if self._list.is_log:
            return self._whole_row(1.7)
        # Other one-line rows share the height, so that all are in sight.
        return QSize(0, self._list.height() // len(rows))

    def _whole_row(self, ems: float) -> QSize:
        """A little higher than `ems`, so that no row of a full list is cut through."""
        least, room = int(em(self._list) * ems), self._list.viewport().height()
        return QSize(0, room // (room // least) if room > least else least)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, unit, colours = self._list.rows[index.row()], em(self._list), theme()
        row = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lead = square(QRectF(row.left() + unit * 0.2, row.top(), unit * 1.3, row.height()))
        if item.icon:
            painter.setOpacity(0.35 if item.struck else 1)
            draw_art(painter, lead, item.icon)
            painter.setOpacity(1)
        else:
            draw_box(painter, lead, lead.height() / 2, colours.raised)
            draw_text(painter, lead, str(index.row() + 1), unit * 0.8, colours.text)

        words = row.adjusted(unit * 1.9, 0, -unit * 0.3, 0)
        line = part(words, 0, 0.06, 1, 0.48) if item.detail else words
        share = min(
            0.5 if item.detail else 0.31, (len(item.figure) * 0.56 + 0.5) * unit / line.width()
        )
        figure = part(line, 1 - share, 0, share, 1)
        draw_text(
            painter,
            figure,
            item.figure,
            unit * (0.92 if item.detail else 0.8),
            colours.ink(item.tone),
            RIGHT,
        )
        if item.detail:
            below = part(words, 0, 0.52, 1, 0.42)
            draw_text(painter, below, item.detail, unit * 0.8, colours.muted, LEFT, bold=False)
        font = painter.font()
        font.setStrikeOut(item.struck)
        painter.setFont(font)
        ink = colours.muted if item.struck else colours.text
        title = part(line, 0, 0, 0.98 - share, 1)
        draw_text(
            painter,
            title,
            item.title,
            unit * (1 if item.detail else 0.9),
            ink,
            LEFT,
            bold=not item.struck,
            elide=bool(item.detail) or self._list.is_log,
        )
        painter.restore()
