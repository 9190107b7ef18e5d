"""What the controllers of all three games have in common."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from felek.core.chance import new_game_number
from felek.core.game import Game, Move
from felek.core.match import Match
from felek.core.record import Record, Setup
from felek.gui.animation import Animator, Script
from felek.gui.confetti import confetti
from felek.gui.options import Options
from felek.gui.page_form import PageForm
from felek.gui.services import Services
from felek.gui.sound import Sound
from felek.gui.table_games import TableGames
from felek.gui.widgets.overlay import Overlay
from felek.storage.entry import Aid, GameKind

GameT = TypeVar("GameT", bound=Game[Any])
ViewT = TypeVar("ViewT")
Command = Callable[[], None]


class GamePage(QObject, Generic[GameT, ViewT]):
    """Turns input into moves of a match, and keeps a form showing that match.

    A move is made and stored first, and animated afterwards. However the animation ends,
    `_render` then draws the whole page from the game's view.
    """

    changed = Signal()

    kind: ClassVar[GameKind]

    def __init__(self, form: PageForm, services: Services) -> None:
        super().__init__(form.root)
        self.widget = form.root
        self.games: TableGames[GameT] = TableGames(self.kind, services)
        self._page_form = form
        self._settings = settings = services.settings
        self._sounds = services.sounds
        self._overlay = Overlay(form.root)
        self._animator = Animator(settings.speed, self)
        self._animator.finished.connect(self._arrive)
        # Confetti has its own clock, so that it never holds up the next move.
        self._celebration = Animator(settings.speed, self)
        self._celebration.finished.connect(self._overlay.show_sprites)
        self._outcome_due = False
        self._on_screen = False
        form.again_button.clicked.connect(lambda: self.new_game())
        form.repeat_button.clicked.connect(self.restart)
        settings.name.changed.connect(self._rename)

    # What each game supplies

    @property
    @abstractmethod
    def title(self) -> str:
        """The name of the game."""

    @property
    @abstractmethod
    def view(self) -> ViewT: ...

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
    def _animation(self, before: ViewT) -> Script:
        """How the screen gets from `before` to the view after the last move."""

    @abstractmethod
    def _focus_in_play(self) -> QWidget: ...

    @abstractmethod
    def _outcome_sound(self) -> Sound | None: ...

    def _resume(self, options: Options) -> bool:
        return self.games.resume(lambda variant: True)

    def _forget_input(self) -> None:
        """Drop a move that the user has only half entered."""

    def _opening(self) -> Script:
        return iter(())

    # Which game is on the table

    @property
    def match(self) -> Match[GameT]:
        return self.games.shown

    @property
    def replaying(self) -> bool:
        return self.games.replay is not None

    @property
    def practice(self) -> Aid | None:
        return None if self.replaying else self.games.live.practice

    def open(self, options: Options, resume: bool) -> None:
        """Set the table for the first time. A resumed game is drawn by `enter`."""
        if not (resume and self._resume(options)):
            self.new_game(options.number)

    def new_game(self, number: int | None = None) -> None:
        setup = self._setup(number or new_game_number())
        self._deal(setup, Aid.NUMBER if number else None)

    def restart(self) -> None:
        self._deal(self.match.record.setup, Aid.REPEAT)

    def _deal(self, setup: Setup[GameT], practice: Aid | None) -> None:
        self.continue_from(Record(setup.naming(self._settings.name.value)), practice)
        self._animator.run(self._opening())

    def continue_from(self, record: Record[GameT], practice: Aid | None) -> None:
        self._cut_to(lambda: self.games.begin(record, practice))

    def show_replay(self, replay: Match[GameT] | None) -> None:
        """Cover the game with a replay, or with None uncover it again."""
        self._cut_to(lambda: setattr(self.games, "replay", replay))

    def go_to(self, position: int) -> None:
        """Undo, redo, or step through a replay."""
        match = self.match
        if position == match.position + 1 <= match.length:
            self._advance(lambda: match.go_to(position))
        elif position != match.position and 0 <= position <= match.length:
            self._cut_to(lambda: match.go_to(position))

    def _rename(self) -> None:
        self.finish_animation()
        self.games.live.rename(self._settings.name.value)
        self.refresh()

    # Moves

    @property
    def animating(self) -> bool:
        return self._animator.running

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

    def _play(self, move: Move, before: ViewT | None = None) -> None:
        self._advance(lambda: self.games.live.play(move), before)

    def _advance(self, change: Command, before: ViewT | None = None) -> None:
        """Take the game one move on, and animate that."""
        self._interrupt()
        before = before or self.view
        change()
        self._forget_input()
        self._outcome_due = True
        self._focus(self.widget)
        self._animator.run(self._animation(before))
        if self.animating:
            self.changed.emit()

    def _cut_to(self, change: Command) -> None:
        """Change the game in any other way, and show the result at once."""
        self._interrupt()
        change()
        self._forget_input()
        self.refresh()
        self.take_focus()

    # Keeping the screen equal to the game

    def enter(self) -> None:
        """The page has come on screen."""
        self._on_screen = True
        # A table that has just been set is still dealing.
        if self.animating and not self._settings.reveal.value:
            self.changed.emit()
        else:
            self.refresh()
        self.take_focus()

    def leave(self) -> None:
        """Another page is about to take this one's place."""
        self._on_screen = False
        self._interrupt()

    def _interrupt(self) -> None:
        self._outcome_due = False
        self.finish_animation()

    def finish_animation(self) -> None:
        self._animator.finish()
        self._celebration.finish()

    def refresh(self) -> None:
        """Make the screen equal the game, at once."""
        self.finish_animation()
        self._overlay.show_sprites()
        if self._on_screen:
            self.games.note_shown(self._settings.reveal.value)
        self._page_form.show_standing(self.match.record.setup.number, self.practice, self.replaying)
        self._render()
        self.changed.emit()

    @property
    def _new_record(self) -> int | None:
        return None if self.replaying else self.games.live.new_record

    def _arrive(self) -> None:
        self.refresh()
        self.take_focus()
        if self._outcome_due:
            self._outcome_due = False
            self._page_form.announce()
            if sound := self._outcome_sound():
                self._sounds.play(sound)
            if sound is Sound.WIN:
                self._celebration.run(confetti(self._overlay, self._page_form.arena))

    def take_focus(self) -> None:
        if self.replaying:
            self._focus(self.widget)
        else:
            over = self.match.game.over
            self._focus(self._page_form.again_button if over else self._focus_in_play())

    def _focus(self, widget: QWidget) -> None:
        if self._on_screen:
            widget.setFocus()
