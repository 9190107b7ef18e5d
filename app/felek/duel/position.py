"""A tactical duel reduced to what decides it, so that equal situations are solved once."""

from collections.abc import Iterable
from functools import cache
from itertools import permutations
from typing import NamedTuple

from felek.duel.game import POINTS_PER_ROUND
from felek.duel.view import DuelView, Face, higher

Damages = tuple[int, ...]

_MARGIN_GAINED = {0: POINTS_PER_ROUND, 1: -POINTS_PER_ROUND, None: 0}


class Position(NamedTuple):
    """The duel as the player to move sees it, who is `margin` points ahead.

    A card is its damage. Cards are in rising order, so the order of the pile is not in here.
    A card that was `led` has left `other`, the opponent's hand.
    """

    hand: Damages
    other: Damages
    pile: Damages
    margin: int = 0
    led: int | None = None

    @classmethod
    def of(cls, view: DuelView) -> "Position":
        seat = view.require_turn()
        return cls(
            hand=damages(view.hands[seat]),
            other=damages(card for card in view.hands[1 - seat] if card != view.led),
            pile=damages([*view.unseen, *view.pile]),
            margin=view.scores[seat] - view.scores[1 - seat],
            led=view.led.damage if view.led else None,
        )

    @property
    def decided(self) -> bool:
        """Whether the rounds that are left can no longer change who wins."""
        rounds_left = len(self.hand) + len(self.pile) // 2
        return not rounds_left or abs(self.margin) > rounds_left * POINTS_PER_ROUND

    def after_lead(self, card: int) -> "Position":
        """The position of the opponent, who must answer `card`."""
        return Position(self.other, _without(self.hand, card), self.pile, -self.margin, card)

    def after_answer(self, card: int) -> list["Position"]:
        """One position for each way the draws can fall. Whoever answers leads next."""
        hand, other, pile, margin, led = self
        assert led is not None
        hand = _without(hand, card)
        margin += _MARGIN_GAINED[higher(card, led)]
        if not pile:
            return [Position(hand, other, pile, margin)]
        return [
            Position(_with(hand, mine), _with(other, theirs), rest, margin)
            for mine, theirs, rest in _draws(pile)
        ]


def damages(cards: Iterable[Face | None]) -> Damages:
    """Of the cards that are face up."""
    return tuple(sorted(card.damage for card in cards if card))


@cache
def _with(cards: Damages, card: int) -> Damages:
    return tuple(sorted((*cards, card)))


@cache
def _without(cards: Damages, card: int) -> Damages:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


@cache
def _draws(pile: Damages) -> list[tuple[int, int, Damages]]:
    return [
        (mine, theirs, _without(_without(pile, mine), theirs))
        for mine, theirs in permutations(pile, 2)
    ]
