"""The bar under a replay."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSlider, QWidget

from felek.core.session import Session
from felek.core.text import phrase
from felek.gui.game.page import AnyPage
from felek.gui.platform.theme import Tone
from felek.gui.widgets.animation import READING_MS
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.form import Form
from felek.gui.widgets.label import FitLabel


class ReplayBar(Form[QWidget]):
    file = "window/replay_bar"

    position: FitLabel
    slider: QSlider
    play_button: GameButton
    back_button: GameButton
    forward_button: GameButton
    continue_button: GameButton
    close_button: GameButton
    play_action: QAction

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._page: AnyPage
        # The replay that is playing by itself, and the position to which that has brought it.
        self._playing: tuple[Session[Any], int] | None = None
        self._timer = QTimer(self.root, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        slider = self.slider
        slider.valueChanged.connect(lambda position: self._page.model.go_to(position))
        self.play_button.clicked.connect(self._play_or_pause)
        self.play_action.triggered.connect(self.play_button.click)
        self.root.addAction(self.play_action)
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
        self.play_button.setEnabled(session.length > 0)
        self._keep_playing()

    def _play_or_pause(self) -> None:
        session = self._page.model.shown
        if self._playing:
            self._playing = None
            self._keep_playing()
        else:
            self._play_to(session.position + 1 if session.upcoming_move else 0)

    def _play_on(self) -> None:
        model = self._page.model
        if self._playing == (model.replay, model.shown.position) and model.on_screen:
            self._play_to(model.shown.position + 1)
        else:
            self._playing = None

    def _play_to(self, position: int) -> None:
        self._page.catch_up()
        self._playing = self._page.model.shown, position
        self._page.model.go_to(position)

    def _keep_playing(self) -> None:
        """Until the end, or until the user takes a step of their own."""
        page, session = self._page, self._page.model.shown
        if self._playing != (session, session.position) or not session.upcoming_move:
            self._playing = None
        self.play_button.setText(phrase("Pause") if self._playing else phrase("Play", "a replay"))
        if self._playing and not page.animating:
            self._timer.start(READING_MS[page.context.settings.speed.value])
        else:
            self._timer.stop()
