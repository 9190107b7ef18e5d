"""The controller of the wheel."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.animation import Script
from felek.gui.page import Command, GamePage
from felek.gui.services import Services
from felek.gui.sound import Sound
from felek.gui.wheel import scripts, wording
from felek.gui.wheel.form import WheelForm
from felek.gui.wheel.geometry import rest_angle
from felek.storage.entry import GameKind
from felek.wheel.game import STARTING_SCORE, WheelGame, WheelSetup
from felek.wheel.moves import Guess, Stop
from felek.wheel.number_draw import DRAW_SIZE
from felek.wheel.view import WheelView


class WheelPage(GamePage[WheelGame, WheelView]):
    kind = GameKind.WHEEL

    def __init__(self, parent: QWidget, services: Services) -> None:
        self.form = form = WheelForm(parent)
        super().__init__(form, services)
        self._picked: list[int] = []
        self._offer(self._spin, form.spin_action, form.spin_button)
        self._offer(self._stop, form.stop_action, form.stop_button)
        self._offer(self._guess, form.confirm_action, form.confirm_button)
        self._offer(self._take_back, form.take_back_action)
        for number, tile in form.tiles.items():
            tile.clicked.connect(partial(self._toggle, number))

    @property
    def title(self) -> str:
        return phrase("Wheel")

    @property
    def view(self) -> WheelView:
        return self.match.game.view(self._settings.reveal.value)

    @property
    def move_actions(self) -> Sequence[QAction]:
        form = self.form
        return form.spin_action, form.stop_action, form.confirm_action, form.take_back_action

    def move_keys(self) -> Mapping[int, Command]:
        form = self.form
        return {
            Qt.Key.Key_C: form.spin_action.trigger,
            Qt.Key.Key_S: form.stop_action.trigger,
            Qt.Key.Key_Backspace: form.take_back_action.trigger,
            **{Qt.Key.Key_0 + number % 10: tile.click for number, tile in form.tiles.items()},
            **({} if self.widget.focusWidget() is not self.widget else self._arrows_to_tiles()),
        }

    def _arrows_to_tiles(self) -> dict[int, Command]:
        arrows = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
        return dict.fromkeys(arrows, self.form.tiles[1].setFocus)

    def confirm(self) -> bool:
        ready = self.form.confirm_action.isEnabled()
        self.form.confirm_action.trigger()
        return ready

    def _setup(self, number: int) -> WheelSetup:
        return WheelSetup(number)

    def _forget_input(self) -> None:
        self._picked.clear()

    def _spin(self) -> None:
        self._play(self.match.game.next_spin())

    def _stop(self) -> None:
        self._play(Stop())

    def _guess(self) -> None:
        self._play(Guess(tuple(sorted(self._picked))))

    def _animation(self, before: WheelView) -> Script:
        view = self.view
        if before.open_spin:
            yield from scripts.draw(self.form, self._sounds, view.results[-1])
        elif not view.stopped:
            yield from scripts.spin(self.form, self._sounds, view, self._rest_angle())

    def _toggle(self, number: int) -> None:
        if self.catch_up():
            return
        if number in self._picked:
            self._picked.remove(number)
        elif len(self._picked) < DRAW_SIZE:
            self._picked.append(number)
        self._render_guess(self.view)

    def _take_back(self) -> None:
        self._toggle(self._picked[-1])

    def _rest_angle(self) -> float:
        return rest_angle(self.view, self.match.record.setup.number)

    def _render(self) -> None:
        form, view = self.form, self.view
        form.wheel.rest(view.segments, self._rest_angle(), lit=view.score > 0)
        segment = view.last_segment
        form.wheel.setAccessibleDescription(wording.segment_name(segment) if segment else "")
        form.scoreboard.player = self.match.record.setup.seats[0].name or phrase("Your score")
        change = view.results[-1].change if view.results and view.can_spin else 0
        form.scoreboard.show_score(view.score, change)
        form.say(wording.message(view))
        form.log.show_entries([wording.log_entry(result) for result in view.results])
        form.console.setVisible(not view.over)
        form.show_ending(wording.ending(view, self._new_record))
        for action, button in (
            (form.spin_action, form.spin_button),
            (form.stop_action, form.stop_button),
        ):
            action.setEnabled(view.can_spin and not self.replaying)
            button.setVisible(not view.open_spin)
        self._render_guess(view)

    def _render_guess(self, view: WheelView) -> None:
        form = self.form
        picked: Sequence[int] = self._picked
        drawn: Sequence[int] = ()
        if view.open_spin:
            form.drawn.show_numbers(view.open_spin.drawn or (), peeking=True)
        else:
            if view.results:
                picked, drawn = view.results[-1].guess, view.results[-1].drawn
            form.drawn.show_numbers(drawn, picked)
        for number, tile in form.tiles.items():
            tile.setEnabled(view.open_spin is not None and not self.replaying)
            tile.show_state(number in picked, hit=number in picked and number in drawn)

        missing = DRAW_SIZE - len(self._picked)
        form.confirm_button.setVisible(view.open_spin is not None)
        form.confirm_button.setText(
            phrase("Pick %n more", "", missing) if missing else phrase("Confirm")
        )
        form.confirm_action.setEnabled(not missing)
        form.take_back_action.setEnabled(bool(self._picked))

    def _focus_in_play(self) -> QWidget:
        # While guessing, no tile has the focus, or an early Enter would toggle it.
        return self.widget if self.view.open_spin else self.form.spin_button

    def _outcome_sound(self) -> Sound | None:
        view = self.view
        if view.stopped:
            return Sound.WIN if view.score > STARTING_SCORE else None
        if view.over:
            return Sound.BANKRUPT
        if view.open_spin:
            return Sound.POINT
        result = view.results[-1]
        if result.change > 0:
            return Sound.WIN
        return Sound.LOSS if result.change or result.guess else None
