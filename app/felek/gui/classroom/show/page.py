"""The page on which a show is played."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from felek.core.inspection import ObjectView
from felek.core.text import phrase
from felek.gui.classroom.show import show_wording
from felek.gui.classroom.show.form import ShowForm
from felek.gui.game.context import WindowContext
from felek.gui.game.page import Command, GamePage
from felek.gui.platform.sound import Sound
from felek.gui.platform.theme import Tone
from felek.gui.wheel import animations, wording
from felek.gui.wheel.geometry import rest_angle_of
from felek.gui.wheel.grip import Grip
from felek.gui.wheel.guess_pad import GuessPad
from felek.gui.widgets.animation import Animation
from felek.wheel.inspection import describe_wheel
from felek.wheel.report import show_title
from felek.wheel.setup import wheel_of
from felek.wheel.show.game import Judge, ShowAnswer, ShowGame, ShowView
from felek.wheel.show.setup import team_colours, team_names


class ShowPage(GamePage[ShowGame, ShowView]):
    """Each button has a place of its own, so that clicking on never shows or judges an answer."""

    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        self.form = form = ShowForm(parent)
        super().__init__(form, mode, context)
        self._grip = Grip(form.wheel, self.animator, self._rest_angle)
        self._grip.thrown.connect(form.spin_action.trigger)
        play = self.model.play
        self.offer(self._spin, form.spin_action, form.spin_button)
        self.offer(lambda: play(ShowAnswer()), form.answer_action, form.answer_button)
        self.offer(lambda: play(Judge(right=True)), form.right_action, form.right_button)
        self.offer(lambda: play(Judge(right=False)), form.wrong_action, form.wrong_button)
        self._pad = GuessPad(self, form)

    @property
    def title(self) -> str:
        return show_title(wheel_of(self.model.shown.record).name)

    def extra_keys(self) -> Mapping[int, Command]:
        return self._pad.keys()

    def confirm(self) -> bool:
        return self._pad.confirm()

    def objects(self) -> list[ObjectView]:
        return describe_wheel(self.model.shown.game, self.model.viewer)

    def explanation(self) -> str:
        return phrase(
            "This is a class show. Each team spins once a round. Nobody stops, and nobody is out "
            "at 0. After the last round the highest score wins."
        )

    def narration(self) -> str:
        return show_wording.spoken(self.model.view, self._names)

    def focus_target(self) -> QWidget:
        # No button that judges has the focus, or one Enter too many would press it.
        return self.widget if self.model.view.open_spin else self.form.spin_button

    def forget_input(self) -> None:
        self._pad.clear()
        self._grip.let_go()

    def animation(self, before: ShowView) -> Animation:
        form, view, names, sounds = self.form, self.model.view, self._names, self.context.sounds
        if before.waits_for_guess:
            yield from self._pad.turn_up_the_draw()
        elif not before.open_spin:
            form.arrange_for(over=False, guessing=False, has_questions=_has_questions(view))
            form.card.show_card(show_wording.turn_card(before.turn, names, "{name}"))
            yield from animations.spin(form, sounds, self._rest_angle(), self._grip.speed)
        if len(view.results) > len(before.results):
            if view.question:
                form.card.show_card(show_wording.card(view, names))
                self._enable_host(view)
            yield from animations.score(form, view, show_wording.result(view, names))
            if view.over:
                yield from animations.before_the_podium()

    def outcome_sound(self) -> Sound | None:
        view = self.model.view
        if view.open_spin:
            return Sound.FLIP if view.question and view.question.answer else Sound.POINT
        last = view.results[-1]
        if view.winners or last.change > 0:
            return Sound.WIN
        return Sound.LOSS if last.change or last.guess or view.question else None

    def render(self) -> None:
        form, view, names = self.form, self.model.view, self._names
        guessed = not view.open_spin and any(last.guess for last in view.results[-1:])
        form.arrange_for(view.over, view.waits_for_guess or guessed, _has_questions(view))
        form.wheel.rest(view.rules.segments, self._rest_angle(), lit=True)
        form.wheel.setAccessibleDescription(view.last_segment.name if view.last_segment else "")
        has_news = view.results and not view.open_spin
        form.banner.announce(show_wording.result(view, names) if has_news else None)
        form.board.names, form.board.colours = names, team_colours(names)
        form.board.show_view(view)
        form.say(show_wording.message(view, names))
        form.round_label.say(show_wording.round_of(view), Tone.ACCENT)
        form.card.show_card(show_wording.card(view, names))
        form.spin_action.setEnabled(view.can_spin and not self.model.replay)
        self._grip.let_go()
        self._grip.free_to_turn = form.spin_action.isEnabled()
        self._enable_host(view)
        self._pad.render()
        self._render_ending(view)

    def _enable_host(self, view: ShowView) -> None:
        form, judging = self.form, view.waits_for_judgement and not self.model.replay
        is_hidden = view.question is not None and view.question.answer is None
        form.answer_action.setEnabled(judging and is_hidden)
        form.right_action.setEnabled(judging)
        form.wrong_action.setEnabled(judging)

    def _render_ending(self, view: ShowView) -> None:
        form, names = self.form, self._names
        form.show_ending(wording.ending_of_several(view, names) if view.over else None)
        form.podium.show_standings(names, view.scores, team_colours(names))
        form.missed_title.say(show_wording.missed_title(view), Tone.ACCENT)
        form.missed.show_questions(view.missed if view.over else (), view.unasked)

    @property
    def _names(self) -> list[str]:
        return team_names(self.model.shown.setup.seats)

    def _spin(self) -> None:
        self.model.play(self.model.shown.game.next_turn())

    def _rest_angle(self) -> float:
        return rest_angle_of(self.model.view, self.model.shown.setup.number)


def _has_questions(view: ShowView) -> bool:
    return bool(view.asked or view.questions_left)
