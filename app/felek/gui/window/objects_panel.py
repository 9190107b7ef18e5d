"""The Objects panel: the live engine as a tree."""

from collections.abc import Sequence

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel, QTreeWidget, QTreeWidgetItem, QWidget

from felek.core.inspection import ObjectView
from felek.gui.widgets.form import Form
from felek.gui.widgets.style import text_size
from felek.gui.widgets.touch import scroll_by_dragging
from felek.gui.widgets.wrapping_tree import WrappingDelegate


class ObjectsPanel(Form[QWidget]):
    """Keeps what the user has opened open, and sets what has just changed in bold."""

    file = "window/objects_panel"

    game: QLabel
    tree: QTreeWidget

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        WrappingDelegate(self.tree)
        scroll_by_dragging(self.tree)
        # The whole line opens a branch, since its arrow is too small for a finger.
        self.tree.itemClicked.connect(lambda item: item.setExpanded(not item.isExpanded()))
        self._shown: Sequence[ObjectView] = ()

    def show_objects(self, title: str, objects: Sequence[ObjectView]) -> None:
        is_same_game = title == self.game.text()
        if objects != self._shown or not is_same_game:
            self.game.setText(title)
            self._shown = objects
            self.tree.setIndentation(round(1.1 * text_size(self.tree)))
            self._update(self.tree.invisibleRootItem(), objects, 0, is_same_game)
            # Left to itself, the tree repaints only the changed cells after rows have moved.
            self.tree.doItemsLayout()

    def _update(
        self, parent: QTreeWidgetItem, lines: Sequence[ObjectView], depth: int, is_same_game: bool
    ) -> None:
        can_change = is_same_game and parent.childCount() > 0
        while parent.childCount() > len(lines):
            parent.takeChild(len(lines))
        for row, line in enumerate(lines):
            item = parent.child(row) or QTreeWidgetItem(parent)
            name, value = line.name, line.value
            same_line = item.text(0) == name
            font = QFont()
            font.setBold(can_change and item.text(1) != value)
            item.setFont(1, font)
            item.setText(0, name)
            item.setText(1, value)
            if not same_line:
                item.setExpanded(depth < 2 and not line.name.startswith("["))
            self._update(item, line.parts, depth + 1, is_same_game)
