"""The bar under a replay."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSlider, QWidget

from felek.core.text import phrase
from felek.gui.environment.theme import Tone
from felek.gui.kit.button import TableButton
from felek.gui.kit.form import Form
from felek.gui.kit.label import FitLabel
from felek.gui.table.controller import AnyController


class ReplayBar(Form[QWidget]):
    file = "replay_bar"

    position: FitLabel
    slider: QSlider
    back_button: TableButton
    forward_button: TableButton
    continue_button: TableButton
    close_button: TableButton

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._table: AnyController
        slider = self.slider
        slider.valueChanged.connect(lambda position: self._table.dealer.go_to(position))
        self.back_button.clicked.connect(lambda: slider.setValue(slider.value() - 1))
        self.forward_button.clicked.connect(lambda: slider.setValue(slider.value() + 1))
        self.continue_button.clicked.connect(lambda: self._table.play_on())
        self.close_button.clicked.connect(lambda: self._table.dealer.close_replay())

    def show_match(self, table: AnyController) -> None:
        self._table, match = table, table.games.shown
        words = phrase("Replay: move {position} of {length}")
        self.position.say(words.format(position=match.position, length=match.length), Tone.ACCENT)
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(match.length)
            self.slider.setValue(match.position)
        self.back_button.setEnabled(match.position > 0)
        self.forward_button.setEnabled(match.position < match.length)
        self.continue_button.setEnabled(match.record.can_continue())
