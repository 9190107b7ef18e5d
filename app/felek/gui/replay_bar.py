"""The controller of the bar under a replay."""

from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtWidgets import QSlider, QWidget

from felek.core.text import phrase
from felek.gui.form import Form
from felek.gui.pages import AnyPage, can_continue
from felek.gui.theme import Tone
from felek.gui.widgets.button import TableButton
from felek.gui.widgets.label import FitLabel
from felek.storage.entry import Aid


class ReplayForm(Form[QWidget]):
    file = "replay_bar"

    position: FitLabel
    slider: QSlider
    back_button: TableButton
    forward_button: TableButton
    continue_button: TableButton
    close_button: TableButton


class ReplayBar(QObject):
    _page: AnyPage

    def __init__(self, parent: QWidget) -> None:
        self._form = form = ReplayForm(parent)
        super().__init__(form.root)
        self.widget = form.root
        form.slider.valueChanged.connect(lambda position: self._page.go_to(position))
        form.back_button.clicked.connect(lambda: form.slider.setValue(form.slider.value() - 1))
        form.forward_button.clicked.connect(lambda: form.slider.setValue(form.slider.value() + 1))
        form.continue_button.clicked.connect(self._play_on)
        form.close_button.clicked.connect(lambda: self._page.show_replay(None))

    def show_match(self, page: AnyPage) -> None:
        self._page = page
        form, match = self._form, page.match
        words = phrase("Replay: move {position} of {length}")
        form.position.say(words.format(position=match.position, length=match.length), Tone.ACCENT)
        with QSignalBlocker(form.slider):
            form.slider.setMaximum(match.length)
            form.slider.setValue(match.position)
        form.back_button.setEnabled(match.position > 0)
        form.forward_button.setEnabled(match.position < match.length)
        form.continue_button.setEnabled(can_continue(match.record))

    def _play_on(self) -> None:
        self._page.continue_from(self._page.match.record, Aid.REPEAT)
