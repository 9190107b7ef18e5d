"""The player who never makes a mistake."""

from felek.core.chance import Chance
from felek.core.refusal import Refusal
from felek.duel.analysis.position import Position
from felek.duel.analysis.solver import best_cards
from felek.duel.players import Player
from felek.duel.pokemon import Pokemon
from felek.duel.view import DuelView


class PerfectPlayer(Player):
    """A computer that looks at every way in which a tactical duel can go on.

    It plays a card that makes its chance of winning, less its chance of losing, the highest.
    """

    def __init__(self, id: int = 2, name: str = "Computer", score: int = 0) -> None:
        super().__init__(id, name, score)

    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """Give one of the best cards. Each of them is as likely as the others."""
        if not self.hand:
            return None
        if view is None:
            raise Refusal("a perfect player needs a view of the duel")
        best = best_cards(Position.of(view))
        cards = [card for card in self.hand if card.show_damage() in best]
        return (chance or Chance()).choice(cards)


KusursuzOyuncu = PerfectPlayer
