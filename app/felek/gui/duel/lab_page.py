"""The duel's choices in the lab."""

from PySide6.QtWidgets import QComboBox

from felek.core.text import phrase
from felek.duel.roster import COMPUTERS
from felek.duel.setup import Rules
from felek.duel.study import DuelExperiment
from felek.gui.duel.wording import offer_kinds
from felek.gui.table.extras import LabPage


class DuelLabPage(LabPage):
    file = "duel_lab"

    first: QComboBox
    second: QComboBox

    def titles(self) -> list[str]:
        return [phrase("Classic duel"), phrase("Tactical duel")]

    def choose(self, place: int) -> None:
        self._rules = list(Rules)[place]
        for box in (self.first, self.second):
            offer_kinds(box, COMPUTERS, self._rules)

    def experiment(self) -> DuelExperiment:
        kinds = [COMPUTERS[box.currentIndex()] for box in (self.first, self.second)]
        return DuelExperiment(self._rules, kinds)
