"""A sheet of glass over the table, for whatever moves from one widget to another."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.gui.widgets.painting import smooth_painter


class Sprite(NamedTuple):
    bounds: QRectF
    paint: Callable[[QPainter], None]


class Overlay(QWidget):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._sprites: Sequence[Sprite] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def place_of(self, widget: QWidget, rect: QRectF) -> QRectF:
        """Where a part of one of the table's widgets is now."""
        return rect.translated(widget.mapTo(self._page, QPointF()))

    def show_sprites(self, sprites: Sequence[Sprite] = ()) -> None:
        self.setGeometry(self._page.rect())
        for sprite in (*self._sprites, *sprites):
            self.update(sprite.bounds.toAlignedRect())
        self._sprites = sprites
        # It is never hidden again, since showing or hiding it repaints the whole table.
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for sprite in self._sprites:
                painter.save()
                sprite.paint(painter)
                painter.restore()
