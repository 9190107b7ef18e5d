"""The duel's choices in the lab."""

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox, QWidget

from felek.core.experiment import Experiment
from felek.core.seat import Kind
from felek.duel.experiment import DuelExperiment
from felek.duel.roster import COMPUTERS
from felek.duel.rules import Rules
from felek.gui.duel.wording import opponent_name
from felek.gui.widgets.form import Form


class DuelChoices(Form[QWidget]):
    file = "classroom/lab/duel_lab"

    first: QComboBox
    second: QComboBox

    def offer(self, rules: Rules) -> None:
        self._rules = rules
        for box in (self.first, self.second):
            _offer_computers(box, rules)

    def experiment(self) -> tuple[Experiment, list[str]]:
        """The experiment, and the outcomes to watch."""
        kinds = [COMPUTERS[box.currentIndex()] for box in (self.first, self.second)]
        experiment = DuelExperiment(self._rules, kinds)
        return experiment, list(experiment.outcomes)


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
