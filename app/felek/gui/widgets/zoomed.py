"""A widget whose contents grow and shrink with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

_UNLIMITED = 2**24 - 1
_PIXELS_PER_POINT = 4 / 3


class Zoomed(QWidget):
    """Scales the fonts, size limits, margins and spacing of a form drawn at its `baseSize`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._zoom = 0.0
        self._scalers: list[Callable[[float], None]] = []

    def remember_design(self) -> None:
        """Note the measures that the form has set. What is added later is left alone."""
        for widget in (self, *self.findChildren(QWidget)):
            # A table's header takes its table's font once, and does not follow it.
            if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont) or widget.inherits(
                "QHeaderView"
            ):
                self._scalers.append(partial(_scale_font, widget, widget.font()))
            least, most = widget.minimumSize(), widget.maximumSize()
            if not least.isNull() or most != QSize(_UNLIMITED, _UNLIMITED):
                self._scalers.append(partial(_scale_limits, widget, least, most))
        for layout in self.findChildren(QLayout):
            margins, spacing = layout.contentsMargins(), layout.spacing()
            self._scalers.append(partial(_scale_layout, layout, margins, spacing))
        if self.isVisible():
            self._zoom = 0.0
            self.resizeEvent(QResizeEvent(self.size(), self.size()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        design = self.baseSize()
        zoom = min(self.width() / design.width(), self.height() / design.height())
        if zoom != self._zoom:
            self._zoom = zoom
            for scale in self._scalers:
                scale(zoom)


def em(widget: QWidget) -> int:
    """The height of the widget's font in pixels: the unit in which it paints itself."""
    return _pixels(widget.font())


def system_em() -> int:
    """The height in pixels of the text that the user has chosen for the whole system."""
    return _pixels(QApplication.font())


def _pixels(font: QFont) -> int:
    return max(font.pixelSize(), round(font.pointSizeF() * _PIXELS_PER_POINT))


def _scale_font(widget: QWidget, design: QFont, zoom: float) -> None:
    font = QFont(design)
    font.setPixelSize(max(system_em(), round(design.pointSizeF() * _PIXELS_PER_POINT * zoom)))
    widget.setFont(font)


def _scale_limits(widget: QWidget, least: QSize, most: QSize, zoom: float) -> None:
    widget.setMinimumSize(least * zoom)
    # A layout follows a widget's size policy only along a side that has no limit at all.
    sides = most.width(), most.height()
    widget.setMaximumSize(*(side if side == _UNLIMITED else round(side * zoom) for side in sides))


def _scale_layout(layout: QLayout, margins: QMargins, spacing: int, zoom: float) -> None:
    layout.setContentsMargins(margins * zoom)
    if spacing > 0:
        layout.setSpacing(round(spacing * zoom))
