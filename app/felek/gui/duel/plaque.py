"""A player's name, score and rounds."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.roster import COMPUTERS
from felek.duel.view import RoundResult
from felek.gui.platform.theme import DARK_GOLD, GOLD, INK, theme
from felek.gui.widgets.painting import (
    draw_art,
    draw_box,
    draw_pill,
    draw_text,
    draw_tick,
    inset,
    part,
    smooth_painter,
    square,
)
from felek.gui.widgets.panel import draw_panel


class Plaque(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.player = ""
        self.leads = False
        self.rounds = 0
        self.face: Kind | None = None
        self.score = 0
        self._seat = 0
        self._winners: list[int | None] = []
        self._shown: object = None

    def show_score(self, seat: int, results: Sequence[RoundResult]) -> None:
        self._seat = seat
        self._winners = [result.winner for result in results]
        self.score = results[-1].scores[seat] if results else 0
        points = phrase("%n point(s)", "", self.score)
        rounds = phrase("%n round(s) won", "", self._winners.count(seat))
        leads = [phrase("plays first")] if self.leads else []
        self.setAccessibleName(", ".join([self.player, points, rounds, *leads]))
        shown = self.player, self.leads, self.rounds, self.face, self.score, seat, self._winners
        if shown != self._shown:
            self._shown = shown
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, colours = QRectF(self.rect()), theme()
        size = rect.height()
        with smooth_painter(self) as painter:
            draw_panel(painter, self, DARK_GOLD)
            name = part(rect, 0.06, 0.05, 0.88, 0.27)
            if self.face in COMPUTERS:
                draw_art(painter, square(part(rect, 0.05, 0.05, 0.24, 0.26)), f"faces/{self.face}")
                name.setLeft(rect.width() * 0.3)
            draw_text(painter, name, self.player, size * 0.15, colours.text, wrap=True)
            score = part(rect, 0.04, 0.28, 0.33 if self.leads else 0.92, 0.42)
            if self.leads:
                draw_pill(
                    painter, part(rect, 0.4, 0.39, 0.56, 0.2), phrase("plays first"), GOLD, INK
                )
            draw_text(painter, score, str(self.score), size * 0.42, colours.accent)
            for place in range(self.rounds):
                pip = square(
                    part(rect, 0.08 + 0.84 * place / self.rounds, 0.74, 0.84 / self.rounds, 0.17)
                )
                if place >= len(self._winners):
                    draw_box(
                        painter, inset(pip, 1), pip.height() / 2, None, colours.edge, size / 90
                    )
                elif self._winners[place] == self._seat:
                    draw_tick(painter, pip)
                else:
                    draw_box(painter, pip, pip.height() / 2, colours.raised)
                    mark = "=" if self._winners[place] is None else "×"
                    draw_text(painter, pip, mark, pip.height() * 0.8, colours.muted)
