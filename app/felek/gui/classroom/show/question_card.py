"""A show's questions on the board: the one that is asked, and at the end those that were missed."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from felek.core.text import phrase
from felek.gui.game.message import sentences
from felek.gui.platform.theme import CREAM, HIT, INK, theme
from felek.gui.wheel.disc import ink_on
from felek.gui.widgets.painting import CENTRE, LEFT, cached, draw_box, draw_text, inset, part
from felek.gui.widgets.style import apply_style
from felek.gui.widgets.touch import scroll_by_dragging
from felek.gui.widgets.zoomed import em
from felek.wheel.show.game import Asked
from felek.wheel.show.questions import with_choices_apart

# About the room that a bold letter takes with its line's spacing, and a line's height, at size 1.
_LETTER_AREA, _LINE_HEIGHT = 0.72, 1.15


class Card(NamedTuple):
    """`colour` is the team's. A card without a `text` is all `caption`."""

    colour: str = INK
    caption: str = ""
    text: str = ""
    answer: str = ""


class QuestionCard(QWidget):
    """Its words are as large as its room allows, and never cut."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.card = Card()

    def show_card(self, card: Card) -> None:
        if card != self.card:
            self.card = card
            self.setAccessibleName(sentences(card.caption, card.text, card.answer))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, ratio = QSizeF(self.size()), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, cached(repr(self.card), size, ratio, self._paint))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        (colour, caption, text, answer), unit = self.card, em(self)
        draw_box(painter, rect, unit / 3, colour)
        if not text:
            _fill_with(painter, inset(rect, unit / 2), caption, unit * 1.3, ink_on(colour))
            return
        band = QRectF(rect.x(), rect.y(), rect.width(), unit * 1.2)
        draw_text(painter, inset(band, unit / 5), caption, unit * 0.68, ink_on(colour))
        sheet = inset(rect, unit / 8).adjusted(0, band.height() - unit / 8, 0, 0)
        draw_box(painter, sheet, unit / 4, CREAM)
        room = inset(sheet, unit / 5)
        share = min(max(len(answer) / len(text + answer), 0.26), 0.6) if answer else 0
        _write(painter, part(room, 0, 0, 1, 1 - share), text, unit * 1.25, INK)
        if answer:
            draw_box(painter, box := part(room, 0, 1 - share, 1, share), unit / 4, HIT)
            _write(painter, inset(box, unit / 8), answer, unit * 1.2, CREAM)


class MissedList(QTextBrowser):
    """The missed questions with their answers, and then those that the class can still be asked."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.viewport().setAutoFillBackground(False)
        scroll_by_dragging(self)

    def show_questions(self, missed: Sequence[Asked], unasked: Sequence[str]) -> None:
        self.clear()
        if missed or unasked:
            apply_style(self.verticalScrollBar(), "controls")
        cursor, gap = QTextCursor(self.document()), QTextBlockFormat()
        gap.setBottomMargin(em(self) * 0.7)
        cursor.setBlockFormat(gap)
        paragraphs = [(asked.text, asked.answer, theme().text) for asked in missed]
        if unasked:
            title = phrase("%n question(s) did not come up", "", len(unasked))
            paragraphs += [(title, "", theme().accent)]
            paragraphs += [(text, "", theme().text) for text in unasked]
        for text, answer, colour in paragraphs:
            if not cursor.atStart():
                cursor.insertBlock()
            cursor.insertText(_one_paragraph(with_choices_apart(text)), _ink(colour))
            if answer:
                cursor.insertText(_one_paragraph(f"\n→ {answer}"), _ink(theme().good))
        self.moveCursor(QTextCursor.MoveOperation.Start)
        # Qt shows this widget to a screen reader as a label, of which only the name is read.
        texts = (words for text, answer, _ in paragraphs for words in (text, answer) if words)
        self.setAccessibleName(sentences(phrase("Questions to go over"), *texts))


def _ink(colour: str) -> QTextCharFormat:
    looks = QTextCharFormat()
    looks.setForeground(QColor(colour))
    looks.setFontWeight(QFont.Weight.Bold)
    return looks


def _one_paragraph(text: str) -> str:
    return text.replace("\n", "\N{LINE SEPARATOR}")


def _write(painter: QPainter, room: QRectF, text: str, largest: float, ink: str) -> None:
    """Several lines are set left, so that choices and indentation line up."""
    if "\n" in text:
        room = room.adjusted(largest / 4, 0, 0, 0)
    _fill_with(painter, room, text, largest, ink, LEFT if "\n" in text else CENTRE)


def _fill_with(
    painter: QPainter,
    room: QRectF,
    text: str,
    largest: float,
    ink: str,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Each size that is tried takes time, so a long text begins near the one that fits."""
    by_area = sqrt(room.width() * room.height() / (_LETTER_AREA * max(len(text), 1)))
    by_lines = room.height() / (_LINE_HEIGHT * (text.count("\n") + 1))
    draw_text(painter, room, text, min(largest, by_area, by_lines), ink, align, wrap=True)
