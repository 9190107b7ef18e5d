"""The controller of a duel between two computers."""

from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.game import Play
from felek.duel.rules import Rules
from felek.duel.setup import Variant
from felek.duel.view import DuelView
from felek.gui.duel.controller import DuelController
from felek.gui.game.context import WindowContext
from felek.gui.platform.options import Speed
from felek.gui.platform.theme import Tone
from felek.gui.widgets.animation import Animation

# Time to read the table between rounds, which even Instant needs.
_READING_MS = {Speed.SLOW: 2200, Speed.NORMAL: 1200, Speed.FAST: 600, Speed.INSTANT: 400}
_NEXT_SPEED = dict(pairwise((*Speed, Speed.SLOW)))


class WatchedDuelController(DuelController):
    classic = Variant(Rules.CLASSIC, Kind.RANDOM, Kind.RANDOM)

    def __init__(self, parent: QWidget, table: str, context: WindowContext) -> None:
        super().__init__(parent, table, context)
        form, speed = self.form, context.settings.speed
        form.hint_button.hide()
        self._paused = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_round)
        self.offer(self._toggle_pause, form.pause_action, form.pause_button)
        self.offer(self._step, form.step_action, form.step_button)
        form.speed_button.clicked.connect(lambda: speed.set(_NEXT_SPEED[speed.value]))
        speed.changed.connect(self._render_controls)

    @property
    def title(self) -> str:
        return phrase("Two computers")

    def _play_round(self) -> None:
        if self.screen.showing and self.games.in_play and self.games.live.game.waits_for_user():
            self.play(self._next_move())

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._render_controls()

    def _step(self) -> None:
        self._paused = True
        self._render_controls()
        self._play_round()

    def forget_input(self) -> None:
        self._timer.stop()
        # After an undo the computers would at once make the move again.
        self._paused = self._paused or self.games.live.upcoming_move is not None

    def _chosen(self, view: DuelView, seat: int) -> int | None:
        """Reveal also marks the card that is about to decide the round."""
        session = self.games.shown
        if self.context.settings.reveal.value and not view.over:
            move = session.upcoming_move if self.games.replay else self._next_move()
            if isinstance(move, Play) and move.seat == seat:
                return [face and face.name for face in view.hands[seat]].index(move.card)
        return view.chosen[seat]

    def render(self) -> None:
        super().render()
        self.form.watch_controls.setVisible(not self.games.replay)
        for action in self.actions:
            action.setEnabled(self.games.in_play)
        self._render_controls()

    def _render_controls(self) -> None:
        form, speed = self.form, self.context.settings.speed.value
        text = phrase("Go on") if self._paused else phrase("Pause")
        form.pause_action.setText(text)
        form.pause_button.setText(text)
        names = phrase("Slow"), phrase("Normal"), phrase("Fast"), phrase("Instant")
        form.speed_button.setText(
            phrase("Speed: {speed}").format(speed=names[list(Speed).index(speed)])
        )
        paused = phrase("Paused") if self._paused and self.games.in_play else ""
        form.prompt.say(self._why_waiting() or paused, Tone.ACCENT)
        at_rest = self.screen.showing and not self.screen.animating
        if at_rest and self.games.in_play and not self._paused:
            self._timer.start(_READING_MS[speed])
        else:
            self._timer.stop()

    def opening(self) -> Animation:
        self._timer.stop()
        return super().opening()

    def focus_target(self) -> QWidget:
        return self.form.pause_button
