"""The widgets of `ui/wheel_page.ui`."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.gui.kit.backdrop import Stage
from felek.gui.kit.button import TableButton
from felek.gui.table.form import TableForm
from felek.gui.wheel.numbers import DrawnNumbers, NumberTile
from felek.gui.wheel.scoreboard import Scoreboard
from felek.gui.wheel.wheel_view import WheelGraphicsView


class WheelForm(TableForm):
    file = "wheel_page"
    promoted = (Stage, NumberTile)

    wheel: WheelGraphicsView
    scoreboard: Scoreboard
    console: QWidget
    drawn: DrawnNumbers
    spin_button: TableButton
    stop_button: TableButton
    confirm_button: TableButton
    spin_action: QAction
    stop_action: QAction
    confirm_action: QAction
    take_back_action: QAction

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tiles = {int(tile.text()): tile for tile in self.root.findChildren(NumberTile)}
