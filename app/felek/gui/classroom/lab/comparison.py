"""Measured rates as bars, each with a mark at its exact chance."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.numerals import percent
from felek.gui.platform.theme import theme
from felek.gui.widgets.painting import LEFT, RIGHT, draw_box, draw_text, part, smooth_painter
from felek.gui.widgets.zoomed import em
from felek.lab.measurement import experimental_probability


class RateBar(NamedTuple):
    """`exact` is None while it is hidden."""

    label: str
    times: int
    games: int
    exact: float | None

    @property
    def rate(self) -> float:
        return self.times / self.games

    @property
    def figures(self) -> tuple[str, str]:
        exact = "?" if self.exact is None else percent(self.exact, most=1)
        return experimental_probability(self.times, self.games), exact


class ComparisonChart(QWidget):
    """A few bars that lie flat, each under its measured rate and beside its exact chance."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.bars: Sequence[RateBar] = ()

    def show_bars(self, bars: Sequence[RateBar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("; ".join(" ".join([b.label, *b.figures]) for b in bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, colours = min(self.height() / max(len(self.bars), 1), em(self) * 2.9), theme()
        size = min(em(self), height * 0.42)
        with smooth_painter(self) as painter:
            for place, bar in enumerate(self.bars):
                row = QRectF(0, place * height, self.width(), height)
                measured, exact = bar.figures
                draw_bar(painter, part(row, 0, 0.46, 0.8, 0.5), bar.rate, bar.exact)
                for cell, text, ink, side in (
                    (part(row, 0, 0, 0.36, 0.5), bar.label, colours.text, LEFT),
                    (part(row, 0.38, 0, 0.62, 0.5), measured, colours.text, RIGHT),
                    (part(row, 0.82, 0.46, 0.18, 0.5), exact, colours.accent, RIGHT),
                ):
                    draw_text(painter, cell, text, size, ink, side, bold=False)


def draw_bar(
    painter: QPainter, row: QRectF, length: float, mark: float | None, colour: str = ""
) -> None:
    """`length` and `mark` are parts of the row's width."""
    colours, track = theme(), part(row, 0, 0.18, 1, 0.64)
    unit = min(row.height() / 9, 3.5)
    draw_box(painter, track, unit, colours.raised)
    if length:
        bar = part(track, 0, 0, length, 1)
        # A segment's colour may be that of the track, so the outline has to show the bar.
        draw_box(painter, bar, unit, colour or colours.focus, colours.muted, 1.5)
    if mark is not None:
        line = part(row, mark, 0.06, 0, 0.88).adjusted(-unit * 0.7, 0, unit * 0.7, 0)
        draw_box(painter, line, unit / 2, colours.accent, colours.panel, unit / 3)
