"""The label that came up on a picker, large enough for the back row."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.gui.platform.theme import GOLD, theme
from felek.gui.wheel.disc import ink_on
from felek.gui.widgets.painting import draw_box, draw_text, inset, smooth_painter
from felek.gui.widgets.zoomed import em
from felek.wheel.segments import Segment


class PickCard(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.segment: Segment | None = None

    def show_pick(self, segment: Segment | None) -> None:
        """The segment must have its colour."""
        self.segment = segment
        self.setAccessibleDescription(segment.label if segment else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, colours = em(self), theme()
        card = inset(QRectF(self.rect()), unit / 30)
        if self.segment:
            text, fill, edge = self.segment.label, self.segment.colour, GOLD
        else:
            text, fill, edge = "?", colours.panel, colours.edge
        ink = ink_on(fill) if self.segment else colours.edge
        with smooth_painter(self) as painter:
            draw_box(painter, card, unit / 5, fill, edge, unit / 20)
            room = inset(card, unit / 6)
            draw_text(painter, room, text, self._size_for(text, room), ink, wrap=True)

    def _size_for(self, text: str, room: QRectF) -> float:
        """A long name is made smaller rather than broken, down to a third of the usual size."""
        longest = max(map(self.fontMetrics().horizontalAdvance, text.split()))
        largest = 1.8 if len(text) < 4 else 1
        return em(self) * max(min(largest, 0.96 * room.width() / max(longest, 1)), 1 / 3)
