"""The page on which a picker is spun: a class list, or any other wheel of labels."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from felek.core.game import Move
from felek.core.inspection import ObjectView
from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.classroom.picker import wording
from felek.gui.classroom.picker.clock import milliseconds_to_midnight, today
from felek.gui.classroom.picker.dealer import PickerDealer
from felek.gui.classroom.picker.form import PickerForm
from felek.gui.classroom.picker.odds_panel import PickerOddsPanel
from felek.gui.classroom.picker.roster import pupils_of
from felek.gui.game.context import WindowContext
from felek.gui.game.message import Ending, Message, sentences
from felek.gui.game.page import GamePage
from felek.gui.platform.sound import Sound
from felek.gui.platform.theme import Tone
from felek.gui.wheel import animations
from felek.gui.wheel.geometry import rest_angle
from felek.gui.wheel.grip import Grip
from felek.gui.wheel.wheel_box import ListedWheel, rules_of
from felek.gui.widgets.animation import Animation
from felek.wheel.colours import NAMED, painted
from felek.wheel.inspection import describe_picker
from felek.wheel.lessons import is_blank
from felek.wheel.picker.game import PickerGame
from felek.wheel.picker.moves import MarkAbsent, MarkPresent, Pick, PutBack
from felek.wheel.picker.view import PickerView, what_is_left
from felek.wheel.rules import wheel_name
from felek.wheel.segments import Plain, Segment

_AFTER_THE_RESULT_MS, _FRAME_MS = 30, 16
_QUICKLY_PAINTED = 16
_NOBODY = (Plain(label="–", colour=NAMED["Grey"]),)


class PickerPage(GamePage[PickerGame, PickerView]):
    has_odds = True

    edit_wanted = Signal()

    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        self.form = form = PickerForm(parent)
        super().__init__(form, mode, context)
        self.dealer = dealer = PickerDealer(self.model, context, form.put_back_action.trigger)
        self._keeper = dealer.keeper
        self._grip = Grip(form.wheel, self.animator, self._rest_angle)
        self._grip.thrown.connect(form.spin_action.trigger)
        self._look_ahead = QTimer(self, singleShot=True, interval=_AFTER_THE_RESULT_MS)
        self._look_ahead.timeout.connect(self._prepare_next_spin)
        self._next_frame = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._next_frame.timeout.connect(self._rest_wheel)
        self._midnight = QTimer(self, singleShot=True)
        self._midnight.timeout.connect(self.refresh)
        self.offer(self._spin, form.spin_action, form.spin_button)
        self.offer(self._mark_last_pick, form.absent_action, form.absent_button)
        self.offer(lambda: self._play(PutBack), form.put_back_action, form.put_back_button)
        form.roster.tapped.connect(self._mark)
        form.class_box.chosen.connect(self._choose)
        form.class_box.refused.connect(context.show_notice)
        form.edit_button.clicked.connect(self.edit_wanted)
        form.paste_button.clicked.connect(self._paste)
        form.first_paste_button.clicked.connect(self._paste)
        QShortcut(QKeySequence.StandardKey.Paste, form.root, self._paste)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._follow_other_windows)

    @property
    def title(self) -> str:
        return wheel_name(self.model.view.rules)

    @property
    def draw(self) -> PickerView:
        """What the page shows: the draw as it stands today, or a replay on its own day."""
        if self.model.replay:
            return self.model.view
        return (self._keeper.elsewhere or self.model.view).on(today())

    # Choosing the list

    def open_last_class(self) -> None:
        self._keeper.open(self._keeper.last_class())

    def enter(self, keep_reveal: bool) -> None:
        self._keeper.catch_up()
        super().enter(keep_reveal)
        self._rest_wheel()

    def _choose(self, wheel: ListedWheel) -> None:
        if (rules := rules_of(wheel)).is_picker:
            self._keeper.open(rules)
        else:
            self.context.show_notice(phrase("That wheel keeps score, so it is not a class list."))

    def _paste(self) -> None:
        from felek.gui.classroom.pasting.previews import paste_class_list

        with refusals_to(self.context.show_notice):
            paste_class_list(self.widget.window(), self._keeper.add)

    def _follow_other_windows(self) -> None:
        """Dialogs too: the editor may have changed the list."""
        if self.model.on_screen and self.widget.isActiveWindow() and not self.animating:
            self._keeper.catch_up()
            self.render()

    # Moves

    def _spin(self) -> None:
        self._play(lambda: self.model.live.game.next_spin(today()))

    def _mark_last_pick(self) -> None:
        if (place := self.draw.last_pick) is not None:
            self._mark(place)

    def _mark(self, place: int) -> None:
        roster = self.form.roster
        by_keys, absent = roster.hasFocus(), roster.pupils[place].absent
        if self._takes_moves:
            self._play(lambda: MarkPresent(place) if absent else MarkAbsent(place, today()))
        if by_keys:
            roster.setFocus()

    def _play(self, move: Callable[[], Move]) -> None:
        if self.model.live.stored or not self._keeper.catch_up():
            self.model.play(move())

    @property
    def _takes_moves(self) -> bool:
        return not (self.model.replay or self._keeper.elsewhere or is_blank(self.draw.rules))

    @property
    def _last_move(self) -> Move | None:
        return next(reversed(self.model.shown.record.moves), None)

    # Showing the draw

    def objects(self) -> list[ObjectView]:
        return describe_picker(self.model.shown.game)

    def make_odds_panel(self, parent: QWidget) -> PickerOddsPanel:
        return PickerOddsPanel(parent)

    def focus_target(self) -> QWidget:
        form = self.form
        if is_blank(self.draw.rules):
            return form.first_paste_button
        return form.spin_button if form.spin_action.isEnabled() else self.widget

    def forget_input(self) -> None:
        self._grip.let_go()

    def animation(self, before: PickerView) -> Animation:
        if not isinstance(self._last_move, Pick):
            return iter(())
        # Here, so that it holds at instant speed too: the pointer never lags behind the card.
        self.form.wheel.rest(self._segments(), self.form.wheel.angle, lit=True)
        return self._turn()

    def _turn(self) -> Animation:
        form, sounds = self.form, self.context.sounds
        form.card.show_pick(None)
        form.detail.say(phrase("Spinning…"))
        form.spin_action.setEnabled(False)
        form.absent_action.setEnabled(False)
        yield from animations.turn(form.wheel, sounds, self._rest_angle(), self._grip.speed)

    def outcome_sound(self) -> Sound | None:
        if isinstance(self._last_move, Pick):
            return Sound.WIN if self.draw.rules.remove else Sound.POINT
        return None

    def render(self) -> None:
        form, draw = self.form, self.draw
        can_spin = self._takes_moves and bool(draw.left)
        form.class_box.show_classes(self._keeper.collection, draw.rules)
        self._render_wheel()
        form.card.show_pick(self._last_pick())
        form.say(self._message())
        form.console.setVisible(not self.model.view.over)
        ending = Ending("endings/win", Message(what_is_left(draw), self.title, Tone.GOOD))
        form.show_ending(ending if self.model.view.over else None)
        form.spin_action.setEnabled(can_spin)
        form.spin_button.setVisible(not is_blank(draw.rules))
        form.first_paste_button.setVisible(is_blank(draw.rules))
        self._render_list(draw)
        self._grip.let_go()
        self._grip.free_to_turn = can_spin
        self._wait_for_midnight(draw)

    def _render_wheel(self) -> None:
        """A disc of many names takes longer to paint than a press may wait, so it comes next."""
        wheel, segments = self.form.wheel, self._segments()
        is_slow = len(segments) > _QUICKLY_PAINTED and segments != wheel.dial.segments
        if is_slow and wheel.isVisible():
            self._next_frame.start()
        else:
            self._rest_wheel()

    def _rest_wheel(self) -> None:
        self._next_frame.stop()
        if not self.animating:
            self.form.wheel.rest(self._segments(), self._rest_angle(), lit=True)
            self._look_ahead.start()

    def _render_list(self, draw: PickerView) -> None:
        """A class has its pupils listed, and any other picker its spins."""
        form, is_class = self.form, draw.rules.remove and not is_blank(draw.rules)
        form.roster.setVisible(is_class)
        form.roster.show_pupils(pupils_of(draw) if is_class else [])
        form.counts.say(wording.counts(draw) if is_class else "", Tone.MUTED)
        form.absent_button.setVisible(is_class)
        form.absent_action.setEnabled(is_class and self._takes_moves and draw.last_pick is not None)
        form.log_title.setVisible(not is_class)
        form.log.setVisible(not is_class)
        form.log.show_log([] if is_class else wording.counted(draw.labels), wording.log_row)
        words = phrase("Put everyone back") if draw.rules.remove else phrase("Clear the list")
        form.put_back_action.setText(words)
        form.put_back_action.setEnabled(self._takes_moves and bool(draw.picks))
        form.put_back_button.setText(words)
        form.put_back_button.setVisible(not self.model.view.over)

    def _wait_for_midnight(self, draw: PickerView) -> None:
        """On a board that is left on, the absent are back in the morning."""
        self._midnight.stop()
        if draw.absent and not self.model.replay:
            self._midnight.start(milliseconds_to_midnight())

    def _prepare_next_spin(self) -> None:
        """Paint its disc now, so that the press need not."""
        if self.form.spin_action.isEnabled() and self.model.on_screen and not self.animating:
            self.form.wheel.expect(self._painted(self.draw.left))

    def narration(self) -> str:
        draw, message, move = self.draw, self._message(), self._last_move
        if isinstance(move, MarkAbsent | MarkPresent):
            return sentences(str(pupils_of(draw)[move.place]), message.headline)
        if draw.last_pick is not None:
            progress = message.headline if draw.rules.remove else message.detail
            return sentences(draw.names[draw.last_pick], progress)
        key = phrase("C spins the wheel") if self.form.spin_action.isEnabled() else ""
        return sentences(*dict.fromkeys((self.title, message.headline, message.detail, key)))

    def _message(self) -> Message:
        elsewhere = self._keeper.elsewhere and not self.model.replay
        return wording.open_elsewhere() if elsewhere else wording.progress(self.draw)

    def _painted(self, places: Sequence[int]) -> tuple[Segment, ...]:
        return painted(self.draw.segments, places)

    def _segments(self) -> tuple[Segment, ...]:
        return self._painted(self.draw.on_wheel) or _NOBODY

    def _last_pick(self) -> Segment | None:
        place = self.draw.last_pick
        return None if place is None else self._painted([place])[0]

    def _rest_angle(self) -> float:
        number, spins = self.model.shown.setup.number, len(self.draw.picks)
        return rest_angle(self._segments(), self._last_pick(), number, spins)
