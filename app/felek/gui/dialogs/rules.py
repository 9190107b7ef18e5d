"""The rules, with a tab for each game."""

from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QLabel, QTabWidget, QTextBrowser, QWidget

from felek.core.record import Options
from felek.gui.dialogs.game_tabs import RULES_TABS
from felek.gui.widgets.dialog import DialogForm, add_tabs, read_tabs_aloud
from felek.gui.widgets.style import text_size


class RulesDialog(DialogForm):
    file = "dialogs/rules_dialog"

    tabs: QTabWidget
    on_table: QLabel

    def __init__(self, parent: QWidget, on_table: Options | None, explanation: str) -> None:
        super().__init__(parent)
        self.on_table.setText(explanation)
        self.on_table.setVisible(bool(explanation))
        self.root.setAccessibleDescription(explanation)
        tabs = add_tabs(self.tabs, RULES_TABS, on_table.game if on_table else "")
        if on_table and on_table.game in tabs:
            tabs[on_table.game].describe(on_table)
        self.open_large()
        for text in self.root.findChildren(QTextBrowser):
            _space_out(text, text_size(text))
        read_tabs_aloud(self.tabs)


def _space_out(text: QTextBrowser, line: int) -> None:
    """Qt's indents and gaps are in pixels, whatever the size of the text."""
    text.document().setIndentWidth(2.2 * line)
    gap, cursor = QTextBlockFormat(), QTextCursor(text.document())
    gap.setBottomMargin(line / 2)
    cursor.select(QTextCursor.SelectionType.Document)
    cursor.mergeBlockFormat(gap)
