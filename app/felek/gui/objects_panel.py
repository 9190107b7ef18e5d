"""The Objects panel: the live engine as a tree."""

from collections.abc import Sequence

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from felek.core.inspection import ObjectView
from felek.gui.form import Form
from felek.gui.widgets.zoomed import em


class ObjectsForm(Form[QWidget]):
    file = "objects_panel"

    tree: QTreeWidget


class ObjectsPanel:
    """Keeps what the user has opened open, and sets what has just changed in bold."""

    def __init__(self, parent: QWidget) -> None:
        form = ObjectsForm(parent)
        self.widget, self._tree = form.root, form.tree
        form.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._shown: Sequence[ObjectView] = ()

    def show_objects(self, objects: Sequence[ObjectView]) -> None:
        if objects != self._shown:
            self._shown = objects
            self._tree.setIndentation(em(self._tree))
            self._update(self._tree.invisibleRootItem(), objects, depth=0)
            # Left to itself, the tree repaints only the changed cells after rows have moved.
            self._tree.doItemsLayout()

    def _update(self, parent: QTreeWidgetItem, lines: Sequence[ObjectView], depth: int) -> None:
        had_lines = parent.childCount() > 0
        while parent.childCount() > len(lines):
            parent.takeChild(len(lines))
        for row, line in enumerate(lines):
            item = parent.child(row) or QTreeWidgetItem(parent)
            same_line = item.text(0) == line.name
            font = QFont()
            font.setBold(had_lines and item.text(1) != line.value)
            item.setFont(1, font)
            item.setText(0, line.name)
            item.setText(1, line.value)
            if not same_line:
                item.setExpanded(depth < 2 and not line.name.startswith("["))
            self._update(item, line.parts, depth + 1)
