"""What hides a hand while two people share the screen."""

from collections.abc import Collection
from math import inf
from time import monotonic

from PySide6.QtCore import QEvent, QObject, QRectF, Signal
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.duel.form import DuelForm
from felek.gui.platform.theme import CREAM, DARK_GOLD, GOLD
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.painting import draw_box, draw_focus, draw_text, inset, part, smooth_painter

_FOLDS = 9
# A press this soon after laying a card is the same person's, and must not lift the other's curtain.
SECONDS_TO_PASS = 1.0


class Curtain(GameButton):
    """Covers `hand`. It can be pressed, and has words on it, when that hand's turn has come."""

    def __init__(self, hand: QWidget) -> None:
        # Not inside the hand, where a screen reader expects only cards.
        super().__init__(hand.parentWidget())
        self.hide()
        hand.installEventFilter(self)

    def eventFilter(self, hand: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and isinstance(hand, QWidget):
            self.setGeometry(hand.geometry())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.height() / 20
        cloth = inset(QRectF(self.rect()), unit * 0.6)
        folds = QLinearGradient(cloth.topLeft(), cloth.topRight())
        for step in range(2 * _FOLDS + 1):
            folds.setColorAt(step / (2 * _FOLDS), QColor("#a3203a" if step % 2 else "#701228"))
        with smooth_painter(self) as painter:
            draw_box(painter, cloth, unit, QBrush(folds), DARK_GOLD, unit / 5)
            draw_box(painter, part(cloth, 0, 0, 1, 0.07), unit / 2, GOLD, DARK_GOLD, unit / 8)
            if self.hasFocus():
                draw_focus(painter, cloth, unit, unit / 3)
            draw_text(
                painter,
                part(cloth, 0.05, 0.16, 0.9, 0.44),
                self.text(),
                unit * 3.8,
                CREAM,
                wrap=True,
            )
            note = part(cloth, 0.05, 0.6, 0.9, 0.2)
            draw_text(painter, note, self.accessibleDescription(), unit * 1.9, GOLD, bold=False)


class Curtains(QObject):
    """One for each hand.

    Signals:
        lifted: The person whose turn it is has the screen to themselves.
    """

    lifted = Signal()

    def __init__(self, form: DuelForm) -> None:
        super().__init__(form.root)
        self._form = form
        self._by_hand = {hand: Curtain(hand) for hand in form.hands}
        self._laid_at = -inf
        for curtain in self._by_hand.values():
            curtain.clicked.connect(self._lift)

    def of(self, seat: int) -> Curtain:
        return self._by_hand[self._form.hands[seat]]

    def cover(self, seats: Collection[int], due: int | None = None, words: str = "") -> None:
        """The curtain of the seat that is `due` bears the words, and can be lifted."""
        for seat in range(len(self._by_hand)):
            curtain = self.of(seat)
            curtain.setVisible(seat in seats)
            curtain.setEnabled(seat == due)
            curtain.setText(words if seat == due else "")
            curtain.setAccessibleName(curtain.text())
            curtain.set_note(phrase("Tap here when nobody else is looking") if seat == due else "")

    def start_passing(self) -> None:
        self._laid_at = monotonic()

    def _lift(self) -> None:
        if monotonic() - self._laid_at >= SECONDS_TO_PASS:
            self.lifted.emit()
