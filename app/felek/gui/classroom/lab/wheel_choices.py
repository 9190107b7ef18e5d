"""The wheel's choices in the lab's question about settling."""

from PySide6.QtWidgets import QComboBox, QLabel, QSpinBox, QWidget

from felek.core.experiment import Experiment
from felek.core.text import phrase
from felek.gui.classroom.lab.selection import LabSelection
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.widgets.form import Form
from felek.wheel.analysis.experiments import TARGET_LIMIT, WheelExperiment
from felek.wheel.analysis.spin_experiments import SpinsExperiment


class WheelChoices(Form[QWidget]):
    """What is watched is an outcome of one spin, or whether a whole game reaches its target."""

    file = "classroom/lab/wheel_lab"

    wheel_box: WheelBox
    problem: QLabel
    watched: QComboBox
    target: QSpinBox

    def __init__(self, parent: QWidget, selection: LabSelection) -> None:
        super().__init__(parent)
        self._wheel = selection.wheel
        selection.offer_wheels(self.wheel_box, self.problem)
        selection.wheel.changed.connect(self._list_outcomes)
        self.target.setMaximum(TARGET_LIMIT)
        self.watched.currentIndexChanged.connect(
            lambda: self.target.setHidden(bool(self.watched.currentData()))
        )
        self._list_outcomes()

    def experiment(self) -> tuple[Experiment, list[str]]:
        """The experiment, and the outcomes to watch."""
        if outcome := self.watched.currentData():
            return SpinsExperiment(self._wheel.value), [outcome]
        games = WheelExperiment(self.target.value(), rules=self._wheel.value)
        return games, list(games.outcomes)

    def _list_outcomes(self) -> None:
        rules = self._wheel.value
        self.target.setValue(2 * rules.start)
        self.watched.clear()
        if not rules.is_picker:
            self.watched.addItem(phrase("Reaching this score:"))
        for outcome, name in SpinsExperiment(rules).outcomes.items():
            self.watched.addItem(name, outcome)
