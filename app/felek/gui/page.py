"""What the controllers of all three games have in common."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from felek.core.chance import new_game_number
from felek.core.game import Game, Move
from felek.core.match import Match
from felek.core.record import Record, Setup
from felek.core.text import phrase
from felek.gui.animation import Animator, Script
from felek.gui.confetti import confetti
from felek.gui.form import Form
from felek.gui.message import Ending, Message, announce
from felek.gui.settings import Settings
from felek.gui.sound import Sound, Sounds
from felek.gui.theme import Tone
from felek.gui.widgets.button import TableButton
from felek.gui.widgets.entry_list import EntryList
from felek.gui.widgets.label import FitLabel, Picture
from felek.gui.widgets.overlay import Overlay

GameT = TypeVar("GameT", bound=Game[Any])
Command = Callable[[], None]


class PageForm(Form[QWidget]):
    """The widgets that every game's form has."""

    arena: QWidget
    headline: FitLabel
    detail: FitLabel
    number: FitLabel
    log: EntryList
    ending: QWidget
    ending_picture: Picture
    ending_headline: FitLabel
    ending_detail: FitLabel
    again_button: TableButton
    repeat_button: TableButton

    def say(self, message: Message) -> None:
        self.headline.say(message.headline, message.tone)
        self.detail.say(message.detail)

    def show_ending(self, ending: Ending | None) -> None:
        self.ending.setVisible(ending is not None)
        message = ending.message if ending else Message("")
        self.ending_headline.say(message.headline, message.tone)
        self.ending_detail.say(message.detail)
        if ending:
            self.ending_picture.show_art(ending.art)


class GamePage(QObject, Generic[GameT]):
    """Turns input into moves of a match, and keeps a form showing that match.

    A move is made first and animated afterwards. However the animation ends, `_render`
    then draws the whole page from the game's view.
    """

    settled = Signal()

    match: Match[GameT]

    def __init__(self, form: PageForm, settings: Settings, sounds: Sounds) -> None:
        super().__init__(form.root)
        self.widget = form.root
        self._page_form = form
        self._settings = settings
        self._sounds = sounds
        self._overlay = Overlay(form.root)
        self._animator = Animator(settings.speed, self)
        self._animator.finished.connect(self._arrive)
        # Confetti has its own clock, so that it never holds up the next move.
        self._celebration = Animator(settings.speed, self)
        self._celebration.finished.connect(self._overlay.show_sprites)
        self._outcome_due = False
        form.again_button.clicked.connect(lambda: self.new_game())
        form.repeat_button.clicked.connect(self.restart)
        settings.name.changed.connect(self._rename)

    @property
    @abstractmethod
    def title(self) -> str:
        """The name of the game."""

    @property
    @abstractmethod
    def move_actions(self) -> Sequence[QAction]:
        """What the Move menu holds for this game."""

    @abstractmethod
    def move_keys(self) -> Mapping[int, Command]:
        """The keys that make a move. During an animation they only finish it."""

    def other_keys(self) -> Mapping[int, Command]:
        """The page's keys that act even during an animation."""
        return {}

    def confirm(self) -> bool:
        """Enter was pressed: confirm a guess or a card, if there is one."""
        return False

    @abstractmethod
    def _setup(self, number: int) -> Setup[GameT]: ...

    @abstractmethod
    def _render(self) -> None:
        """Set every widget and action from the game's view."""

    @abstractmethod
    def _focus_in_play(self) -> QWidget: ...

    @abstractmethod
    def _outcome_sound(self) -> Sound | None: ...

    def _forget_input(self) -> None:
        """Drop a move that the user has only half entered."""

    def _opening(self) -> Script:
        return iter(())

    @property
    def animating(self) -> bool:
        return self._animator.running

    def new_game(self, number: int | None = None) -> None:
        self._begin(self._setup(number or new_game_number()))

    def restart(self) -> None:
        self._begin(self.match.record.setup)

    def _begin(self, setup: Setup[GameT]) -> None:
        self._outcome_due = False
        self.finish_animation()
        self.match = Match(Record(setup))
        self.match.rename(self._settings.name.value)
        self._forget_input()
        self.refresh()
        self._animator.run(self._opening())

    def _rename(self) -> None:
        self.match.rename(self._settings.name.value)
        self.refresh()

    def enter(self) -> None:
        """The page has come on screen."""
        self.settled.emit()
        self.take_focus()

    def leave(self) -> None:
        """Another page is about to take this one's place."""
        self._outcome_due = False
        self.finish_animation()

    def finish_animation(self) -> None:
        self._animator.finish()
        self._celebration.finish()

    def refresh(self) -> None:
        """Make the screen equal the game, at once."""
        self.finish_animation()
        self._overlay.show_sprites()
        number = phrase("Game {number}").format(number=self.match.record.setup.number)
        self._page_form.number.say(number, Tone.MUTED)
        self._render()
        self.settled.emit()

    def catch_up(self) -> bool:
        """Finish the animation of the last move, and say whether there was one."""
        behind = self.animating
        self._animator.finish()
        return behind

    def attempt(self, move: Command) -> None:
        """Make a move that the user asked for, unless the screen was still behind."""
        if not self.catch_up():
            move()

    def _offer(self, move: Command, action: QAction, button: QAbstractButton | None = None) -> None:
        """Connect a move to its menu entry, and to the button that follows that entry."""
        action.triggered.connect(lambda: self.attempt(move))
        # The menu only shows the key: `TableInput` hears it, even while the action is disabled.
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        if button:
            button.clicked.connect(action.trigger)
            action.enabledChanged.connect(button.setEnabled)

    def _play(self, move: Move, animation: Callable[[], Script]) -> None:
        self._celebration.finish()
        self.match.play(move)
        self._forget_input()
        self._outcome_due = True
        self.widget.setFocus()
        self._animator.run(animation())

    def _arrive(self) -> None:
        self.refresh()
        self.take_focus()
        if self._outcome_due:
            self._outcome_due = False
            self._announce()
            if sound := self._outcome_sound():
                self._sounds.play(sound)
            if sound is Sound.WIN:
                self._celebration.run(confetti(self._overlay, self._page_form.arena))

    def take_focus(self) -> None:
        if self.widget.isVisibleTo(self.widget.window()):
            over = self.match.game.over
            (self._page_form.again_button if over else self._focus_in_play()).setFocus()

    def _announce(self) -> None:
        form = self._page_form
        labels = (form.headline, form.detail, form.ending_headline, form.ending_detail)
        words = "\n".join(label.text() for label in labels if label.isVisibleTo(self.widget))
        announce(self.widget, words)
