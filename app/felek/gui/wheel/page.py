"""The page on which the wheel is played."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from felek.core.inspection import ObjectView
from felek.core.seat import names_of
from felek.core.text import phrase
from felek.games import MODES
from felek.gui.game.context import WindowContext
from felek.gui.game.page import Command, GamePage, key_of
from felek.gui.game.tabs import OddsPanel
from felek.gui.platform.sound import Sound
from felek.gui.platform.theme import Tone
from felek.gui.wheel import animations, news, wording
from felek.gui.wheel.form import WheelForm
from felek.gui.wheel.geometry import rest_angle_of
from felek.gui.wheel.grip import Grip
from felek.gui.wheel.guess_pad import GuessPad
from felek.gui.widgets.animation import Animation
from felek.storage.league import wins_together
from felek.storage.statistics import top_score
from felek.wheel.game import WheelGame
from felek.wheel.inspection import describe_wheel
from felek.wheel.moves import Stop
from felek.wheel.rules import CLASSIC, wheel_name
from felek.wheel.setup import WheelOptions
from felek.wheel.view import WheelView


class WheelPage(GamePage[WheelGame, WheelView]):
    has_odds = True

    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        self.form = form = WheelForm(parent)
        super().__init__(form, mode, context)
        self._log_is_revealed = False
        self._history_read_for: object = None
        self._grip = Grip(form.wheel, self.animator, self._rest_angle)
        self._grip.thrown.connect(self._throw)
        self.offer(self._spin, form.spin_action, form.spin_button)
        self.offer(self._stop, form.stop_action, form.stop_button)
        self._pad = GuessPad(self, form)
        self._pad.picked.connect(self._render_message)

    @property
    def title(self) -> str:
        rules = self.model.view.rules
        return phrase("Wheel") if rules == CLASSIC else wheel_name(rules)

    def extra_keys(self) -> Mapping[int, Command]:
        waiting = (self.form.spin_action, self.form.stop_action)
        return {key_of(action): self._ask_for_guess for action in waiting} | self._pad.keys()

    def confirm(self) -> bool:
        return self._pad.confirm()

    def objects(self) -> list[ObjectView]:
        return describe_wheel(self.model.shown.game, self.model.viewer)

    def make_odds_panel(self, parent: QWidget) -> OddsPanel:
        from felek.gui.wheel.odds_panel import WheelOddsPanel  # Most launches do without it.

        return WheelOddsPanel(parent)

    def deal_next(self) -> None:
        options = self.model.options
        assert isinstance(options, WheelOptions)
        self.dealer.deal(options.with_next_beginning())

    @property
    def _names(self) -> list[str]:
        return names_of(self.model.shown.setup.seats)

    @property
    def _addressed(self) -> list[str]:
        """Someone who plays alone is spoken to, and not spoken of."""
        return self._names if len(self._names) > 1 else [""]

    def forget_input(self) -> None:
        self._pad.clear()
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

    def animation(self, before: WheelView) -> Animation:
        form, view, sounds = self.form, self.model.view, self.context.sounds
        if before.open_spin:
            yield from self._pad.turn_up_the_draw()
        elif view.spin_count > before.spin_count:
            form.stop_action.setEnabled(False)
            form.scoreboard.show_score(form.scoreboard.score)
            yield from animations.spin(form, sounds, self._rest_angle(), self._grip.speed)
        if len(view.results) > len(before.results):
            form.say(wording.outcome(view.results[-1]))
            yield from animations.score(form, view, news.of_turn(view, self._addressed))
            if view.over and len(view.scores) > 1:
                yield from animations.before_the_podium()

    def _rest_angle(self) -> float:
        return rest_angle_of(self.model.view, self.model.shown.setup.number)

    def render(self) -> None:
        form, view = self.form, self.model.view
        form.wheel.rest(view.rules.segments, self._rest_angle(), lit=any(view.scores))
        segment = view.last_segment
        form.wheel.setAccessibleDescription(segment.name if segment else "")
        form.scoreboard.player = self._player or phrase("Your score")
        form.arrange_for(len(view.scores), view.over)
        self._read_history(view)
        form.podium.has_trophy = not self.model.practice
        form.team_board.names = self._names
        form.team_board.show_view(view)
        form.podium.show_standings(self._names, view.scores)
        change = view.results[-1].change if view.results and view.can_spin else 0
        form.scoreboard.show_score(view.score, change)
        self._render_message()
        form.banner.announce(news.latest(view, self._addressed))
        self._render_log(view)
        form.console.setVisible(not view.over)
        form.show_ending(wording.ending(view, self._names, self.model.new_record))
        for action in (form.spin_action, form.stop_action):
            action.setEnabled(view.can_spin and not self.model.replay)
        # Confirm takes Spin's place and never Stop's, so that clicking on ends nobody's game.
        form.spin_button.setVisible(not view.open_spin)
        form.stop_button.setText(phrase("Take %n point(s)", "", view.score))
        self._grip.let_go()
        self._grip.free_to_turn = form.spin_action.isEnabled()
        self._pad.render()

    def _render_message(self) -> None:
        self.form.say(wording.message(self.model.view, self._names))

    def _render_log(self, view: WheelView) -> None:
        log, revealed = self.form.log, self.context.settings.reveal.value
        describe = partial(wording.log_row, revealed=revealed and view.rules.takes_guesses)
        if revealed != self._log_is_revealed:
            self._log_is_revealed = revealed
            log.show_log((), describe)  # It would keep the rows that it has.
        log.show_log(view.results, describe)

    @property
    def _player(self) -> str:
        return self.model.shown.setup.seats[0].name

    def _read_history(self, view: WheelView) -> None:
        """The record to beat, or everyone's wins. It is asked once for a game, not at each move."""
        model, names, read = self.model, self._names, self.context.history.read
        if self._history_read_for == (game := (model.shown, view.over, names, model.practice)):
            return
        self._history_read_for = game
        if len(names) > 1:
            no_wins = [0] * len(names)
            self.form.team_board.wins = read(
                lambda db: wins_together(db, self.mode, names), no_wins
            )
            return
        rules = MODES[self.mode].reporter.category(model.shown.setup.options).rules
        best = read(lambda db: top_score(db, self.mode, self._player, rules), 0)
        can_be_beaten = best > view.rules.start and not (model.practice or model.replay)
        self.form.scoreboard.record = best if can_be_beaten else None

    def forget_history(self) -> None:
        self._history_read_for = None

    def explanation(self) -> str:
        if len(self.model.view.scores) == 1:
            return ""
        return phrase(
            "The players take turns. On your turn, spin once or take your points. Whoever takes "
            "their points, or falls to 0, has no more turns. In the end the highest score wins."
        )

    def narration(self) -> str:
        return wording.spoken(self.model.view, self._names, self.model.new_record)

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
