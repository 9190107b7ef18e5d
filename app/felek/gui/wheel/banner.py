"""The result of a turn, announced over the wheel."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.gui.game.message import Message, sentences
from felek.gui.platform.theme import CREAM, GOLD, HIT, INK, Tone
from felek.gui.widgets.painting import (
    cached,
    centred,
    draw_box,
    draw_shadow,
    draw_text,
    inset,
    part,
    square,
)

_FILLS = {Tone.GOOD: HIT, Tone.BAD: "#a8201a"}


class Banner(QWidget):
    """It lies under the hub, so the pointer's segment stays in sight. A tap goes through it."""

    def __init__(self, wheel: QWidget) -> None:
        super().__init__(wheel)
        self._wheel, self._message = wheel, Message("")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        wheel.installEventFilter(self)
        self.hide()

    def announce(self, message: Message | None) -> None:
        self.setVisible(message is not None)
        if (words := message or Message("")) != self._message:
            self._message = words
            self.setAccessibleName(sentences(words.headline, words.detail))
            self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            room = QRectF(self._wheel.rect())
            band = part(square(room), 0, 0.52, 1, 0.4)
            size = QSizeF(min(room.width(), band.width() * 1.15), band.height())
            self.setGeometry(centred(size, band).toRect())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        # Confetti and a dragged wheel repaint it at every frame.
        size, ratio = QSizeF(self.size()), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, cached(repr(self._message), size, ratio, self._paint))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        headline, sentence, tone = self._message
        unit = rect.height() / 20
        board = inset(rect, unit)
        draw_shadow(painter, board, 2 * unit, unit / 2)
        draw_box(painter, board, 2 * unit, _FILLS.get(tone, INK), GOLD, unit / 2)
        words = inset(board, unit)
        draw_text(painter, part(words, 0, 0, 1, 0.5), headline, 7 * unit, GOLD)
        draw_text(painter, part(words, 0, 0.5, 1, 0.5), sentence, 3.4 * unit, CREAM, wrap=True)
