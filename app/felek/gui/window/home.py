"""The home page, with a tile for each game."""

from functools import partial

from PySide6.QtCore import QObject, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCommandLinkButton, QWidget

from felek.gui.environment.theme import DARK_GOLD, theme
from felek.gui.kit.backdrop import Stage
from felek.gui.kit.form import Form
from felek.gui.kit.painting import (
    art,
    cached,
    draw_box,
    draw_focus,
    draw_key,
    draw_shadow,
    draw_text,
    fitted,
    inset,
    part,
    render,
    smooth_painter,
)


class HomeTile(QCommandLinkButton):
    """A picture (`art`), a name, a description, a key (`keyCap`) and its table (`choice`)."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        tile = fitted(QSizeF(300, 410), inset(QRectF(self.rect()), self.width() / 30))
        unit = tile.width() / 300
        if self.underMouse() and not self.isDown():
            tile.translate(0, -4 * unit)
        with smooth_painter(self) as painter:
            draw_shadow(painter, tile, 20 * unit, 6 * unit)
            edge = DARK_GOLD if self.underMouse() else colours.edge
            draw_box(painter, tile, 20 * unit, colours.panel, edge, 2 * unit)
            if self.hasFocus():
                draw_focus(painter, tile, 20 * unit, 3.5 * unit)
            picture = QRectF(tile.x() + 12 * unit, tile.y() + 12 * unit, 276 * unit, 202 * unit)
            self._draw_picture(painter, picture, 11 * unit)
            draw_text(
                painter, part(tile, 0.06, 0.54, 0.88, 0.12), self.text(), 31 * unit, colours.text
            )
            words = part(tile, 0.07, 0.66, 0.86, 0.21)
            draw_text(
                painter, words, self.description(), 18 * unit, colours.muted, bold=False, wrap=True
            )
            draw_key(
                painter,
                part(tile, 0.385, 0.895, 0.23, 0.058),
                self.property("keyCap"),
                colours.muted,
            )

    def _draw_picture(self, painter: QPainter, rect: QRectF, radius: float) -> None:
        name = self.property("art")

        def paint(canvas: QPainter, area: QRectF) -> None:
            draw_box(canvas, area, radius, theme().panel)
            canvas.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            canvas.drawPixmap(0, 0, render(area.size(), ratio, art(name).render))

        ratio = self.devicePixelRatioF()
        painter.drawPixmap(rect.topLeft(), cached(f"tile {name}", rect.size(), ratio, paint))


class HomeForm(Form[QWidget]):
    file = "home_page"
    promoted = (Stage, HomeTile)


class HomePage(QObject):
    chosen = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        self.form = form = HomeForm(parent)
        super().__init__(form.root)
        self.widget = form.root
        tiles = self.widget.findChildren(HomeTile)
        self.widget.setFocusProxy(tiles[0])
        for tile in tiles:
            tile.clicked.connect(partial(self.chosen.emit, tile.property("choice")))
