"""The other places where cards lie: the two spots in the middle, and the pile."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.duel.round import POINTS_PER_ROUND
from felek.duel.view import Face
from felek.gui.duel.card_art import SHAPE, corner, draw_card
from felek.gui.duel.wording import card_name
from felek.gui.environment.theme import CREAM, DARK_GOLD, GOLD, INK, REVEALED, theme
from felek.gui.kit.painting import (
    draw_box,
    draw_pill,
    draw_text,
    faded,
    fitted,
    inset,
    part,
    smooth_painter,
    square,
)


class Spot(QWidget):
    """Where one player's card is laid. The winner glows and carries its points."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.owner = ""
        self.cards: Sequence[Face | None] = ()
        self._won = False

    def show_cards(self, cards: Sequence[Face | None] = (), won: bool = False) -> None:
        """Show one card, or none."""
        self.cards, self._won = cards, won
        self.setAccessibleName(", ".join([self.owner, *map(card_name, cards)]))
        self.update()

    def card_rect(self) -> QRectF:
        return fitted(SHAPE, part(QRectF(self.rect()), 0.05, 0.06, 0.9, 0.83))

    def paintEvent(self, event: QPaintEvent) -> None:
        card = self.card_rect()
        unit = card.height() / 60
        with smooth_painter(self) as painter:
            if self._won:
                for spread in (3.6, 2.6, 1.6):
                    glow = inset(card, -unit * spread)
                    draw_box(painter, glow, corner(card) + unit * spread, faded(GOLD, 0.45))
            if self.cards:
                draw_card(painter, card, self.cards[0])
            else:
                _draw_empty_place(painter, card)
            caption = part(QRectF(self.rect()), 0, 0.9, 1, 0.1)
            if self._won:
                badge = part(card, 0.27, 0.965, 0.46, 0.15)
                draw_box(painter, inset(badge, -1), badge.height() / 2, DARK_GOLD)
                draw_pill(painter, badge, f"+{POINTS_PER_ROUND}", GOLD, INK)
            else:
                draw_text(
                    painter, caption, self.owner, unit * 5.2, theme().text, bold=False, elide=True
                )


class Pile(QWidget):
    """Face down it is a stack. Revealed, it is spread out with the top card first."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cards: Sequence[Face | None] = ()

    def show_cards(self, cards: Sequence[Face | None]) -> None:
        self.cards = cards
        self.setAccessibleName(", ".join([self._count(), *(card_name(c) for c in cards if c)]))
        self.update()

    def _count(self) -> str:
        if not self.cards:
            return phrase("The pile is empty")
        return phrase("Pile: %n card(s)", "", len(self.cards))

    def card_rect(self, place: int = 0) -> QRectF:
        """Where the card in `place` from the top lies."""
        room = part(QRectF(self.rect()), 0.03, 0.03, 0.94, 0.84)
        if any(self.cards):
            spread = fitted(SHAPE, room)
            top = place // 2 / 2 if len(self.cards) > 2 else 0.25
            cell = part(spread, place % 2 / 2, top, 0.5, 0.5)
            return fitted(SHAPE, inset(cell, room.height() / 120))
        card = fitted(SHAPE, inset(room, room.height() * 0.06))
        return card.translated(card.height() / 70 * (place - 2), card.height() / 70 * (place - 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if not self.cards:
                _draw_empty_place(painter, self.card_rect(2))
            for place, face in reversed(list(enumerate(self.cards))):
                draw_card(painter, card := self.card_rect(place), face)
                if face:
                    order = square(part(card, 0.02, 0.19, 0.32, 0.23))
                    draw_box(painter, order, order.height() / 2, REVEALED)
                    draw_text(painter, order, str(place + 1), order.height() * 0.75, CREAM)
            caption = part(QRectF(self.rect()), 0, 0.88, 1, 0.12)
            draw_text(painter, caption, self._count(), caption.height() * 0.66, theme().text)


def _draw_empty_place(painter: QPainter, card: QRectF) -> None:
    painter.setBrush(faded(theme().text, 0.05))
    painter.setPen(QPen(faded(theme().text, 0.4), card.height() / 110, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(card, corner(card), corner(card))
