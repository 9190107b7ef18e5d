"""The page on which a picker is spun."""

from collections import Counter
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QWidget

from felek.core.game import Move
from felek.core.inspection import ObjectView
from felek.core.record import Options, Record
from felek.core.text import phrase
from felek.gui.classroom.picker.draw_keeper import DrawKeeper
from felek.gui.classroom.picker.odds_panel import PickerOddsPanel
from felek.gui.classroom.picker.pick_card import PickCard
from felek.gui.game.context import WindowContext
from felek.gui.game.form import GameForm
from felek.gui.game.message import Ending, Message, sentences
from felek.gui.game.page import GamePage
from felek.gui.platform.launch import Launch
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
from felek.wheel.colours import painted
from felek.wheel.inspection import describe_picker
from felek.wheel.picker.game import PickerGame
from felek.wheel.picker.moves import PutBack
from felek.wheel.picker.view import PickerView, what_is_left
from felek.wheel.rules import WheelRules, wheel_name
from felek.wheel.segments import Segment
from felek.wheel.setup import WheelOptions, wheel_of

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
        self._keeper = DrawKeeper(self.model, context)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._follow_other_windows)
        self.offer(self._spin, form.spin_action, form.spin_button)
        self.offer(lambda: self._play(PutBack), form.put_back_action, form.put_back_button)

    @property
    def title(self) -> str:
        return wheel_name(self.model.view.rules)

    def set_first_game(self, launch: Launch) -> None:
        options = launch.options or self.context.settings.choices.in_use(self.mode)
        assert isinstance(options, WheelOptions)
        if launch.number or not options.rules.remove:
            super().set_first_game(launch)
        elif launch.options:
            self.deal(options)
        else:
            self.open_last_class()

    def open_last_class(self) -> None:
        self._open(self._keeper.last_class())

    def deal(self, options: Options) -> None:
        """A list from a file is kept, and one that has a draw goes on with it."""
        assert isinstance(options, WheelOptions)
        rules = self._bring(options.rules)
        self._open(rules)
        if not rules.remove and self.model.live.position:
            super().deal(WheelOptions(rules=rules))

    def practise_from_file(self, record: Record[PickerGame]) -> None:
        """A saved draw is only shown, if its list has a draw of its own here."""
        rules = self._bring(wheel_of(record))
        if self._keeper.has_draw(rules):
            self._open(rules)
            self.model.open_replay(record)
            words = phrase("“{name}” keeps the draw that it has here. This replay is the file's.")
            self.context.show_notice(words.format(name=wheel_name(rules)))
        else:
            super().practise_from_file(record)
            self.model.forget_replaced()
            self.model.live.save()
            self._open(rules)

    def deal_another(self, number: int | None = None) -> None:
        """A draw begins anew in its own record, so that no stale one is left to go on."""
        if number or self.model.replay or not self.model.view.rules.remove:
            super().deal_another(number)
        elif self.model.view.picks:
            self._play(PutBack)

    def enter(self, keep_reveal: bool) -> None:
        self._keeper.catch_up()
        super().enter(keep_reveal)

    def _bring(self, rules: WheelRules) -> WheelRules:
        rules, remark = self._keeper.collection.bring(rules)
        if remark:
            self.context.show_notice(remark)
        return rules

    def _open(self, rules: WheelRules) -> None:
        self._keeper.open(rules)
        self.refresh()

    def _follow_other_windows(self) -> None:
        """Dialogs too: the editor may have changed the list."""
        if self.model.on_screen and self.widget.isActiveWindow() and not self.animating:
            self._keeper.catch_up()
            self.refresh()

    def _play(self, move: Callable[[], Move]) -> None:
        if not self.model.live.stored and self._keeper.catch_up():
            self.refresh()
        else:
            self.model.play(move())

    def objects(self) -> list[ObjectView]:
        return describe_picker(self.model.shown.game)

    def make_odds_panel(self, parent: QWidget) -> PickerOddsPanel:
        return PickerOddsPanel(parent)

    def focus_target(self) -> QWidget:
        return self.form.spin_button

    def forget_input(self) -> None:
        self._grip.let_go()

    def _spin(self) -> None:
        self._play(lambda: self.model.live.game.next_spin(date.today()))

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
        form.spin_action.setEnabled(in_play and not self._keeper.elsewhere)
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
