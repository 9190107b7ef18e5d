"""The widgets of the picker's page."""

from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.gui.classroom.picker.class_box import ClassBox
from felek.gui.classroom.picker.pick_card import PickCard
from felek.gui.classroom.picker.roster import Roster
from felek.gui.game.form import GameForm
from felek.gui.game.model import GameModel
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.backdrop import Stage
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.row_list import RowList


class PickerForm(GameForm):
    file = "classroom/picker/picker_page"
    promoted = (Stage,)

    wheel: WheelGraphicsView
    class_box: ClassBox
    paste_button: GameButton
    edit_button: GameButton
    card: PickCard
    absent_button: GameButton
    console: QWidget
    spin_button: GameButton
    first_paste_button: GameButton
    log_title: FitLabel
    log: RowList
    roster: Roster
    counts: FitLabel
    put_back_button: GameButton
    spin_action: QAction
    absent_action: QAction
    put_back_action: QAction

    def show_practice_and_buttons(self, model: GameModel[Any, Any]) -> None:
        super().show_practice_and_buttons(model)
        # Only a draw ends, and a class has no use for the same order again.
        self.repeat_button.hide()
