"""A few bars, painted like the tables. It needs no chart library, so it is there at once."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.platform.theme import Tone, theme
from felek.gui.widgets.painting import draw_box, draw_text, part, sheen, smooth_painter
from felek.gui.widgets.zoomed import em


class Bar(NamedTuple):
    value: int
    label: str
    tone: Tone


class BarChart(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self._bars = bars
        self.setAccessibleDescription(", ".join(f"{b.label} {b.value}".strip() for b in bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit, colours, bars = QRectF(self.rect()), em(self), theme(), self._bars
        with smooth_painter(self) as painter:
            if not bars:
                words = phrase(
                    "Finish a game without help, and it is counted here.\n"
                    "Games with friends are under League."
                )
                draw_text(painter, rect, words, unit, colours.muted, bold=False, wrap=True)
                return
            line, slots = unit * 1.5, max(len(bars), 5)
            ground = rect.height() - line * any(bar.label for bar in bars)
            tallest = max(1, *(bar.value for bar in bars))
            for place, bar in enumerate(bars):
                slot = part(rect, (place + (slots - len(bars)) / 2) / slots, 0, 1 / slots, 1)
                height = max(unit / 5, (ground - line) * bar.value / tallest)
                shape = QRectF(slot.x(), ground - height, slot.width(), height)
                ink = colours.ink(bar.tone)
                draw_box(painter, part(shape, 0.14, 0, 0.72, 1), unit / 4, sheen(shape, ink))
                above = QRectF(slot.x(), shape.top() - line, slot.width(), line)
                draw_text(painter, above, number(bar.value), unit, ink)
                below = QRectF(slot.x(), ground, slot.width(), line)
                draw_text(painter, below, bar.label, unit, colours.text, bold=False)
