"""A tree of names and values that cuts neither."""

from collections.abc import Iterator

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QTextLayout, QTextOption
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from felek.gui.widgets.row_list import Index

_MOST_FOR_NAMES = 0.56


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
        room = self._room(index) - option.fontMetrics.height() // 2
        option.text = "\u2028".join(_wrapped(option.text, option.font, room))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Only a row that opens has to be high enough for a finger."""
        size, styled = super().sizeHint(option, index), QStyleOptionViewItem(option)
        if not index.model().hasChildren(index.sibling(index.row(), 0)):
            self.initStyleOption(styled, index)
            metrics = styled.fontMetrics
            text = metrics.size(0, styled.text.replace("\u2028", "\n"))
            size.setHeight(text.height() + metrics.height() // 5)
        return size

    def _room(self, index: Index) -> int:
        if index.column():
            return self._tree.columnWidth(index.column())
        return round(self._tree.width() * _MOST_FOR_NAMES) - self._indent(index)

    def _indent(self, index: Index) -> int:
        return self._tree.indentation() + self._indent(index.parent()) if index.isValid() else 0


def _wrapped(text: str, font: QFont, width: int) -> Iterator[str]:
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
