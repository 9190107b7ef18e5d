"""An opponent to choose."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.seat import Kind
from felek.core.text import phrase
from felek.gui.platform.theme import CREAM, HIT, INK, theme
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.painting import (
    draw_art,
    draw_pill,
    draw_text,
    draw_tick,
    part,
    smooth_painter,
    square,
)
from felek.gui.widgets.zoomed import em


class OpponentTile(GameButton):
    """A face, a name and a description. The form gives the kind of player, as its `choice`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.beaten = self.is_next = False
        self._badge = ""

    @property
    def kind(self) -> Kind:
        return Kind(self.property("choice"))

    def show_progress(self, beaten: bool, is_next: bool = False) -> None:
        self.beaten, self.is_next = beaten, is_next
        self._badge = phrase("Beaten") if beaten else phrase("Next") if is_next else ""
        self.setAccessibleName(", ".join(filter(None, (self.text(), self._badge))))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, em(self) * 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        gold = self.isChecked() or self.is_next
        ink, unit = INK if gold else theme().text, em(self)
        with smooth_painter(self) as painter:
            face = self.draw_face(painter, gold)
            picture = square(part(face, 0.12, 0.06, 0.76, 0.5))
            draw_art(painter, picture, f"faces/{self.kind}")
            draw_text(painter, part(face, 0.04, 0.57, 0.92, 0.17), self.text(), unit, ink)
            room, words = part(face, 0.1, 0.73, 0.8, 0.22), self.accessibleDescription()
            draw_text(painter, room, words, unit * 0.7, ink, bold=False, wrap=True)
            if self._badge:
                badge = part(picture, -0.05, 0.8, 1.1, 0.25)
                draw_pill(painter, badge, self._badge, HIT if self.beaten else INK, CREAM)
            if self.beaten:
                draw_tick(painter, part(picture, 0.74, 0, 0.36, 0.36))
