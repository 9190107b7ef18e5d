"""The duel's tab of the rules."""

from PySide6.QtWidgets import QTextBrowser, QWidget

from felek.duel.round import POINTS_PER_ROUND
from felek.duel.species import Charmander, Pikachu
from felek.duel.view import Face
from felek.gui.duel.spots import Spot
from felek.gui.game.tabs import RulesTab
from felek.gui.widgets.label import FitLabel


class DuelRulesTab(RulesTab):
    file = "duel/duel_rules"

    winning_card: Spot
    losing_card: Spot
    duel_caption: FitLabel
    duel_text: QTextBrowser

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        winner, loser = Face.of(Charmander()), Face.of(Pikachu())
        self.winning_card.show_cards([winner], won=True)
        self.losing_card.show_cards([loser])
        caption = self.duel_caption.text().format(
            high=winner.damage, low=loser.damage, card=winner.name, points=POINTS_PER_ROUND
        )
        self.duel_caption.setText(caption)
        self.duel_text.document().find("{points}").insertText(str(POINTS_PER_ROUND))
