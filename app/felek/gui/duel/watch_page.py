"""The controller of a duel between two computers."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.duel.setup import TWO_COMPUTERS, DuelSetup
from felek.gui.animation import Script
from felek.gui.duel.page import DuelPage
from felek.gui.options import Speed
from felek.gui.page import Command
from felek.gui.settings import Settings
from felek.gui.sound import Sounds
from felek.gui.theme import Tone

# Time to read the table between rounds, which even Instant needs.
_READING_MS = {Speed.SLOW: 2200, Speed.NORMAL: 1200, Speed.FAST: 600, Speed.INSTANT: 400}


class WatchPage(DuelPage):
    def __init__(self, parent: QWidget, settings: Settings, sounds: Sounds) -> None:
        super().__init__(parent, settings, sounds)
        form = self.form
        self._paused = False
        self._on_screen = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_round)
        self._offer(self._step, form.step_action, form.step_button)
        form.pause_action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        form.pause_action.triggered.connect(self._toggle_pause)
        form.pause_button.clicked.connect(self._toggle_pause)
        form.speed_box.activated.connect(lambda row: settings.speed.set(list(Speed)[row]))
        settings.speed.changed.connect(self._render_controls)

    @property
    def title(self) -> str:
        return phrase("Two computers")

    @property
    def move_actions(self) -> Sequence[QAction]:
        return self.form.pause_action, self.form.step_action

    def move_keys(self) -> Mapping[int, Command]:
        playing = self.animating or not self.match.game.over
        return {Qt.Key.Key_Right: self.form.step_action.trigger} if playing else {}

    def other_keys(self) -> Mapping[int, Command]:
        return {} if self.match.game.over else {Qt.Key.Key_Space: self._toggle_pause}

    def enter(self) -> None:
        self._on_screen = True
        super().enter()
        self._render_controls()

    def leave(self) -> None:
        self._on_screen = False
        super().leave()
        self._timer.stop()

    def _setup(self, number: int) -> DuelSetup:
        return DuelSetup.shuffled(number, TWO_COMPUTERS)

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._render_controls()

    def _step(self) -> None:
        self._paused = True
        self._render_controls()
        self._play_round()

    def _render(self) -> None:
        super()._render()
        over = self.view.over
        for control in (self.form.pause_action, self.form.pause_button, self.form.step_action):
            control.setEnabled(not over)
        self._render_controls()

    def _render_controls(self) -> None:
        form, speed, over = self.form, self._settings.speed.value, self.match.game.over
        text = phrase("Go on") if self._paused else phrase("Pause")
        form.pause_action.setText(text)
        form.pause_button.setText(text)
        form.speed_box.setCurrentIndex(list(Speed).index(speed))
        form.prompt.say(phrase("Paused") if self._paused and not over else "", Tone.ACCENT)
        if self._paused or over or self.animating or not self._on_screen:
            self._timer.stop()
        else:
            self._timer.start(_READING_MS[speed])

    def _opening(self) -> Script:
        self._timer.stop()
        return super()._opening()

    def _focus_in_play(self) -> QWidget:
        return self.form.pause_button
