"""The large picture by which a game is chosen on the home page."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from felek.gui.platform.theme import DARK_GOLD, GOLD, INK, theme
from felek.gui.widgets.painting import (
    art,
    cached,
    centred,
    draw_box,
    draw_focus,
    draw_pill,
    draw_shadow,
    draw_text,
    fitted,
    inset,
    part,
    render,
    smooth_painter,
)

_COVERING = Qt.AspectRatioMode.KeepAspectRatioByExpanding


class HomeTile(QPushButton):
    """The picture that its `art` property names, its text, its `description`, and a record."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._record = ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_record(self, record: str) -> None:
        self._record = record
        self.setAccessibleDescription(f"{self.property('description')} {record}")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        tile = fitted(QSizeF(380, 366), inset(QRectF(self.rect()), self.width() / 30))
        unit = tile.width() / 380
        if self.underMouse() and not self.isDown():
            tile.translate(0, -4 * unit)
        with smooth_painter(self) as painter:
            draw_shadow(painter, tile, 20 * unit, 6 * unit)
            edge = DARK_GOLD if self.underMouse() else colours.edge
            draw_box(painter, tile, 20 * unit, colours.panel, edge, 2 * unit)
            if self.hasFocus():
                draw_focus(painter, tile, 20 * unit, 3.5 * unit)
            picture = QRectF(tile.x() + 12 * unit, tile.y() + 12 * unit, 356 * unit, 246 * unit)
            self._draw_picture(painter, picture, 11 * unit)
            name, words = part(tile, 0.06, 0.715, 0.88, 0.12), part(tile, 0.06, 0.83, 0.88, 0.14)
            draw_text(painter, name, self.text(), 34 * unit, colours.text)
            description = self.property("description")
            draw_text(painter, words, description, 18 * unit, colours.muted, bold=False, wrap=True)
            if self._record:
                draw_pill(painter, part(picture, 0.14, 0.85, 0.72, 0.12), self._record, GOLD, INK)

    def _draw_picture(self, painter: QPainter, rect: QRectF, radius: float) -> None:
        name = self.property("art")

        def paint(canvas: QPainter, area: QRectF) -> None:
            draw_box(canvas, area, radius, theme().panel)
            canvas.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            size = art(name).viewBoxF().size().scaled(area.size(), _COVERING)
            canvas.drawPixmap(centred(size, area).topLeft(), render(size, ratio, art(name).render))

        ratio = self.devicePixelRatioF()
        painter.drawPixmap(rect.topLeft(), cached(f"tile {name}", rect.size(), ratio, paint))
