"""What each card in a tactical hand is worth."""

from felek.duel.position import Position
from felek.duel.prospects import Prospects, card_forecast
from felek.duel.solver import best_cards
from felek.duel.view import DuelView, Face

__all__ = ["Prospects", "card_prospects"]


def card_prospects(view: DuelView) -> dict[Face, Prospects]:
    """For each card of `view.to_move`, in the hand's order, with both perfect from then on."""
    position = Position.of(view)
    return {
        card: Prospects.of(card_forecast(position, card.damage, best_cards, best_cards))
        for card in view.hand_to_move
    }
