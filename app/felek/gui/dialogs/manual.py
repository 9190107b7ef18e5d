"""The manual, read from the Markdown pages that ship with Felek."""

import re
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImageReader,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextLength,
    QTextTable,
    QTextTableFormat,
)
from PySide6.QtWidgets import QPushButton, QTextBrowser, QWidget

from felek.core.packaged import MANUAL
from felek.core.text import language
from felek.gui.platform.launch import CLASSROOM
from felek.gui.platform.paths import for_qt
from felek.gui.platform.theme import theme
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.zoomed import em

# For the player, the teacher, the student, the lecturer and whoever installs Felek.
PAGES = {
    "en": ("player", "teacher", "student", "lecturer", "installing"),
    "tr": ("tr/oyuncu", "tr/ogretmen", "tr/ogrenci", "tr/ogretim-uyesi", "tr/kurulum"),
}
_TEACHERS_SCREENS = (CLASSROOM, "picker", "show")
# Of the page's width. A wider screenshot could be taken for the game itself.
_SCREENSHOT_SHARE = 0.7


class ManualDialog(DialogForm):
    file = "dialogs/manual_dialog"

    player_button: QPushButton
    teacher_button: QPushButton
    text: QTextBrowser
    back_button: QPushButton
    close_button: QPushButton

    def __init__(self, parent: QWidget, on_screen: str) -> None:
        """`on_screen` names the window's page, and the manual opens on what suits it."""
        super().__init__(parent)
        buttons = [each for each in self.root.findChildren(QPushButton) if each.isCheckable()]
        pages = (QUrl.fromLocalFile(for_qt(MANUAL / f"{page}.md")) for page in PAGES[language()])
        self._pages = dict(zip(buttons, pages, strict=True))
        for button, page in self._pages.items():
            button.clicked.connect(partial(self._open, page))
        self.text.sourceChanged.connect(self._lay_out)
        self.text.backwardAvailable.connect(self.back_button.setEnabled)
        self.back_button.clicked.connect(self.text.backward)
        self.close_button.clicked.connect(self.root.reject)
        self.open_large()
        reader = self.teacher_button if on_screen in _TEACHERS_SCREENS else self.player_button
        self._open(self._pages[reader])

    def _open(self, page: QUrl) -> None:
        self.text.setSource(page)
        self.text.setFocus()

    def _lay_out(self, page: QUrl) -> None:
        """Qt's Markdown has no gaps, leaves pictures at their full size, and knows no anchors."""
        line = em(self.text)
        # A picture is in sight whole, with its heading.
        room = self.text.size() - QSize(2 * line, 3 * line)
        self.text.document().setIndentWidth(2 * line)
        for button, own_page in self._pages.items():
            button.setChecked(page.fileName() == own_page.fileName())
        for frame in self.text.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule_off(frame, line)
        for block in self._blocks():
            _space_out(block, line)
            _fit_picture(block, room, self.text.devicePixelRatioF())
            _keep_links_to_pages(block)
        for block in self._blocks():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == page.fragment():
                top = self.text.document().documentLayout().blockBoundingRect(block).top()
                self.text.verticalScrollBar().setValue(round(top))

    def _blocks(self) -> Iterator[QTextBlock]:
        document = self.text.document()
        return map(document.findBlockByNumber, range(document.blockCount()))


def anchor_of(heading: str) -> str:
    return re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-"))


def _rule_off(grid: QTextTable, line: int) -> None:
    look = grid.format()
    look.setCellPadding(line / 3)
    look.setBorderBrush(QColor(theme().edge))
    look.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
    look.setTopMargin(line / 2)
    look.setBottomMargin(line)
    grid.setFormat(look)


def _space_out(block: QTextBlock, line: int) -> None:
    cursor, look, gap = QTextCursor(block), block.blockFormat(), QTextBlockFormat()
    is_code = look.hasProperty(QTextBlockFormat.Property.BlockCodeFence)
    if not is_code and not cursor.currentTable():
        gap.setTopMargin(line if look.headingLevel() else line / 2)
        gap.setBottomMargin(line / 2)
        cursor.mergeBlockFormat(gap)


def _fit_picture(block: QTextBlock, room: QSize, ratio: float) -> None:
    """A picture is a paragraph of its own. It is read at its size here, as Qt scales it roughly."""
    cursor, document = QTextCursor(block), block.document()
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    if cursor.hasSelection() and (picture := cursor.charFormat().toImageFormat()).isValid():
        file = document.baseUrl().resolved(picture.name())
        reader = QImageReader(file.toLocalFile())
        share = 1 if file.fileName().endswith(".svg") else _SCREENSHOT_SHARE
        width = round(room.width() * share)
        size = reader.size().scaled(width, room.height(), Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(size * ratio)
        document.addResource(QTextDocument.ResourceType.ImageResource, file, reader.read())
        picture.setWidth(size.width())
        picture.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        cursor.setCharFormat(picture)


def _keep_links_to_pages(block: QTextBlock) -> None:
    """A link to a source file or a web site becomes plain text, since Felek ships neither."""
    for words in block.textFormats():
        link = QUrl(words.format.anchorHref())
        if link.scheme() or (link.path() and not link.path().endswith(".md")):
            cursor = QTextCursor(block)
            cursor.setPosition(block.position() + words.start)
            cursor.setPosition(cursor.position() + words.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(QTextCharFormat())
