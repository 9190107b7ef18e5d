"""A button that leads to another page."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from felek.gui.platform.theme import theme
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.painting import LEFT, draw_art, draw_text, inset, part, smooth_painter
from felek.gui.widgets.zoomed import em


class DoorButton(GameButton):
    """The picture that its `art` property names, its text, and its description in small print."""

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, colours = em(self), theme()
        with smooth_painter(self) as painter:
            face = self.draw_face(painter, gold=False)
            room = inset(face, face.height() / 7)
            picture = QRectF(room.x(), room.y(), room.height(), room.height())
            draw_art(painter, picture, self.property("art"))
            room.setLeft(picture.right() + unit / 2)
            name, note = part(room, 0, 0, 1, 0.52), part(room, 0, 0.52, 1, 0.48)
            draw_text(painter, name, self.text(), unit, colours.text, LEFT)
            words = self.accessibleDescription()
            wrap = note.height() > unit * 1.5
            draw_text(painter, note, words, unit * 0.78, colours.muted, LEFT, bold=False, wrap=wrap)
