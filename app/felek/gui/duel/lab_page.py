"""The duel's choices in the lab."""

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox

from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.experiment import DuelExperiment
from felek.duel.roster import COMPUTERS
from felek.duel.rules import Rules
from felek.gui.duel.wording import opponent_name
from felek.gui.game.tabs import LabPage


class DuelLabPage(LabPage):
    file = "duel_lab"

    first: QComboBox
    second: QComboBox

    def titles(self) -> list[str]:
        return [phrase("Classic duel"), phrase("Tactical duel")]

    def choose(self, place: int) -> None:
        self._rules = list(Rules)[place]
        for box in (self.first, self.second):
            _offer_computers(box, self._rules)

    def experiment(self) -> DuelExperiment:
        kinds = [COMPUTERS[box.currentIndex()] for box in (self.first, self.second)]
        return DuelExperiment(self._rules, kinds)


def _offer_computers(box: QComboBox, rules: Rules) -> None:
    """List them in the box, with those disabled that the rules do not allow."""
    if not box.count():
        box.addItems([opponent_name(kind) for kind in COMPUTERS])
    model = box.model()
    assert isinstance(model, QStandardItemModel)
    for row, kind in enumerate(COMPUTERS):
        model.item(row).setEnabled(rules.allow(kind))
    if not rules.allow(COMPUTERS[box.currentIndex()]):
        box.setCurrentIndex(COMPUTERS.index(Kind.RANDOM))
