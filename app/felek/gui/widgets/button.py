"""Buttons for the table."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from felek.gui.platform.theme import DARK_GOLD, FAINT, GOLD, INK, theme
from felek.gui.widgets.painting import (
    draw_box,
    draw_focus,
    draw_key,
    draw_text,
    inset,
    part,
    sheen,
    smooth_painter,
)
from felek.gui.widgets.zoomed import em

# The size of words that take two lines, as a share of the usual one.
_ON_TWO_LINES = 0.8


class GameButton(QPushButton):
    """A large button, gold if it is checked or its form says `primary`. `keyCap` shows its key."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set_note(self, note: str) -> None:
        """Small words under the text."""
        self.setAccessibleDescription(note)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(em(self) * 2.6))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = em(self)
        gold = self.isEnabled() and (self.isChecked() or bool(self.property("primary")))
        ink = INK if gold else theme().text if self.isEnabled() else FAINT
        with smooth_painter(self) as painter:
            face = self.draw_face(painter, gold).adjusted(unit * 0.4, 0, -unit * 0.4, 0)
            if note := self.accessibleDescription():
                draw_text(painter, part(face, 0, 0.58, 1, 0.36), note, unit * 0.7, ink, bold=False)
                face = part(face, 0, 0.04, 1, 0.6)
            if key := self.property("keyCap"):
                width = unit * (0.75 + 0.42 * len(key))
                cap = QRectF(
                    face.right() - width, face.center().y() - unit * 0.55, width, unit * 1.1
                )
                draw_key(painter, cap, key, ink)
                face.setRight(cap.left() - unit * 0.2)
            wrap = not (note or key) and self._needs_two_lines(face)
            size = unit * _ON_TWO_LINES if wrap else unit
            draw_text(painter, face, self.text(), size, ink, bold=self.isEnabled(), wrap=wrap)

    def _needs_two_lines(self, room: QRectF) -> bool:
        """Whether one line would have to be smaller than two are."""
        font = QFont(self.font())
        font.setBold(True)
        font.setPixelSize(round(em(self) * _ON_TWO_LINES))
        too_wide = QFontMetricsF(font).horizontalAdvance(self.text()) > room.width()
        return too_wide and " " in self.text()

    def draw_face(self, painter: QPainter, gold: bool) -> QRectF:
        """Draw the button without its words, and give the room for them."""
        ring = max(2, min(self.height() / 22, self.width() / 22, em(self) / 5))
        face = inset(QRectF(self.rect()), ring * 1.7)
        radius = min(face.height() * 0.24, face.width() * 0.24, em(self))
        if self.hasFocus():
            draw_focus(painter, face, radius, ring)
        if not self.isEnabled():
            draw_box(painter, face, radius, theme().panel, theme().raised)
            return face
        fill, edge = (GOLD, DARK_GOLD) if gold else (theme().raised, theme().edge)
        draw_box(painter, face, radius, edge)
        face.adjust(0, ring if self.isDown() else 0, 0, 0 if self.isDown() else -ring * 1.2)
        draw_box(painter, face, radius, sheen(face, fill, 135 if self.underMouse() else 112), edge)
        return face
