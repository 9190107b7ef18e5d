"""The big score."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.platform.theme import DARK_GOLD, theme
from felek.gui.wheel.wording import change_text, tone_of
from felek.gui.widgets.painting import LEFT, RIGHT, draw_text, part, smooth_painter
from felek.gui.widgets.panel import draw_panel


class Scoreboard(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.player = ""
        self.score = 0
        self.record: int | None = None
        self._change = 0

    def show_score(self, score: int, change: int = 0) -> None:
        self.score, self._change = score, change
        self.setAccessibleName(f"{self.player}, {phrase('%n point(s)', '', score)}")
        self.setAccessibleDescription("" if self.record is None else self._note()[0])
        self.update()

    def _note(self) -> tuple[str, str]:
        """The words under the name, and their ink."""
        if self.record is None:
            return change_text(self._change) if self._change else "", theme().ink(
                tone_of(self._change)
            )
        if self.score > self.record:
            return phrase("Past your record of {score}").format(score=self.record), theme().good
        return phrase("Your record: {score}").format(score=self.record), theme().accent

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, colours = QRectF(self.rect()), theme()
        size = rect.height()
        with smooth_painter(self) as painter:
            draw_panel(painter, self, DARK_GOLD)
            note, ink = self._note()
            name = part(rect, 0.05, 0.08, 0.42, 0.48 if note else 0.84)
            draw_text(painter, name, self.player, size * 0.24, colours.text, LEFT, wrap=True)
            draw_text(painter, part(rect, 0.05, 0.54, 0.45, 0.36), note, size * 0.22, ink, LEFT)
            score = part(rect, 0.48, 0, 0.47, 0.98)
            draw_text(painter, score, str(self.score), size * 0.8, colours.accent, RIGHT)
