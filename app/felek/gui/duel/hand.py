"""A hand of cards, as a `QListWidget`."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from felek.core.text import phrase
from felek.duel.round import HAND_SIZE
from felek.duel.view import Face
from felek.gui.duel.card_art import SHAPE, corner, draw_card
from felek.gui.duel.wording import card_name
from felek.gui.platform.theme import CREAM, GOLD, HIT, INK, REVEALED, theme
from felek.gui.widgets.animation import Animation, Animator, Step
from felek.gui.widgets.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_focus,
    draw_key,
    draw_pill,
    draw_text,
    faded,
    fitted,
    inset,
    part,
    square,
)
from felek.gui.widgets.row_list import Index

# Both are shares of the hand's height.
_LIFT, _DRAG = 0.045, 0.2


class Hint(NamedTuple):
    best: bool
    chances: Mapping[str, str]


class Mark(NamedTuple):
    """A ring around a card, with a sign and a word that tell it apart without the colour."""

    sign: str
    word: str
    colour: str


class Hand(QListWidget):
    """Holds only what the view gave it, so a face-down card has no name here either."""

    # Each gives the place of a card in the hand, and a drag also how far it has come.
    picked = Signal(int)
    dragged = Signal(int, QPointF)
    dropped = Signal(int, QPointF)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.viewport().setAutoFillBackground(False)  # The table shows through.
        self.faces: Sequence[Face | None] = ()
        self.playable = False
        self._animator: Animator | None = None
        self._chosen: int | None = None
        self._hints: Sequence[Hint] = ()
        self._marks: Mapping[int, Mark] = {}
        self._away: Collection[int] = ()
        self._pressed: int | None = None
        self._pressed_at, self._dragging = QPointF(), False
        self._hovered: int | None = None
        self._lifts = [0.0] * HAND_SIZE
        self.setItemDelegate(_CardDelegate(self))
        self.setMouseTracking(True)

    def show_cards(
        self, faces: Sequence[Face | None], chosen: int | None = None, playable: bool = False
    ) -> None:
        current = max(0, min(self.currentRow(), len(faces) - 1))
        self.faces, self._chosen, self.playable, self._away = faces, chosen, playable, ()
        self._hints, self._marks = (), {}
        names = [card_name(face) for face in faces]
        if chosen is not None:
            names[chosen] += ", " + phrase("chosen")
        # Rebuilt for nothing, the list would make a screen reader start again.
        if names != [self.item(row).text() for row in range(self.count())]:
            self.clear()
            self.addItems(names)
        policy = Qt.FocusPolicy.TabFocus if any(faces) else Qt.FocusPolicy.NoFocus
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if playable else policy)
        self.setCurrentRow(current)
        self._pressed, self._hovered, self._dragging = None, None, False
        self._settle_lifts()

    def show_hints(self, hints: Sequence[Hint]) -> None:
        self._hints = hints
        for place, hint in enumerate(hints):
            chances = [f"{name} {chance}" for name, chance in hint.chances.items()]
            best = [phrase("best")] if hint.best else []
            self.item(place).setText(", ".join([card_name(self.faces[place]), *best, *chances]))

    def show_marks(self, marks: Mapping[int, Mark]) -> None:
        """By the place of the card."""
        self._marks = marks
        for place, mark in marks.items():
            self.item(place).setText(f"{card_name(self.faces[place])}, {mark.word}")

    def leave_gaps(self, places: Collection[int]) -> None:
        """Do not paint the cards in these places: they are in the air."""
        self._away, self._chosen, self._hints = places, None, ()
        self.viewport().update()

    def move_selection(self, step: int) -> None:
        if self.playable:
            self.setCurrentRow((self.currentRow() + step) % self.count())
            self.setFocus()

    def card_rect(self, place: int) -> QRectF:
        cell = self.width() // HAND_SIZE
        room = part(QRectF(place * cell, 0, cell, self.height()), 0.04, 0.06, 0.92, 0.83)
        return fitted(SHAPE, room)

    def _place_at(self, point: QPointF) -> int | None:
        index = self.indexAt(point.toPoint())
        return index.row() if self.playable and index.isValid() else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() is Qt.MouseButton.LeftButton
        if not self._dragging:
            self._pressed = self._place_at(event.position()) if left else None
            self._pressed_at = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        offset = event.position() - self._pressed_at
        if self._pressed is None:
            self._hover(self._place_at(event.position()))
        elif self._dragging or offset.manhattanLength() > self.height() * _DRAG:
            self._dragging = True
            self.dragged.emit(self._pressed, offset)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        place, dragged, self._pressed, self._dragging = self._pressed, self._dragging, None, False
        if place is not None and dragged:
            self.dropped.emit(place, event.position() - self._pressed_at)
        elif place is not None and place == self._place_at(event.position()):
            self.picked.emit(place)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()

    def lift_with(self, animator: Animator) -> None:
        """Let cards rise under the mouse, at the pace of `animator`."""
        self._animator = animator
        animator.finished.connect(self._settle_lifts)

    def _hover(self, place: int | None) -> None:
        if place == self._hovered or self._animator is None:
            return
        start, self._hovered = self._lifts, place
        if place is not None:
            self.setCurrentRow(place)
        hand = Qt.CursorShape.ArrowCursor if place is None else Qt.CursorShape.PointingHandCursor
        self.viewport().setCursor(hand)
        self._animator.run(self._lift_from(start))

    def _lift_from(self, start: Sequence[float]) -> Animation:
        def lift(progress: float) -> None:
            self._lifts = [
                was + ((place == self._hovered) - was) * progress for place, was in enumerate(start)
            ]
            self.viewport().update()

        yield Step(110, lift)

    def _settle_lifts(self) -> None:
        self._lifts = [float(place == self._hovered) for place in range(HAND_SIZE)]
        self.viewport().update()

    def paint_card(self, painter: QPainter, place: int) -> None:
        if place in self._away:
            return
        card = self.card_rect(place)
        label = part(card, 0.1, 1.03, 0.8, 0.1)
        ring = card.height() / 60
        card.translate(0, -card.height() * _LIFT * self._lifts[place])
        draw_card(painter, card, self.faces[place])
        if self._hints:
            _draw_hint(painter, card, self._hints[place])
        if place in self._marks:
            _draw_mark(painter, card, ring, self._marks[place])
        elif place == self._chosen:
            draw_box(painter, inset(card, -ring), corner(card) + ring, None, REVEALED, ring * 1.6)
            draw_pill(
                painter, label.adjusted(0, -ring * 2, 0, 0), phrase("chosen"), REVEALED, CREAM
            )
        elif self.playable:
            draw_key(painter, inset(square(label), 0.5), str(place + 1), theme().text)
        if self.hasFocus() and place == self.currentRow():
            draw_focus(painter, card, corner(card), ring)


def _draw_mark(painter: QPainter, card: QRectF, ring: float, mark: Mark) -> None:
    draw_box(painter, inset(card, -ring), corner(card) + ring, None, mark.colour, ring * 2)
    band = part(card, 0, 0.47, 1, 0.21)
    draw_box(painter, band, 0, mark.colour)
    draw_text(painter, inset(band, ring), f"{mark.sign} {mark.word}", band.height() * 0.6, CREAM)


def _draw_hint(painter: QPainter, card: QRectF, hint: Hint) -> None:
    """Over the card's picture, which leaves its name and damage in sight."""
    sheet = part(card, 0.045, 0.168, 0.91, 0.522)
    draw_box(painter, sheet, 0, faded(HIT if hint.best else INK, 0.97))
    size = card.height() / 11.5
    if hint.best:
        draw_pill(painter, part(sheet, 0.14, 0.05, 0.72, 0.22), phrase("best"), GOLD, INK)
    for row, (name, chance) in enumerate(hint.chances.items()):
        line = part(sheet, 0.06, 0.3 + 0.22 * row, 0.88, 0.22)
        draw_text(painter, part(line, 0, 0, 0.58, 1), name, size, CREAM, LEFT, bold=False)
        draw_text(painter, part(line, 0.6, 0, 0.4, 1), chance, size, CREAM, RIGHT)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self._hand = hand

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._hand.width() // HAND_SIZE, self._hand.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._hand.paint_card(painter, index.row())
        painter.restore()
