"""The bar under a replay."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSlider, QWidget

from felek.core.text import phrase
from felek.gui.game.page import AnyPage
from felek.gui.platform.theme import Tone
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.form import Form
from felek.gui.widgets.label import FitLabel


class ReplayBar(Form[QWidget]):
    file = "window/replay_bar"

    position: FitLabel
    slider: QSlider
    back_button: GameButton
    forward_button: GameButton
    continue_button: GameButton
    close_button: GameButton

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._page: AnyPage
        slider = self.slider
        slider.valueChanged.connect(lambda position: self._page.model.go_to(position))
        self.back_button.clicked.connect(lambda: slider.setValue(slider.value() - 1))
        self.forward_button.clicked.connect(lambda: slider.setValue(slider.value() + 1))
        self.continue_button.clicked.connect(lambda: self._page.practise_from_replay())
        self.close_button.clicked.connect(lambda: self._page.model.close_replay())

    def show_session(self, page: AnyPage) -> None:
        self._page, session = page, page.model.shown
        words = phrase("Replay: move {position} of {length}")
        self.position.say(
            words.format(position=session.position, length=session.length), Tone.ACCENT
        )
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(session.length)
            self.slider.setValue(session.position)
        self.back_button.setEnabled(session.position > 0)
        self.forward_button.setEnabled(session.position < session.length)
        self.continue_button.setEnabled(session.record.can_continue())
