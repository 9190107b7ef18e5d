"""The home page, with a tile for each game."""

from collections.abc import Callable
from functools import partial
from itertools import filterfalse, zip_longest
from sqlite3 import Connection

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCommandLinkButton, QWidget

from felek.core.text import phrase
from felek.duel.setup import DuelOptions
from felek.games import MODES, is_watched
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
from felek.gui.window.pages import Pages
from felek.storage import wording
from felek.storage.statistics import best_score, win_statistics
from felek.storage.stored_game import StoredGame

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
    """Each tile names its mode in the form, as its `choice`."""

    file = "home_page"
    promoted = (Stage, HomeTile)

    motto: FitLabel
    first_continue: GameButton
    second_continue: GameButton
    tactical_button: GameButton
    chooser_button: GameButton
    puzzle_button: GameButton

    def __init__(
        self, parent: QWidget, pages: Pages, context: WindowContext, choose: Callable[[], None]
    ) -> None:
        """`choose` opens Players and rules."""
        super().__init__(parent)
        self._pages, self._history, self._name = pages, context.history, context.settings.name
        self._offered: list[StoredGame] = []
        self._tiles = self.root.findChildren(HomeTile)
        self.root.setFocusProxy(self._tiles[0])
        for tile in self._tiles:
            tile.clicked.connect(partial(pages.play, MODES[tile.property("choice")].classic))
        self.first_continue.clicked.connect(lambda: pages.continue_stored(self._offered[0]))
        self.second_continue.clicked.connect(lambda: pages.continue_stored(self._offered[1]))
        self.tactical_button.clicked.connect(lambda: pages.play(DuelOptions.tactical()))
        self.chooser_button.clicked.connect(lambda: choose())
        self.puzzle_button.clicked.connect(lambda: pages.name.set("puzzle"))
        pages.changed.connect(self._render)
        self._name.changed.connect(pages.changed)

    def _render(self) -> None:
        if self._pages.current:
            return
        latest = filter(None, map(self._latest_at, filterfalse(is_watched, MODES)))
        self._offered = waiting = sorted(latest, key=lambda game: -game.played_at)
        self.motto.setVisible(not waiting)
        for button, game in zip_longest((self.first_continue, self.second_continue), waiting[:2]):
            button.setVisible(game is not None)
            if game:
                button.setText(phrase("Continue: {game}").format(game=wording.summary(game)))
        for tile in self._tiles:
            tile.show_record(self._record_at(tile.property("choice")))

    def _latest_at(self, mode: str) -> StoredGame | None:
        games = self._history.unfinished(mode, _MOST_WINDOWS)
        return next(filterfalse(self._history.is_elsewhere, games), None)

    def _record_at(self, mode: str) -> str:
        def read(connection: Connection) -> str:
            if score := best_score(connection, mode, self._name.value):
                return phrase("Your best: %n point(s)", "", score)
            figures = win_statistics(connection, mode, self._name.value).values()
            streak = max((each.best_streak for each in figures), default=0)
            return phrase("Your best: %n win(s) in a row", "", streak) if streak > 1 else ""

        return "" if is_watched(mode) else self._history.read(read, "")
