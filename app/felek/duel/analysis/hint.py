"""What each card in a tactical hand is worth."""

from felek.duel.analysis.position import Position
from felek.duel.analysis.prospects import Prospects, forecast
from felek.duel.analysis.solver import best_cards
from felek.duel.view import DuelView, Face


def card_prospects(view: DuelView) -> dict[Face, Prospects]:
    """For each card of `view.to_move`, in the hand's order, with both perfect from then on."""
    position, perfect = Position.of(view), (best_cards, best_cards)
    return {
        card: Prospects.of(position.to_move, forecast(position.after(card.damage), perfect))
        for card in view.hand_to_move
    }
