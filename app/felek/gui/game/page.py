"""What the page of every game does: it turns presses into moves, and shows its model."""

from collections.abc import Callable, Mapping
from typing import Any, Generic

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from felek.core.chance import new_game_number, parse_game_number
from felek.core.inspection import ObjectView
from felek.core.record import GameT, Options, Record, Setup
from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.game.confetti import confetti
from felek.gui.game.context import WindowContext
from felek.gui.game.form import GameForm
from felek.gui.game.model import GameModel, ViewT
from felek.gui.game.tabs import OddsPanel
from felek.gui.platform.launch import Launch, Speed
from felek.gui.platform.sound import Sound
from felek.gui.widgets.animation import Animation, Animator
from felek.storage.stored_game import Aid

Command = Callable[[], object]


class GamePage(QObject, Generic[GameT, ViewT]):
    """The controller of one mode. A move is made and stored first, and animated afterwards.

    However the animation ends, `render` then sets every widget from the model's view.

    Here and in the model, to `deal` is to begin a new game, and to `resume` is to go on with a
    stored one.

    Signals:
        changed: The page shows something else, so the menus and panels should follow.
        options_given(options): The user has asked for these players and rules.
    """

    changed = Signal()
    options_given = Signal(object)

    # Whether it can `make_odds_panel`.
    has_odds = False

    def __init__(self, form: GameForm, mode: str, context: WindowContext) -> None:
        super().__init__(form.root)
        self.widget, self.mode, self.context, self._form = form.root, mode, context, form
        settings = context.settings
        self.model: GameModel[GameT, ViewT] = GameModel(mode, context, self)
        # What the Move menu holds.
        self.actions: list[QAction] = []
        self.animator = Animator(settings.speed, self)
        # Confetti has its own clock, so that it never holds up the next move.
        self._celebration = Animator(settings.speed, self)
        self._outcome_due = False

        self.model.about_to_change.connect(self._interrupt)
        self.model.stepped.connect(self._animate_step)
        self.model.jumped.connect(self._show_at_once)
        self.model.dealt.connect(self._animate_deal)
        self.animator.finished.connect(self._arrive)
        self._celebration.finished.connect(form.overlay.show_sprites)
        settings.reveal.changed.connect(self._follow_reveal)
        form.again_button.clicked.connect(lambda: self.deal_next())
        form.repeat_button.clicked.connect(lambda: self.deal_same())
        form.return_button.clicked.connect(lambda: self.undo())

    # What each game must supply. (`abstractmethod` has no effect on a `QObject`.)

    @property
    def title(self) -> str:
        """The name of the game, for the title bar."""
        raise NotImplementedError

    def render(self) -> None:
        """Set every widget and action from the model's view."""
        raise NotImplementedError

    def focus_target(self) -> QWidget:
        """The widget with which the next move is made."""
        raise NotImplementedError

    # What a game may supply

    def opening(self) -> Animation | None:
        """The animation of a new deal."""
        return None

    def animation(self, before: ViewT) -> Animation:
        """How the screen gets from `before` to the view after the last step."""
        return iter(())

    def outcome_sound(self) -> Sound | None:
        return None

    def narration(self) -> str:
        """All that a player who cannot see needs to hear about the table as it stands."""
        return ""

    def explanation(self) -> str:
        """The first paragraph of Help → Rules, for a page that differs from the classic game."""
        return ""

    def objects(self) -> list[ObjectView]:
        """What the Objects panel shows."""
        return []

    def make_odds_panel(self, parent: QWidget) -> OddsPanel:
        raise NotImplementedError

    def forget_input(self) -> None:
        """Drop a move that the user has only half entered."""

    def confirm(self) -> bool:
        """Enter was pressed: confirm a guess or a card, and say whether there was one."""
        return False

    def extra_keys(self) -> Mapping[int, Command]:
        """Keys that belong to no action of the form."""
        return {}

    @property
    def steers_replay(self) -> bool:
        """Whether the page has controls of its own for this replay, in place of the replay bar."""
        return False

    def parse_number(self, text: str) -> int:
        """The number of a game that this page can deal, or else a `Refusal`."""
        return parse_game_number(text)

    def setup_for(self, options: Options, number: int | None) -> Setup[GameT]:
        return options.deal(number or new_game_number())

    @property
    def can_reload(self) -> bool:
        """Whether a player of this game comes from a file, which `reload` reads again."""
        return False

    def reload(self) -> None:
        """Read the players' files again, since the user has edited one."""

    # Choosing the game

    @property
    def numbered_title(self) -> str:
        number = self.model.shown.setup.number
        return phrase("{game}, game {number}").format(game=self.title, number=number)

    def set_first_game(self, launch: Launch) -> None:
        """Resume the stored game that the command line describes, or else deal one."""
        options = launch.options and self._with_known_names(launch.options)
        if options:
            self.options_given.emit(options)
        resumed = False
        with refusals_to(self.context.show_notice):
            resumed = self.model.resume_latest(options) if options else self.model.resume_waiting()
        if launch.number or not resumed:
            self._deal_game(
                options or self.context.settings.choices.in_use(self.mode), launch.number
            )

    def resume_own(self, options: Options) -> bool:
        """Go on with the person's unfinished game that has these options, if they have one."""
        model = self.model
        is_theirs = self.context.person.is_offered(model.live.setup)
        if is_theirs and model.options == options and model.live.is_unfinished:
            model.close_replay()
            return True
        game = self.context.person.waiting(self.mode, options)
        if game and not self.context.history.is_elsewhere(game):
            with refusals_to(self.context.show_notice):
                model.resume(game.key)
                return True
        return False

    def seat_person(self) -> None:
        """Give whoever is playing their own game: the one that waits for them, or a new one."""
        model, person = self.model, self.context.person
        if person.is_offered(setup := model.live.setup):
            return
        if model.on_screen and not model.live.is_begun:
            # No move has been made, so the new person can keep the deal that is on screen.
            model.deal_quietly(setup.naming(person.name), model.live.practice)
            return
        model.vacate()
        with refusals_to(self.context.show_notice):
            if model.resume_waiting():
                return
        model.deal_quietly(self.setup_for(setup.options, None).naming(person.name))

    def deal_and_remember(self, options: Options) -> None:
        """Deal a game with these options, and remember them for the next run."""
        options = self._with_known_names(options)
        self.context.settings.choices.remember(options)
        self.deal(options)

    def deal(self, options: Options) -> None:
        """Deal a game with these options, which hold for this run only."""
        self.options_given.emit(options)
        self._deal_game(options)

    def deal_another(self, number: int | None = None) -> None:
        """Deal a game with the options of the one on the table."""
        self._deal_game(self.model.options, number)

    def deal_same(self) -> None:
        """Begin this game again with the same luck, which makes it practice."""
        self.model.deal(self.model.shown.setup.naming(self._name), Aid.REPEAT)

    def deal_next(self) -> None:
        """Deal what follows a finished game: the next one of its match, or else another."""
        if self.model.has_sequel:
            self.model.deal_sequel()
        else:
            self.deal_another()

    def undo(self) -> None:
        with refusals_to(self.context.show_notice):
            if self.model.can_resume_replaced:
                self.model.resume_replaced()
            else:
                self.step(-1)

    def step(self, direction: int) -> None:
        self.model.go_to(self.model.shown.position + direction)

    def practise_from_replay(self) -> None:
        """Play on, as practice, from the move at which the replay stands."""
        self.model.practise_from(self.context.person.taking_up(self.model.shown.record), Aid.REPEAT)

    def practise_from_file(self, record: Record[GameT]) -> None:
        self.model.practise_from(record, Aid.FILE)

    def forget_history(self) -> None:
        """The history has been cleared. If the game on the table went with it, it begins anew."""
        model, options = self.model, self.model.options
        model.forget_replaced()
        if (
            (game := model.live.stored)
            and not game.ending
            and not self.context.history.find(game.key)
        ):
            model.vacate()
            self.deal(options)

    def _deal_game(self, options: Options, number: int | None = None) -> None:
        with refusals_to(self.context.show_notice):
            setup = self.setup_for(options, number).naming(self._name)
            self.model.deal(setup, Aid.NUMBER if number else None)

    def _with_known_names(self, options: Options) -> Options:
        return options.renaming_people(self.context.as_known) if options.friends else options

    @property
    def _name(self) -> str:
        return self.context.settings.name.value

    # Input

    def offer(
        self, command: Command, action: QAction, button: QAbstractButton | None = None
    ) -> None:
        """Connect a move to its action, and to a button that follows that action.

        During an animation the action only finishes it, unless it has the dynamic property
        `actsAtOnce`, which is set in Designer.
        """

        def act() -> None:
            if action.property("actsAtOnce") or not self.catch_up():
                command()

        action.triggered.connect(act)
        # `GameInput` reads the action's key, and hears it even while the action is disabled.
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.actions.append(action)
        if button:
            button.clicked.connect(action.trigger)
            action.enabledChanged.connect(button.setEnabled)

    # Keeping the screen equal to the game

    @property
    def animating(self) -> bool:
        return self.animator.running

    def catch_up(self) -> bool:
        """Finish the animation of the last move, and say whether there was one."""
        behind = self.animating
        self.animator.finish()
        return behind

    def refresh(self) -> None:
        """Make the screen equal the game, at once."""
        if self.catch_up():
            return
        self._celebration.finish()
        self._form.overlay.show_sprites()
        self._form.show_practice_and_buttons(self.model)
        self.render()
        self.changed.emit()
        # Lay out now. A changed `QGraphicsScene` would else paint the window twice: once with
        # the old layout, and once with the new.
        for pending in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateLater):
            QCoreApplication.sendPostedEvents(None, pending)

    def enter(self, keep_reveal: bool) -> None:
        """The page has come on screen."""
        self.model.come_on_screen(keep_reveal)
        # `refresh` would cut off the animation of a game that has just been dealt.
        if self.animating and not self.context.settings.reveal.value:
            self.changed.emit()
        else:
            self.refresh()
        self.take_focus()
        self.narrate()

    def leave(self) -> None:
        """Another page is about to take this one's place."""
        self.model.on_screen = False
        self._interrupt()

    def take_focus(self) -> None:
        if self._form.again_button.isVisibleTo(self.widget):
            self._focus(self._form.again_button)
        else:
            self._focus(self.widget if self.model.replay else self.focus_target())

    def narrate(self) -> None:
        if self.model.on_screen:
            self._form.speaker.say(f"{self.narration()} {self._form.practice_win}".strip())

    def _follow_reveal(self) -> None:
        """Redraw even a page that is off screen, so that its widgets keep no revealed card."""
        self.model.note_reveal()
        self.refresh()
        self.take_focus()
        self.narrate()

    def _interrupt(self) -> None:
        self._outcome_due = False
        self.animator.finish()
        self._celebration.finish()

    def _show_at_once(self) -> None:
        self.forget_input()
        self.refresh()
        self.take_focus()
        self.narrate()

    def _animate_deal(self) -> None:
        self._show_at_once()
        if self.context.settings.speed.value is not Speed.INSTANT and (opening := self.opening()):
            self.animator.run(opening)

    def _animate_step(self, before: ViewT) -> None:
        self.forget_input()
        self._outcome_due = True
        self._focus(self.widget)
        self.animator.run(self.animation(before))
        if self.animating:
            self.changed.emit()

    def _arrive(self) -> None:
        self.refresh()
        self.take_focus()
        if self._outcome_due:
            self._outcome_due = False
            self.narrate()
            if sound := self.outcome_sound():
                self.context.sounds.play(sound)
            if sound is Sound.WIN:
                self._celebration.run(confetti(self._form.overlay, self._form.arena))

    def _focus(self, widget: QWidget) -> None:
        if self.model.on_screen:
            widget.setFocus()


def key_of(action: QAction) -> int:
    return int(action.shortcut()[0].key())  # type: ignore[index]


AnyPage = GamePage[Any, Any]
