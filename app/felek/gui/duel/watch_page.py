"""The controller of a duel between two computers."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.setup import Rules
from felek.duel.variant import Variant
from felek.gui.animation import Script
from felek.gui.duel.page import DuelPage
from felek.gui.options import Speed
from felek.gui.page import Command
from felek.gui.services import Services
from felek.gui.theme import Tone
from felek.storage.entry import GameKind

# Time to read the table between rounds, which even Instant needs.
_READING_MS = {Speed.SLOW: 2200, Speed.NORMAL: 1200, Speed.FAST: 600, Speed.INSTANT: 400}


class WatchPage(DuelPage):
    kind = GameKind.WATCH
    classic = Variant(Rules.CLASSIC, Kind.RANDOM, Kind.RANDOM)

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, services, services.settings.watch_variant)
        form, settings = self.form, services.settings
        form.hint_button.hide()
        self._paused = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._play_round(self.view))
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
        playing = self.animating or self._in_play
        return {Qt.Key.Key_Right: self.form.step_action.trigger} if playing else {}

    def other_keys(self) -> Mapping[int, Command]:
        return {Qt.Key.Key_Space: self._toggle_pause} if self._in_play else {}

    def go_to(self, position: int) -> None:
        # Or the computers would at once make the move again.
        self._paused = self._paused or not self.replaying
        self._timer.stop()
        super().go_to(position)

    def leave(self) -> None:
        super().leave()
        self._timer.stop()

    @property
    def _in_play(self) -> bool:
        return not self.replaying and not self.match.game.over

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._render_controls()

    def _step(self) -> None:
        self._paused = True
        self._render_controls()
        self._play_round(self.view)

    def _render(self) -> None:
        super()._render()
        self.form.watch_controls.setVisible(not self.replaying)
        for control in (self.form.pause_action, self.form.pause_button, self.form.step_action):
            control.setEnabled(self._in_play)
        self._render_controls()

    def _render_controls(self) -> None:
        form, speed = self.form, self._settings.speed.value
        text = phrase("Go on") if self._paused else phrase("Pause")
        form.pause_action.setText(text)
        form.pause_button.setText(text)
        form.speed_box.setCurrentIndex(list(Speed).index(speed))
        form.prompt.say(phrase("Paused") if self._paused and self._in_play else "", Tone.ACCENT)
        if self._paused or not self._in_play or self.animating or not self._on_screen:
            self._timer.stop()
        else:
            self._timer.start(_READING_MS[speed])

    def _opening(self) -> Script:
        self._timer.stop()
        return super()._opening()

    def _focus_in_play(self) -> QWidget:
        return self.form.pause_button
