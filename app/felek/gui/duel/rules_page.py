"""The duel's tab of the rules."""

from PySide6.QtWidgets import QWidget

from felek.duel.species import Charmander, Pikachu
from felek.duel.view import Face
from felek.gui.duel.spots import Spot
from felek.gui.game.tabs import RulesPage


class DuelRulesPage(RulesPage):
    file = "duel_rules"

    winning_card: Spot
    losing_card: Spot

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.winning_card.show_cards([Face.of(Charmander())], won=True)
        self.losing_card.show_cards([Face.of(Pikachu())])
