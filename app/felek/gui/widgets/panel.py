"""The rounded board behind a group of widgets."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.gui.platform.theme import theme
from felek.gui.widgets.painting import draw_box, inset, smooth_painter


class Panel(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_panel(painter, self)


def draw_panel(painter: QPainter, widget: QWidget, edge: str | None = None) -> None:
    """Fill the widget with a board. An `edge` colour is drawn heavier than the plain one."""
    unit = widget.window().height() / 700
    width = max(1, unit * (2.5 if edge else 1))
    rect = inset(QRectF(widget.rect()), width / 2)
    draw_box(painter, rect, 14 * unit, theme().panel, edge or theme().edge, width)
