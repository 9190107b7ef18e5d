"""The wheel's part of the lab."""

from PySide6.QtWidgets import QLabel, QSpinBox, QWidget

from felek.core.text import phrase
from felek.gui.game.question import Question
from felek.gui.game.tabs import LabPage
from felek.gui.platform.settings import Preference, Settings
from felek.gui.wheel.spins_question import SpinsQuestion
from felek.gui.wheel.stopping_question import StoppingQuestion
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.wheel.worksheet import worksheet
from felek.wheel.experiments import TARGET_LIMIT, WheelExperiment
from felek.wheel.rules import CLASSIC, WheelRules


class WheelLabPage(LabPage):
    """All three questions are about the same wheel."""

    file = "wheel_lab"

    wheel_box: WheelBox
    target: QSpinBox
    problem: QLabel

    def questions(
        self, parent: QWidget, settings: Settings, rules: WheelRules | None
    ) -> list[Question]:
        self._wheel = Preference(rules or CLASSIC)
        self._wheel.changed.connect(self._suggest_target)
        self._suggest_target()
        own = SpinsQuestion(parent, self._wheel), StoppingQuestion(parent, self._wheel)
        for page in (self, *own):
            page.wheel_box.offer(self._wheel, settings, self._wheel.value)
            page.wheel_box.refused.connect(page.problem.setText)
            self._wheel.changed.connect(page.problem.clear)
        return list(own)

    def _suggest_target(self) -> None:
        self.target.setMaximum(TARGET_LIMIT)
        self.target.setValue(2 * self._wheel.value.start)

    def titles(self) -> list[str]:
        return [phrase("Wheel")]

    def experiment(self) -> WheelExperiment:
        return WheelExperiment(self.target.value(), rules=self._wheel.value)

    def worksheet(self) -> bytes:
        return worksheet(self._wheel.value)
