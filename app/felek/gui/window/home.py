"""The home page, with a tile for each game."""

from functools import partial
from itertools import filterfalse, zip_longest
from sqlite3 import Connection
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QCommandLinkButton, QWidget

from felek import catalog
from felek.core.lineup import Lineup
from felek.core.text import phrase
from felek.gui.game.context import WindowContext
from felek.gui.platform.theme import DARK_GOLD, GOLD, INK, theme
from felek.gui.widgets.backdrop import Stage
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.form import Form
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.painting import (
    art,
    cached,
    draw_box,
    draw_focus,
    draw_key,
    draw_pill,
    draw_shadow,
    draw_text,
    fitted,
    inset,
    part,
    render,
    smooth_painter,
)
from felek.storage import wording
from felek.storage.statistics import best_score, win_statistics
from felek.storage.stored_game import StoredGame

if TYPE_CHECKING:
    from felek.gui.window.pages import Pages

# Each may have one of the latest games.
_MOST_WINDOWS = 8


class HomeTile(QCommandLinkButton):
    """A picture (`art`), a name, a description, and a record or else a key (`keyCap`)."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_record(self, record: str) -> None:
        self.setProperty("record", record)
        self.setAccessibleDescription(f"{self.description()} {record}")
        self.update()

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
            if record := self.property("record"):
                draw_pill(painter, part(tile, 0.07, 0.88, 0.86, 0.08), record, GOLD, INK)
            else:
                cap = part(tile, 0.385, 0.895, 0.23, 0.058)
                draw_key(painter, cap, self.property("keyCap"), colours.muted)

    def _draw_picture(self, painter: QPainter, rect: QRectF, radius: float) -> None:
        name = self.property("art")

        def paint(canvas: QPainter, area: QRectF) -> None:
            draw_box(canvas, area, radius, theme().panel)
            canvas.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            canvas.drawPixmap(0, 0, render(area.size(), ratio, art(name).render))

        ratio = self.devicePixelRatioF()
        painter.drawPixmap(rect.topLeft(), cached(f"tile {name}", rect.size(), ratio, paint))


class HomePage(Form[QWidget]):
    """Each tile and button names its table (`choice`) and its `variant` in the form."""

    file = "home_page"
    promoted = (Stage, HomeTile)

    motto: FitLabel
    first_continue: GameButton
    second_continue: GameButton

    def __init__(self, parent: QWidget, pages: "Pages", context: WindowContext) -> None:
        super().__init__(parent)
        self._pages, self._history, self._name = pages, context.history, context.settings.name
        self._offered: list[StoredGame] = []
        self._tiles = self.root.findChildren(HomeTile)
        self.root.setFocusProxy(self._tiles[0])
        for button in self.root.findChildren(QAbstractButton):
            button.clicked.connect(partial(self._choose, button))
        pages.changed.connect(self._render)
        self._name.changed.connect(pages.changed)

    def _choose(self, button: QAbstractButton) -> None:
        table, variant = button.property("choice"), button.property("variant")
        if action := button.property("action"):
            self.root.window().findChildren(QAction, action)[0].trigger()
        elif button in (self.first_continue, self.second_continue):
            self._pages.continue_stored(self._offered[button is self.second_continue])
        elif variant is None:
            self._pages.name.set(table)
        else:
            self._pages.play(table, Lineup(variant))

    def _render(self) -> None:
        if self._pages.current:
            return
        latest = filter(None, map(self._latest_at, catalog.played_tables()))
        self._offered = waiting = sorted(latest, key=lambda game: -game.played_at)
        self.motto.setVisible(not waiting)
        for button, game in zip_longest((self.first_continue, self.second_continue), waiting[:2]):
            button.setVisible(game is not None)
            if game:
                button.setText(phrase("Continue: {game}").format(game=wording.summary(game)))
        for tile in self._tiles:
            tile.show_record(self._record_at(tile.property("choice")))

    def _latest_at(self, table: str) -> StoredGame | None:
        games = self._history.unfinished(table, _MOST_WINDOWS)
        return next(filterfalse(self._history.is_elsewhere, games), None)

    def _record_at(self, table: str) -> str:
        def read(connection: Connection) -> str:
            if score := best_score(connection, table, self._name.value):
                return phrase("Your best: %n point(s)", "", score)
            figures = win_statistics(connection, table, self._name.value).values()
            streak = max((each.best_streak for each in figures), default=0)
            return phrase("Your best: %n win(s) in a row", "", streak) if streak > 1 else ""

        return "" if catalog.is_watched(table) else self._history.read(read, "")
