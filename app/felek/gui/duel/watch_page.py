"""The page of a duel between two computers."""

from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from felek.core.game import Onlooker
from felek.core.inspection import ObjectView
from felek.core.text import phrase
from felek.duel.game import Play
from felek.duel.view import DuelView
from felek.gui.duel.page import DuelPage
from felek.gui.duel.result_panel import ResultPanel
from felek.gui.duel.speech import spoken
from felek.gui.game.context import WindowContext
from felek.gui.platform.launch import Speed
from felek.gui.widgets.animation import READING_MS, Animation

_NEXT_SPEED = dict(pairwise((*Speed, Speed.SLOW)))


class WatchPage(DuelPage):
    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        super().__init__(parent, mode, context)
        form = self.form
        self._result = ResultPanel(form, self.model)
        self._paused = False
        self._timer = QTimer(self, singleShot=True)

        speed = context.settings.speed
        self._timer.timeout.connect(self._play_round)
        self.offer(self._toggle_pause, form.pause_action, form.pause_button)
        self.offer(self._step_one_round, form.step_action, form.step_button)
        form.speed_button.clicked.connect(lambda: speed.set(_NEXT_SPEED[speed.value]))
        speed.changed.connect(self._render_controls)

    @property
    def title(self) -> str:
        return phrase("Two computers")

    # Playing on

    def _play_round(self) -> None:
        model = self.model
        ready = model.on_screen and model.in_play and model.live.game.waits_for_user()
        if ready and (move := self._files.next_move()):
            model.play(move)

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._render_controls()

    def _step_one_round(self) -> None:
        self._paused = True
        self._render_controls()
        self._play_round()

    def forget_input(self) -> None:
        self._timer.stop()
        # After an undo the computers would at once make the move again.
        self._paused = self._paused or self.model.live.upcoming_move is not None

    def objects(self) -> list[ObjectView]:
        return self._files.objects(self._chosen(self.model.view))

    # The screen

    def _render_duel(self) -> None:
        view, commentary = self.model.view, self._commentary
        self._board.show(view, commentary, chosen=self._chosen(view))
        self._result.show(commentary)
        self.form.say(commentary.message(view, choosing=False))
        self.form.watch_controls.setVisible(not self.model.replay)
        for action in self.actions:
            action.setEnabled(self.model.in_play)
        self._render_controls()
        self._files.let_files_move()

    def _chosen(self, view: DuelView) -> list[int | None]:
        """Reveal also marks the card that is about to decide the round."""
        chosen, replay = list(view.chosen), self.model.replay
        if self.model.viewer is Onlooker.REVEAL and not view.over:
            move = replay.upcoming_move if replay else self._files.next_move()
            if isinstance(move, Play):
                chosen[move.seat] = [f and f.name for f in view.hands[move.seat]].index(move.card)
        return chosen

    def _render_controls(self) -> None:
        form, speed = self.form, self.context.settings.speed.value
        text = phrase("Go on") if self._paused else phrase("Pause")
        form.pause_action.setText(text)
        form.pause_button.setText(text)
        names = phrase("Slow"), phrase("Normal"), phrase("Fast"), phrase("Instant")
        form.speed_button.setText(
            phrase("Speed: {speed}").format(speed=names[list(Speed).index(speed)])
        )
        paused = phrase("Paused") if self._paused and self.model.in_play else ""
        form.show_prompt(self._files.why_waiting() or paused)
        at_rest = self.model.on_screen and not self.animating
        if at_rest and self.model.in_play and not self._paused:
            self._timer.start(READING_MS[speed])
        else:
            self._timer.stop()

    def opening(self) -> Animation:
        self._timer.stop()
        return self._board.deal(self.model.view)

    def _narration_of_duel(self) -> str:
        return spoken(self._commentary, self.model.view, self.model.new_record, None)

    def focus_target(self) -> QWidget:
        return self.form.pause_button
