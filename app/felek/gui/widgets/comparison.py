"""Measured rates as bars, each with a mark at its exact chance."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.numerals import percent
from felek.gui.platform.theme import theme
from felek.gui.widgets.painting import RIGHT, draw_box, draw_text, part, smooth_painter
from felek.gui.widgets.zoomed import em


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
        spoken = (" ".join([share.label, *_texts(share)]) for share in shares)
        self.setAccessibleDescription("; ".join(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() / max(len(self.shares), 1), em(self) * 3.6)
        size = min(em(self), height * 0.8)
        longest = max((len(share.label) for share in self.shares), default=0)
        words = min((0.66 * max(longest, 7) + 0.5) * size / self.width(), 0.34)
        with smooth_painter(self) as painter:
            for place, share in enumerate(self.shares):
                row = QRectF(0, place * height, self.width(), height)
                name, ink = part(row, 0, 0, words - 0.02, 1), theme().text
                draw_text(painter, name, share.label, size, ink, RIGHT, elide=True)
                self._paint_share(painter, part(row, words, 0, 1 - words, 1), share, size)

    def _paint_share(self, painter: QPainter, row: QRectF, share: Share, size: float) -> None:
        colours, texts = theme(), _texts(share)
        inks = (colours.muted, colours.text, colours.accent)[-len(texts) :]
        figure = (4.6 if share.tally else 3.8) * size / row.width()
        track = part(row, 0, 0.16, 0.99 - len(texts) * figure, 0.68)
        draw_box(painter, track, size / 5, colours.raised)
        if share.rate:
            bar = part(track, 0, 0, share.rate / self._widest, 1)
            draw_box(painter, bar, size / 5, share.colour or colours.focus, colours.edge, 1)
        if share.exact is not None:
            x = track.left() + track.width() * share.exact / self._widest
            mark = QRectF(x - size / 8, row.top() + 1, size / 4, row.height() - 2)
            draw_box(painter, mark, size / 8, colours.accent, colours.panel, size / 16)
        for place, (text, ink) in enumerate(zip(texts, inks, strict=True)):
            cell = part(row, 1 - (len(texts) - place) * figure, 0, 0.9 * figure, 1)
            draw_text(painter, cell, text, size, ink, RIGHT, bold=False)


def _texts(share: Share) -> list[str]:
    """The count if there is one, the rate and the exact chance."""
    measured = "" if share.rate is None else percent(share.rate, most=1)
    exact = "?" if share.exact is None else percent(share.exact, most=1)
    return [share.tally, measured, exact][0 if share.tally else 1 :]
