"""Carrying a card from the hand to the table."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF

from felek.gui.duel.flight import Flight, card_sprite, fly
from felek.gui.duel.form import DuelForm
from felek.gui.duel.hand import Hand
from felek.gui.widgets.animation import Animation, Animator


class CardDrag(QObject):
    """Dropped between the hands, the card is given to `play` with its place on the screen."""

    def __init__(
        self, form: DuelForm, hand: Hand, animator: Animator, play: Callable[[int, QRectF], None]
    ) -> None:
        super().__init__(form.root)
        self._form, self._animator, self._play = form, animator, play
        self._hand, self._spot = hand, form.spots[form.hands.index(hand)]
        self._hand.dragged.connect(self._carry)
        self._hand.dropped.connect(self._drop)

    def _carry(self, place: int, offset: QPointF) -> None:
        card = self._home(place).translated(offset)
        self._hand.leave_gaps([place])
        self._spot.invite(self._over_table(card))
        sprite = card_sprite(card, self._hand.faces[place], card.size())
        self._form.overlay.show_sprites([sprite])

    def _drop(self, place: int, offset: QPointF) -> None:
        card = self._home(place).translated(offset)
        self._spot.invite(False)
        if self._over_table(card):
            self._play(place, card)
        else:
            self._animator.run(self._glide_back(place, card))

    def _glide_back(self, place: int, card: QRectF) -> Animation:
        face = self._hand.faces[place]
        yield fly(
            self._form.overlay, [Flight(lambda: card, lambda: self._home(place), face, face)], 240
        )

    def _home(self, place: int) -> QRectF:
        return self._form.overlay.place_of(self._hand, self._hand.card_rect(place))

    def _over_table(self, card: QRectF) -> bool:
        near, far = (
            self._form.overlay.place_of(spot, QRectF(spot.rect()))
            for spot in (self._form.near_spot, self._form.far_spot)
        )
        return near.united(far).contains(card.center())
