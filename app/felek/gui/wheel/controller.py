"""The controller of the wheel."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from felek.core.inspection import ObjectView
from felek.core.lineup import Lineup
from felek.core.seat import names_of
from felek.core.text import phrase
from felek.gui.game.context import WindowContext
from felek.gui.game.controller import Command, GameController, key_of
from felek.gui.platform.options import Options
from felek.gui.platform.sound import Sound
from felek.gui.platform.theme import Tone
from felek.gui.wheel import animations, wording
from felek.gui.wheel.form import WheelForm
from felek.gui.wheel.geometry import rest_angle
from felek.gui.wheel.grip import Grip
from felek.gui.widgets.animation import Animation
from felek.storage.statistics import top_score
from felek.wheel.game import WheelGame
from felek.wheel.inspection import describe_wheel
from felek.wheel.moves import Guess, Stop
from felek.wheel.rules import MOST_PLAYERS, wheel_name
from felek.wheel.setup import WheelSetup
from felek.wheel.view import WheelView


class WheelController(GameController[WheelGame, WheelView]):
    def __init__(self, parent: QWidget, table: str, context: WindowContext) -> None:
        self.form = form = WheelForm(parent)
        super().__init__(form, table, context)
        self._picked: list[int] = []
        self._flick = 0.0
        self._record_known_for: object = None
        self._grip = Grip(form.wheel)
        self._grip.thrown.connect(self._throw)
        self._grip.dropped.connect(
            lambda: self.screen.animator.run(animations.settle(form, self._rest_angle()))
        )
        self.offer(self._spin, form.spin_action, form.spin_button)
        self.offer(self._stop, form.stop_action, form.stop_button)
        self.offer(self._guess, form.confirm_action, form.confirm_button)
        self.offer(self._take_back, form.take_back_action)
        for number, tile in form.tiles.items():
            tile.clicked.connect(partial(self._toggle, number))

    @property
    def title(self) -> str:
        rules = self.games.shown.record.setup.lineup.rules
        return wheel_name(rules) if rules else phrase("Wheel")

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
        elif self.view.open_spin:
            self.form.speaker.say(wording.spoken_picks(self._picked, self.view.rules.draw))
        return ready

    def objects(self) -> list[ObjectView]:
        return describe_wheel(self.games.shown.game, self.viewer)

    def setup_for(self, number: int) -> WheelSetup:
        return WheelSetup.between(number, self.lineup.names[:MOST_PLAYERS], self.lineup.rules)

    def wished(self, lineup: Lineup, wishes: Mapping[str, Any]) -> Lineup:
        names = wishes.get("names", ())
        return WheelSetup.between(1, names, wishes.get("rules")).lineup if wishes else lineup

    def open(self, options: Options) -> None:
        super().open(options)
        if len(names := options.wishes.get("names", ())) == 1:
            self.context.settings.name.for_this_run(names[0])

    def again(self) -> None:
        """The first turn moves on by one."""
        lineup = self.games.live.record.setup.lineup
        self.lineup = lineup._replace(names=lineup.names[1:] + lineup.names[:1])
        self.dealer.new_game()

    @property
    def _names(self) -> list[str]:
        return names_of(self.games.shown.record.setup.seats)

    def forget_input(self) -> None:
        self._picked.clear()
        self._grip.let_go()

    def _throw(self, speed: float) -> None:
        self._ask_for_guess()
        self._flick = speed
        self.form.spin_action.trigger()
        self._flick = 0

    def _ask_for_guess(self) -> None:
        if self.view.open_spin and not self.games.replay:
            reason = phrase("This spin is not over. Pick your numbers, then spin on or stop.")
            self.form.detail.say(reason, Tone.BAD)
            self.form.speaker.say(reason)

    def _spin(self) -> None:
        self.play(self.games.shown.game.next_spin())

    def _stop(self) -> None:
        self.play(Stop())

    def _guess(self) -> None:
        self.play(Guess(tuple(sorted(self._picked))))

    def animation(self, before: WheelView) -> Animation:
        view = self.view
        if before.open_spin:
            yield from animations.draw(self.form, self.context.sounds, view.results[-1])
        elif view.spin_count > before.spin_count:
            yield from animations.spin(
                self.form, self.context.sounds, view, self._rest_angle(), self._flick
            )

    def _toggle(self, number: int) -> None:
        if self.screen.catch_up():
            return
        if number in self._picked:
            self._picked.remove(number)
        elif len(self._picked) < self.view.rules.draw:
            self._picked.append(number)
        self.form.say(wording.message(self.view, self._names))
        self._render_guess(self.view)
        self.form.speaker.say(wording.spoken_picks(self._picked, self.view.rules.draw))

    def _take_back(self) -> None:
        self._toggle(self._picked[-1])

    def _rest_angle(self) -> float:
        return rest_angle(self.view, self.games.shown.record.setup.number)

    def render(self) -> None:
        form, view = self.form, self.view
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
        if len(view.scores) > 1:
            self._announce_a_stop()
        form.log.show_rows([wording.log_row(result, view.rules) for result in view.results])
        form.console.setVisible(not view.over)
        form.show_ending(wording.ending(view, self._names, self.games.new_record))
        for action in (form.spin_action, form.stop_action):
            action.setEnabled(view.can_spin and not self.games.replay)
        # Confirm takes Spin's place and never Stop's, so that clicking on ends nobody's game.
        form.spin_button.setVisible(not view.open_spin)
        form.stop_button.setText(phrase("Take %n point(s)", "", view.score))
        self._grip.let_go()
        self._grip.free_to_turn = form.spin_action.isEnabled()
        self._render_record(view)
        self._render_guess(view)

    def _announce_a_stop(self) -> None:
        record = self.games.shown.record
        if record.moves[-1:] == (Stop(),):
            before = record._replace(moves=record.moves[:-1]).replay().view()
            words = phrase("{name} stopped with %n point(s).", "", before.score)
            self.form.detail.say(words.format(name=self._names[before.turn]))

    @property
    def _player(self) -> str:
        return self.games.shown.record.setup.seats[0].name

    def _render_record(self, view: WheelView) -> None:
        """The history is asked once for each game, and not at every move."""
        if self._record_known_for != (game := (self.games.shown, view.over, self._player)):
            self._record_known_for = game
            variant = self.games.shown.record.setup.variant
            best = self.context.history.read(
                lambda db: top_score(db, "wheel", self._player, variant), 0
            )
            self.form.scoreboard.record = best if best > view.rules.start else None

    def forget_history(self) -> None:
        self._record_known_for = None

    def narration(self) -> str:
        return wording.spoken(self.view, self._names, self.games.new_record)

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
            tile.setEnabled(in_use and view.open_spin is not None and not self.games.replay)
            tile.show_state(number in picked, hit=number in picked and number in drawn)

        missing = self.view.rules.draw - len(self._picked)
        form.confirm_button.setVisible(view.open_spin is not None)
        form.confirm_button.setText(
            phrase("Pick %n more", "", missing) if missing else phrase("Confirm")
        )
        form.confirm_action.setEnabled(not missing)
        form.take_back_action.setEnabled(bool(self._picked))

    def focus_target(self) -> QWidget:
        # While guessing, no tile has the focus, or an early Enter would toggle it.
        return self.widget if self.view.open_spin else self.form.spin_button

    def outcome_sound(self) -> Sound | None:
        view = self.view
        if view.over and len(view.scores) > 1:
            return Sound.WIN if view.winners else Sound.BANKRUPT
        if isinstance(self.games.shown.record.moves[-1], Stop):
            return Sound.WIN if view.over and view.score > view.rules.start else None
        if not view.open_spin and not view.results[-1].score:
            return Sound.BANKRUPT
        if view.open_spin:
            return Sound.POINT
        result = view.results[-1]
        if result.change > 0:
            return Sound.WIN
        return Sound.LOSS if result.change or result.guess else None
