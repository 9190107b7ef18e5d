"""The page on which the wheel is played."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from felek.core.inspection import ObjectView
from felek.core.seat import names_of
from felek.core.text import phrase
from felek.games import MODES
from felek.gui.game.context import WindowContext
from felek.gui.game.page import Command, GamePage, key_of
from felek.gui.platform.sound import Sound
from felek.gui.platform.theme import Tone
from felek.gui.wheel import animations, wording
from felek.gui.wheel.form import WheelForm
from felek.gui.wheel.geometry import rest_angle
from felek.gui.wheel.grip import Grip
from felek.gui.wheel.odds_panel import WheelOddsPanel
from felek.gui.widgets.animation import Animation
from felek.storage.statistics import top_score
from felek.wheel.game import WheelGame
from felek.wheel.inspection import describe_wheel
from felek.wheel.moves import Guess, Stop
from felek.wheel.rules import CLASSIC, wheel_name
from felek.wheel.setup import WheelOptions
from felek.wheel.view import WheelView


class WheelPage(GamePage[WheelGame, WheelView]):
    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        self.form = form = WheelForm(parent)
        super().__init__(form, mode, context)
        self._picked: list[int] = []
        self._record_known_for: object = None
        self._grip = Grip(form.wheel)
        self._grip.thrown.connect(self._throw)
        self._grip.dropped.connect(
            lambda: self.animator.run(animations.settle(form.wheel, self._rest_angle()))
        )
        self.offer(self._spin, form.spin_action, form.spin_button)
        self.offer(self._stop, form.stop_action, form.stop_button)
        self.offer(self._guess, form.confirm_action, form.confirm_button)
        self.offer(self._take_back, form.take_back_action)
        for number, tile in form.tiles.items():
            tile.clicked.connect(partial(self._toggle, number))

    @property
    def title(self) -> str:
        rules = self.model.view.rules
        return phrase("Wheel") if rules == CLASSIC else wheel_name(rules)

    def extra_keys(self) -> Mapping[int, Command]:
        waiting = (self.form.spin_action, self.form.stop_action)
        return {
            **{key_of(action): self._ask_for_guess for action in waiting},
            **{Qt.Key.Key_0 + number % 10: tile.click for number, tile in self.form.tiles.items()},
            **({} if self.widget.focusWidget() is not self.widget else self._arrows_to_tiles()),
        }

    def _arrows_to_tiles(self) -> dict[int, Command]:
        arrows = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
        return dict.fromkeys(arrows, self.form.tiles[1].setFocus)

    def confirm(self) -> bool:
        ready = self.form.confirm_action.isEnabled()
        if ready:
            self.form.confirm_action.trigger()
        elif self.model.view.open_spin:
            self.form.speaker.say(wording.spoken_picks(self._picked, self.model.view.rules.draw))
        return ready

    def objects(self) -> list[ObjectView]:
        return describe_wheel(self.model.shown.game, self.model.viewer)

    def make_odds_panel(self, parent: QWidget) -> WheelOddsPanel:
        return WheelOddsPanel(parent)

    def again(self) -> None:
        options = self.model.options
        assert isinstance(options, WheelOptions)
        self.start(options.with_next_beginning())

    @property
    def _names(self) -> list[str]:
        return names_of(self.model.shown.setup.seats)

    def forget_input(self) -> None:
        self._picked.clear()
        self._grip.let_go()

    def _throw(self) -> None:
        self._ask_for_guess()
        self.form.spin_action.trigger()

    def _ask_for_guess(self) -> None:
        if self.model.view.open_spin and not self.model.replay:
            reason = phrase("This spin is not over. Pick your numbers, then spin on or stop.")
            self.form.detail.say(reason, Tone.BAD)
            self.form.speaker.say(reason)

    def _spin(self) -> None:
        self.model.play(self.model.shown.game.next_spin())

    def _stop(self) -> None:
        self.model.play(Stop())

    def _guess(self) -> None:
        self.model.play(Guess(tuple(sorted(self._picked))))

    def animation(self, before: WheelView) -> Animation:
        view = self.model.view
        if before.open_spin:
            yield from animations.draw(self.form, self.context.sounds, view.results[-1])
        elif view.spin_count > before.spin_count:
            yield from animations.spin(
                self.form, self.context.sounds, view, self._rest_angle(), self._grip.speed
            )

    def _toggle(self, number: int) -> None:
        if self.catch_up():
            return
        if number in self._picked:
            self._picked.remove(number)
        elif len(self._picked) < self.model.view.rules.draw:
            self._picked.append(number)
        self.form.say(wording.message(self.model.view, self._names))
        self._render_guess(self.model.view)
        self.form.speaker.say(wording.spoken_picks(self._picked, self.model.view.rules.draw))

    def _take_back(self) -> None:
        self._toggle(self._picked[-1])

    def _rest_angle(self) -> float:
        view, number = self.model.view, self.model.shown.setup.number
        return rest_angle(view.rules.segments, view.last_segment, number, view.spin_count)

    def render(self) -> None:
        form, view = self.form, self.model.view
        form.wheel.rest(view.rules.segments, self._rest_angle(), lit=any(view.scores))
        segment = view.last_segment
        form.wheel.setAccessibleDescription(segment.name if segment else "")
        form.scoreboard.player = self._player or phrase("Your score")
        form.arrange_for(len(view.scores), view.over)
        form.team_board.names = self._names
        form.team_board.show_view(view)
        form.podium.show_standings(self._names, view.scores)
        change = view.results[-1].change if view.results and view.can_spin else 0
        form.scoreboard.show_score(view.score, change)
        form.say(wording.message(view, self._names))
        form.log.show_log(view.results, partial(wording.log_row, rules=view.rules))
        form.console.setVisible(not view.over)
        form.show_ending(wording.ending(view, self._names, self.model.new_record))
        for action in (form.spin_action, form.stop_action):
            action.setEnabled(view.can_spin and not self.model.replay)
        # Confirm takes Spin's place and never Stop's, so that clicking on ends nobody's game.
        form.spin_button.setVisible(not view.open_spin)
        form.stop_button.setText(phrase("Take %n point(s)", "", view.score))
        self._grip.let_go()
        self._grip.free_to_turn = form.spin_action.isEnabled()
        self._render_record(view)
        self._render_guess(view)

    @property
    def _player(self) -> str:
        return self.model.shown.setup.seats[0].name

    def _render_record(self, view: WheelView) -> None:
        """The history is asked once for each game, and not at every move."""
        if self._record_known_for != (game := (self.model.shown, view.over, self._player)):
            self._record_known_for = game
            rules = MODES[self.mode].reporter.category(self.model.shown.setup.options).rules
            best = self.context.history.read(
                lambda db: top_score(db, "wheel", self._player, rules), 0
            )
            self.form.scoreboard.record = best if best > view.rules.start else None

    def forget_history(self) -> None:
        super().forget_history()
        self._record_known_for = None

    def explanation(self) -> str:
        if len(self.model.view.scores) == 1:
            return ""
        return phrase(
            "The players take turns. On your turn, spin once or take your points. Whoever takes "
            "their points, or falls to 0, has no more turns. In the end the highest score wins."
        )

    def narration(self) -> str:
        return wording.spoken(self.model.view, self._names, self.model.new_record)

    def _render_guess(self, view: WheelView) -> None:
        form, guessing = self.form, view.rules.takes_guesses
        form.drawn.balls = view.rules.draw
        form.drawn.setVisible(guessing)
        form.drawn_label.setVisible(guessing)
        picked: Sequence[int] = self._picked
        drawn: Sequence[int] = ()
        if view.open_spin:
            form.drawn.show_numbers(view.open_spin.drawn or (), peeking=True)
        else:
            if view.results:
                picked, drawn = view.results[-1].guess, view.results[-1].drawn
            form.drawn.show_numbers(drawn, picked)
        for number, tile in form.tiles.items():
            tile.setVisible(in_use := guessing and number <= view.rules.numbers)
            tile.setEnabled(in_use and view.open_spin is not None and not self.model.replay)
            tile.show_state(number in picked, hit=number in picked and number in drawn)

        missing = self.model.view.rules.draw - len(self._picked)
        form.confirm_button.setVisible(view.open_spin is not None)
        form.confirm_button.setText(
            phrase("Pick %n more", "", missing) if missing else phrase("Confirm")
        )
        form.confirm_action.setEnabled(not missing)
        form.take_back_action.setEnabled(bool(self._picked))

    def focus_target(self) -> QWidget:
        # While guessing, no tile has the focus, or an early Enter would toggle it.
        return self.widget if self.model.view.open_spin else self.form.spin_button

    def outcome_sound(self) -> Sound | None:
        view = self.model.view
        if view.over and len(view.scores) > 1:
            return Sound.WIN if view.winners else Sound.BANKRUPT
        if view.just_stopped is not None:
            return Sound.WIN if view.over and view.score > view.rules.start else None
        if not view.open_spin and not view.results[-1].score:
            return Sound.BANKRUPT
        if view.open_spin:
            return Sound.POINT
        result = view.results[-1]
        if result.change > 0:
            return Sound.WIN
        return Sound.LOSS if result.change or result.guess else None
