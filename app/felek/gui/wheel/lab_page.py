"""The wheel's choices in the lab."""

from PySide6.QtWidgets import QSpinBox

from felek.core.text import phrase
from felek.gui.table.extras import LabPage
from felek.wheel.odds import TARGET_LIMIT
from felek.wheel.study import WheelExperiment


class WheelLabPage(LabPage):
    file = "wheel_lab"

    target: QSpinBox

    def titles(self) -> list[str]:
        return [phrase("Wheel")]

    def choose(self, place: int) -> None:
        self.target.setMaximum(TARGET_LIMIT)

    def experiment(self) -> WheelExperiment:
        return WheelExperiment(self.target.value())
