"""The page on which a picker is spun."""

from collections import Counter
from contextlib import suppress

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.core.inspection import ObjectView
from felek.core.record import Options, Record
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.gui.classroom.picker.odds_panel import PickerOddsPanel
from felek.gui.classroom.picker.pick_card import PickCard
from felek.gui.game.context import WindowContext
from felek.gui.game.form import GameForm
from felek.gui.game.message import Ending, Message, sentences
from felek.gui.game.page import GamePage
from felek.gui.platform.sound import Sound
from felek.gui.platform.theme import Tone
from felek.gui.wheel import animations
from felek.gui.wheel.geometry import rest_angle
from felek.gui.wheel.grip import Grip
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.animation import Animation
from felek.gui.widgets.backdrop import Stage
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.row_list import ListRow, RowList
from felek.storage.stored_game import StoredGame
from felek.wheel.colours import painted
from felek.wheel.inspection import describe_picker
from felek.wheel.picker.game import PickerGame, PickerView, PutBack, picks_of, what_is_left
from felek.wheel.rules import wheel_name
from felek.wheel.segments import Segment
from felek.wheel.setup import WheelOptions

_AFTER_THE_RESULT_MS = 30


class PickerForm(GameForm):
    file = "classroom/picker/picker_page"
    promoted = (Stage,)

    wheel: WheelGraphicsView
    card: PickCard
    console: QWidget
    log: RowList
    spin_button: GameButton
    put_back_button: GameButton
    spin_action: QAction
    put_back_action: QAction


class PickerPage(GamePage[PickerGame, PickerView]):
    has_odds = True

    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        self.form = form = PickerForm(parent)
        super().__init__(form, mode, context)
        self._grip = Grip(form.wheel, self.animator, self._rest_angle)
        self._grip.thrown.connect(form.spin_action.trigger)
        self._look_ahead = QTimer(self, singleShot=True, interval=_AFTER_THE_RESULT_MS)
        self._look_ahead.timeout.connect(self._prepare_next_spin)
        self.offer(self._spin, form.spin_action, form.spin_button)
        self.offer(lambda: self.model.play(PutBack()), form.put_back_action, form.put_back_button)

    @property
    def title(self) -> str:
        return wheel_name(self.model.view.rules)

    def deal(self, options: Options) -> None:
        """The latest draw on this wheel goes on, also after other classes have had theirs."""
        assert isinstance(options, WheelOptions)
        latest = self._latest_draw(options) if options.rules.remove else None
        if latest and latest.can_continue:
            with suppress(Refusal):  # Another window has it.
                self._go_on(latest, options)
                return
        super().deal(options)

    def _latest_draw(self, options: WheelOptions) -> StoredGame | None:
        """On this list, or on one of its name that has been edited into it."""
        for stored in self.context.history.by_rules_name(self.mode, options.rules.name):
            with suppress(Refusal):  # It is damaged.
                draw = stored.read_record()
                same_list = draw.setup.options == options
                if same_list or picks_of(draw.replay().view().labels, options.rules):
                    return stored
        return None

    def _go_on(self, stored: StoredGame, options: WheelOptions) -> None:
        """Whoever has come up stays out, even if the list has been edited since."""
        self.model.resume(stored.key)
        if self.model.options != options:
            picks = picks_of(self.model.view.labels, options.rules)
            self.model.replace_record(Record(options.deal(self.model.live.setup.number), picks))

    def deal_another(self, number: int | None = None) -> None:
        """A draw under way begins anew in its own record, so that no stale one is left to go on."""
        view = self.model.view
        if not number and self.model.in_play and view.rules.remove and view.picks:
            self.model.play(PutBack())
        else:
            super().deal_another(number)

    def objects(self) -> list[ObjectView]:
        return describe_picker(self.model.shown.game)

    def make_odds_panel(self, parent: QWidget) -> PickerOddsPanel:
        return PickerOddsPanel(parent)

    def focus_target(self) -> QWidget:
        return self.form.spin_button

    def forget_input(self) -> None:
        self._grip.let_go()

    def _spin(self) -> None:
        self.model.play(self.model.shown.game.next_spin())

    def animation(self, before: PickerView) -> Animation:
        form = self.form
        if self.model.view.picks:
            form.card.show_pick(None)
            form.detail.say(phrase("Spinning…"))
            form.spin_action.setEnabled(False)
            form.wheel.rest(self._segments(), form.wheel.angle, lit=True)
            sounds, flick = self.context.sounds, self._grip.speed
            yield from animations.turn(form.wheel, sounds, self._rest_angle(), flick)

    def outcome_sound(self) -> Sound | None:
        view = self.model.view
        return (Sound.WIN if view.rules.remove else Sound.POINT) if view.picks else None

    def render(self) -> None:
        form, view, in_play = self.form, self.model.view, self.model.in_play
        form.wheel.rest(self._segments(), self._rest_angle(), lit=True)
        form.card.show_pick(self._last_pick())
        form.say(Message(self.title, _progress(view), Tone.ACCENT))
        form.log.show_log(_counted(view.labels), _log_row)
        form.console.setVisible(not view.over)
        ending = Ending("endings/win", Message(what_is_left(view), self.title, Tone.GOOD))
        form.show_ending(ending if view.over else None)
        form.spin_action.setEnabled(in_play)
        form.put_back_action.setEnabled(in_play and bool(view.picks))
        form.put_back_button.setVisible(not view.over)
        words = phrase("Put everyone back") if view.rules.remove else phrase("Clear the list")
        form.put_back_action.setText(words)
        form.put_back_button.setText(words)
        self._grip.let_go()
        self._grip.free_to_turn = in_play
        self._look_ahead.start()

    def _prepare_next_spin(self) -> None:
        """A disc of a hundred names takes longer to paint than a press may wait."""
        view = self.model.view
        if self.model.in_play and self.model.on_screen and not self.animating:
            self.form.wheel.expect(painted(view.rules.segments, view.left))

    def narration(self) -> str:
        view = self.model.view
        if not view.picks:
            return sentences(self.title, _progress(view), phrase("C spins the wheel"))
        return sentences(view.labels[-1], _progress(view))

    def _segments(self) -> tuple[Segment, ...]:
        view = self.model.view
        return painted(view.rules.segments, view.on_wheel)

    def _last_pick(self) -> Segment | None:
        view = self.model.view
        return next(iter(painted(view.rules.segments, view.picks[-1:])), None)

    def _rest_angle(self) -> float:
        number, spins = self.model.shown.setup.number, len(self.model.view.picks)
        return rest_angle(self._segments(), self._last_pick(), number, spins)


def _progress(view: PickerView) -> str:
    if view.rules.remove:
        return what_is_left(view)
    if not view.picks:
        return phrase("Tap the wheel or flick it.")
    return phrase("%n spin(s) so far", "", len(view.picks))


def _counted(labels: list[str]) -> list[tuple[str, int]]:
    """Each label, and how often it had come up by then."""
    seen, counted = Counter[str](), []
    for label in labels:
        seen[label] += 1
        counted.append((label, seen[label]))
    return counted


def _log_row(entry: tuple[str, int]) -> ListRow:
    label, times = entry
    return ListRow(label, phrase("%n time(s)", "", times) if times > 1 else "", Tone.MUTED)
