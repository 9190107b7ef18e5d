"""Measured rates as bars, each with a mark at its exact chance."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.numerals import percent
from felek.gui.environment.theme import theme
from felek.gui.kit.painting import RIGHT, draw_box, draw_text, part, smooth_painter
from felek.gui.kit.zoomed import em


class Share(NamedTuple):
    """`exact` is None while it is hidden, and `rate` before anything is measured."""

    label: str
    rate: float | None
    exact: float | None
    colour: str = ""
    tally: str = ""


class ComparisonChart(QWidget):
    """The bars lie flat, so that 24 long names fit as well as two."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.shares: Sequence[Share] = ()
        self._widest = 1.0

    def show_shares(self, shares: Sequence[Share], widest: float = 0) -> None:
        """`widest` is the share that fills the width, for charts that have one scale."""
        self.shares = shares
        figures = [each or 0 for share in shares for each in (share.rate, share.exact)]
        self._widest = widest or min(1.25 * max(figures, default=0), 1) or 1
        spoken = (" ".join([share.label, share.tally, *_texts(share)]) for share in shares)
        self.setAccessibleDescription("; ".join(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() / max(len(self.shares), 1), em(self) * 3.6)
        with smooth_painter(self) as painter:
            for place, share in enumerate(self.shares):
                self._paint_row(painter, QRectF(0, place * height, self.width(), height), share)

    def _paint_row(self, painter: QPainter, row: QRectF, share: Share) -> None:
        colours, size = theme(), min(em(self), row.height() * 0.8)
        words = min(7.5 * size / row.width(), 0.34)
        figure = min(3.9 * size / row.width(), 0.2)
        draw_text(
            painter,
            part(row, 0, 0, words - 0.02, 1),
            share.label,
            size,
            colours.text,
            RIGHT,
            elide=len(share.label) > 14,
        )
        track = part(row, words, 0.16, 0.98 - words - 2 * figure, 0.68)
        draw_box(painter, track, size / 5, colours.raised)
        if share.rate:
            bar = part(track, 0, 0, share.rate / self._widest, 1)
            draw_box(painter, bar, size / 5, share.colour or colours.focus, colours.edge, 1)
        if share.exact is not None:
            x = track.left() + track.width() * share.exact / self._widest
            mark = QRectF(x - size / 8, row.top() + 1, size / 4, row.height() - 2)
            draw_box(painter, mark, size / 8, colours.accent, colours.panel, size / 16)
        for left, text, ink in zip(
            (1 - 2 * figure, 1 - figure), _texts(share), (colours.text, colours.accent), strict=True
        ):
            draw_text(
                painter, part(row, left, 0, figure - 0.01, 1), text, size, ink, RIGHT, bold=False
            )
        if share.tally and row.height() > 1.2 * size:
            inside = track.adjusted(size / 3, 0, 0, 0)
            self._paint_count(painter, inside, share.tally, size * 0.85)

    def _paint_count(self, painter: QPainter, room: QRectF, text: str, size: float) -> None:
        pill = QRectF(
            room.x(), room.center().y() - 0.6 * size, (0.62 * len(text) + 0.7) * size, 1.2 * size
        )
        draw_box(painter, pill, size / 3, theme().panel)
        draw_text(painter, pill, text, size, theme().text, bold=False)


def _texts(share: Share) -> tuple[str, str]:
    measured = "" if share.rate is None else percent(share.rate)
    return measured, "?" if share.exact is None else percent(share.exact)
