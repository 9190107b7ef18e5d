"""The wheel's tab of the rules."""

from PySide6.QtWidgets import QWidget

from felek.gui.table.extras import RulesPage
from felek.gui.wheel.numbers import DrawnNumbers
from felek.gui.wheel.wheel_view import WheelGraphicsView


class WheelRulesPage(RulesPage):
    file = "wheel_rules"

    example_wheel: WheelGraphicsView
    example_draw: DrawnNumbers

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.example_draw.show_numbers((1, 4, 6, 9), guess=(1, 2, 3, 4))
