"""A tree of names and values that cuts neither."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout, QTextOption
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from felek.gui.widgets.row_list import Index

_MOST_FOR_NAMES = 0.56
_NEW_LINE = "\u2028"


class WrappingDelegate(QStyledItemDelegate):
    """What is too wide goes on in the next line. Qt would cut it, or wrap only between words."""

    def __init__(self, tree: QTreeView) -> None:
        super().__init__(tree)
        self._tree = tree
        tree.setItemDelegate(self)
        tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        tree.header().sectionResized.connect(lambda: tree.scheduleDelayedItemsLayout())

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = _wrapped(option.text, QFont(option.font), self._room(index)).text

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Only a row that opens has to be high enough for a finger."""
        if index.column() == 0 and index.model().hasChildren(index):
            return super().sizeHint(option, index)
        font = index.data(Qt.ItemDataRole.FontRole) or QFont()
        return _wrapped(index.data() or "", font.resolve(option.font), self._room(index)).size

    def _room(self, index: Index) -> int:
        if index.column():
            return self._tree.columnWidth(index.column())
        return round(self._tree.width() * _MOST_FOR_NAMES) - self._indent(index)

    def _indent(self, index: Index) -> int:
        return self._tree.indentation() + self._indent(index.parent()) if index.isValid() else 0


class _Wrapped(NamedTuple):
    text: str
    size: QSize


@lru_cache(maxsize=1024)
def _wrapped(text: str, font: QFont, room: int) -> _Wrapped:
    metrics = QFontMetrics(font)
    margins = QSize(metrics.height() // 2, metrics.height() // 5)
    # A space of no width lets a line end before a bracket, and not inside a name.
    breakable = text.replace("\n", _NEW_LINE).replace("(", "\u200b(")
    lines = [line.replace("\u200b", "") for line in _lines(breakable, font, room - margins.width())]
    return _Wrapped(_NEW_LINE.join(lines), metrics.size(0, "\n".join(lines)) + margins)


def _lines(text: str, font: QFont, width: int) -> Iterator[str]:
    layout, option = QTextLayout(text, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    # Qt counts in UTF-16.
    units = text.encode("utf-16-le", "surrogatepass")
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
        yield units[start:end].decode("utf-16-le", "surrogatepass").rstrip()
    layout.endLayout()
