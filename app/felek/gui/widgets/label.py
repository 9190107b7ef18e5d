"""Labels for the table."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from felek.gui.platform.theme import Tone, theme
from felek.gui.widgets.painting import art, draw_art, draw_text, fitted, smooth_painter
from felek.gui.widgets.zoomed import em


class FitLabel(QLabel):
    """Plain text that shrinks to fit its place, in the ink that its `tone` property names."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("tone", Tone.PLAIN.value)

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.setText(text)
        if tone.value != self.property("tone"):
            self.setProperty("tone", tone.value)
            self.update()

    def sizeHint(self) -> QSize:
        # The text never moves the layout.
        return QSize(0, round(em(self) * 1.4))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return self.sizeHint().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_text(
                painter,
                QRectF(self.contentsRect()),
                self.text(),
                em(self),
                theme().ink(Tone(self.property("tone"))),
                self.alignment(),
                bold=self.font().bold(),
                wrap=self.wordWrap(),
            )


class Picture(QWidget):
    """The vector picture that its `art` property names."""

    def show_art(self, name: str) -> None:
        self.setProperty("art", name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        name = self.property("art")
        with smooth_painter(self) as painter:
            draw_art(painter, fitted(art(name).viewBoxF().size(), QRectF(self.rect())), name)
