"""The other places where cards lie: the two spots in the middle, and the pile."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.duel.round import POINTS_PER_ROUND
from felek.duel.view import Face
from felek.gui.duel.card_art import SHAPE, TYPE_COLOURS, corner, draw_card
from felek.gui.duel.wording import card_name
from felek.gui.platform.theme import CREAM, DARK_GOLD, GOLD, INK, theme
from felek.gui.widgets.painting import (
    LEFT,
    draw_box,
    draw_focus,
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
        self._won = self._inviting = False
        self._shown: object = None

    def invite(self, inviting: bool) -> None:
        """Light up under a card that would be played if it were dropped now."""
        if inviting != self._inviting:
            self._inviting = inviting
            self.update()

    def show_cards(self, cards: Sequence[Face | None] = (), won: bool = False) -> None:
        """Show one card, or none."""
        self.invite(False)
        self.cards, self._won = cards, won
        self.setAccessibleName(", ".join([self.owner, *map(card_name, cards)]))
        if (shown := (self.owner, tuple(cards), won)) != self._shown:
            self._shown = shown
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
            if self._inviting:
                draw_box(painter, card, corner(card), faded(theme().focus, 0.3))
                draw_focus(painter, card, corner(card), unit * 1.5)
            caption = part(QRectF(self.rect()), 0, 0.915, 1, 0.085)
            ink = theme().accent if self._won else theme().text
            draw_text(painter, caption, self.owner, unit * 5.2, ink, bold=self._won, elide=True)
            if self._won:
                badge = square(part(card, 0.76, 0.17, 0.32, 0.23))
                draw_box(painter, badge, badge.height() / 2, GOLD, DARK_GOLD, unit * 0.6)
                draw_text(painter, badge, f"+{POINTS_PER_ROUND}", badge.height() * 0.55, INK)


class Pile(QWidget):
    """Face down it is a stack. Revealed, it is a list in large type, with the top card first."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cards: Sequence[Face | None] = ()

    def show_cards(self, cards: Sequence[Face | None]) -> None:
        if cards != self.cards:
            self.cards = cards
            self.update()
        self.setAccessibleName(", ".join([self._count(), *(card_name(c) for c in cards if c)]))

    def _count(self) -> str:
        if not self.cards:
            return phrase("The pile is empty")
        return phrase("Pile: %n card(s)", "", len(self.cards))

    def card_rect(self, place: int = 0) -> QRectF:
        """Where the card in `place` from the top lies."""
        room = part(QRectF(self.rect()), 0.03, 0.03, 0.94, 0.84)
        card = fitted(SHAPE, inset(room, room.height() * 0.06))
        return card.translated(card.height() / 70 * (place - 2), card.height() / 70 * (place - 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if not self.cards:
                _draw_empty_place(painter, self.card_rect(2))
            for place, face in reversed(list(enumerate(self.cards))):
                if face:
                    share = 0.86 / max(len(self.cards), 4)
                    _draw_strip(
                        painter, part(QRectF(self.rect()), 0, share * place, 1, share), face
                    )
                else:
                    draw_card(painter, self.card_rect(place), None)
            caption = part(QRectF(self.rect()), 0, 0.88, 1, 0.12)
            draw_text(painter, caption, self._count(), caption.height() * 0.66, theme().text)


def _draw_strip(painter: QPainter, room: QRectF, face: Face) -> None:
    strip, (frame, deep) = inset(room, room.height() / 16), TYPE_COLOURS[face.type]
    draw_box(painter, strip, strip.height() / 4, CREAM, frame, strip.height() / 12)
    draw_text(painter, part(strip, 0.03, 0, 0.28, 1), str(face.damage), strip.height() * 0.75, deep)
    draw_text(painter, part(strip, 0.33, 0, 0.64, 1), face.name, strip.height() * 0.48, INK, LEFT)


def _draw_empty_place(painter: QPainter, card: QRectF) -> None:
    painter.setBrush(faded(theme().text, 0.05))
    painter.setPen(QPen(faded(theme().text, 0.4), card.height() / 110, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(card, corner(card), corner(card))
