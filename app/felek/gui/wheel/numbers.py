"""The tiles on which a guess is made, and the balls that show the draw."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.platform.theme import CREAM, DARK_GOLD, GOLD, HIT, INK, REVEALED, theme
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.painting import (
    draw_box,
    draw_key,
    draw_text,
    draw_tick,
    inset,
    part,
    sheen,
    smooth_painter,
    square,
)
from felek.gui.widgets.zoomed import em
from felek.wheel.rules import CLASSIC

_IDLE_OPACITY = 0.35


class NumberTile(GameButton):
    """A checkable number. Once disabled, a checked tile still shows the last guess."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._hit = False

    def show_state(self, picked: bool, hit: bool) -> None:
        self.setChecked(picked)
        self.setAccessibleDescription(phrase("hit") if hit else "")
        if hit != self._hit:
            self._hit = hit
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        picked, active = self.isChecked(), self.isEnabled()
        with smooth_painter(self) as painter:
            painter.setOpacity(1 if active or picked else _IDLE_OPACITY)
            face = self.draw_face(painter, gold=picked)
            if picked:
                fill = None if active else GOLD
                draw_box(painter, face, face.height() * 0.24, fill, DARK_GOLD, em(self) / 12)
                draw_box(painter, part(face, 0.3, 0.82, 0.4, 0.06), 1, INK)
            ink = INK if picked else theme().text if active else theme().muted
            if active and (key := self.property("keyCap")):
                cap = square(part(QRectF(self.rect()), 0, 0.69, 1, 0.3))
                draw_box(painter, cap, cap.height() / 4, theme().panel)
                draw_key(painter, cap, key, theme().text)
                face = part(face, 0, 0, 1, 0.86)
            draw_text(painter, face, self.text(), em(self), ink, bold=active or picked)
            if self._hit:
                draw_tick(painter, square(part(QRectF(self.rect()), 0.02, 0.02, 0.34, 0.38)))


def tiles_in(page: QWidget) -> dict[int, NumberTile]:
    return {int(tile.text()): tile for tile in page.findChildren(NumberTile)}


class DrawnNumbers(QWidget):
    """`balls` balls, which show a question mark until they are given their numbers."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.numbers: Sequence[int] = ()
        self._guess: Collection[int] = ()
        self._peeking = False
        self.balls = CLASSIC.draw
        self._turned = 0.0

    def show_numbers(
        self, numbers: Sequence[int] = (), guess: Collection[int] = (), peeking: bool = False
    ) -> None:
        self.numbers, self._guess, self._peeking = numbers, guess, peeking
        spoken = [f"{n} ({phrase('hit')})" if n in guess else str(n) for n in numbers]
        self.setAccessibleDescription(", ".join(spoken))
        self.turn_up(self.balls)

    def turn_up(self, count: int, progress: float = 0) -> None:
        """Show `count` balls from the left, and the next one part of the way through its turn."""
        self._turned = count + progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for place in range(self.balls):
                cell = square(part(QRectF(self.rect()), place / self.balls, 0, 1 / self.balls, 1))
                turn = min(max(self._turned - place, 0), 1) if self.numbers else 0
                painter.resetTransform()
                painter.translate(cell.center())
                painter.scale(max(0.02, abs(math.cos(turn * math.pi))), 1)
                ball = inset(cell, cell.height() * 0.05).translated(-cell.center())
                self._paint_ball(painter, ball, self.numbers[place] if turn > 0.5 else None)

    def _paint_ball(self, painter: QPainter, ball: QRectF, number: int | None) -> None:
        hit = number in self._guess
        if number is None:
            fill, ink = theme().raised, theme().muted
        elif self._peeking or hit:
            fill, ink = HIT if hit else REVEALED, CREAM
        else:
            fill, ink = CREAM, INK
        size = ball.height()
        draw_box(painter, ball, size / 2, sheen(ball, fill, 105), theme().edge, size / 30)
        draw_text(painter, ball, str(number or "?"), size * 0.52, ink)
        if hit:
            draw_tick(painter, part(ball, 0.66, -0.03, 0.38, 0.38))
