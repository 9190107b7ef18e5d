"""What the controller of every table is made of."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from felek.core.chance import parse_game_number
from felek.core.game import Game, Move, Onlooker, Viewer
from felek.core.inspection import ObjectView
from felek.core.lineup import Lineup
from felek.core.record import Record, Setup
from felek.core.refusal import refusals_to
from felek.gui.game.context import WindowContext
from felek.gui.game.dealer import Dealer
from felek.gui.game.form import GameForm
from felek.gui.game.screen import Screen
from felek.gui.platform.options import Options
from felek.gui.platform.sound import Sound
from felek.gui.widgets.animation import Animation
from felek.storage.keeper import GameKeeper
from felek.storage.stored_game import Aid

GameT = TypeVar("GameT", bound=Game[Any])
ViewT = TypeVar("ViewT")
Command = Callable[[], object]


class GameController(QObject, Generic[GameT, ViewT]):
    """Each game has a subclass, which loads its form and turns signals into moves.

    The rest is shared: `games` keeps and stores the game, `dealer` changes which game that is,
    and `screen` runs the animations and calls `render`.
    """

    def __init__(self, form: GameForm, table: str, context: WindowContext) -> None:
        super().__init__(form.root)
        self.widget, self.table, self.context = form.root, table, context
        self.games: GameKeeper[GameT] = GameKeeper(table, context.history)
        self.screen = Screen(self, form, self.games, context)
        name = context.settings.name
        self.dealer = Dealer(self.games, self.screen, name, self.setup_for, self.opening)
        self.lineup = context.settings.lineup(table)
        # What the Move menu holds.
        self.actions: list[QAction] = []
        form.again_button.clicked.connect(lambda: self.again())
        form.repeat_button.clicked.connect(lambda: self.dealer.restart())
        form.return_button.clicked.connect(lambda: self.go_back())
        name.changed.connect(self.dealer.rename)

    # What each game must supply

    @property
    @abstractmethod
    def title(self) -> str:
        """The name of the game, for the title bar."""

    @abstractmethod
    def setup_for(self, number: int) -> Setup[GameT]:
        """How game `number` begins at this table."""

    @abstractmethod
    def render(self) -> None:
        """Set every widget and action from `view`."""

    @abstractmethod
    def focus_target(self) -> QWidget:
        """The widget with which the next move is made."""

    # What a game may supply

    def opening(self) -> Animation:
        """The animation of a new deal."""
        return iter(())

    def animation(self, before: ViewT) -> Animation:
        """How the screen gets from `before` to the view after the last step."""
        return iter(())

    def outcome_sound(self) -> Sound | None:
        return None

    def forget_input(self) -> None:
        """Drop a move that the user has only half entered."""

    def hide_secrets(self) -> None:
        """Someone else may look at the table next."""

    def parse_number(self, text: str) -> int:
        """The number of a game that this table can deal, or else a `Refusal`."""
        return parse_game_number(text)

    def wished(self, lineup: Lineup, wishes: Mapping[str, Any]) -> Lineup:
        """`lineup` with the changes that the game's command-line options ask for."""
        return lineup

    def grant(self, wishes: Mapping[str, Any]) -> None:
        """Deal a game as these options ask. Like those of the command line, they are not saved."""
        self.lineup = self.wished(self.lineup, wishes)
        self.dealer.new_game()

    @property
    def can_reload(self) -> bool:
        """Whether a player of this game comes from a file, which `reload` reads again."""
        return False

    def reload(self) -> None:
        """The user has edited that file."""

    def objects(self) -> list[ObjectView]:
        """What the Objects panel shows."""
        return []

    def again(self) -> None:
        """The main button of the ending was pressed."""
        if self.games.live.record.setup.sequel(self.games.live.game):
            self.dealer.go_on()
        else:
            self.dealer.new_game()

    def step(self, direction: int) -> None:
        """Undo or redo."""
        self.dealer.go_to(self.games.shown.position + direction)

    def play_on(self) -> None:
        """From the move of the replay that is on screen."""
        self.dealer.continue_from(self.games.shown.record, Aid.REPEAT)

    def forget_history(self) -> None:
        """Drop what was read from the history, which has been cleared."""

    def narration(self) -> str:
        """All that a player who cannot see needs to hear about the table as it stands."""
        return ""

    def confirm(self) -> bool:
        """Enter was pressed: confirm a guess or a card, and say whether there was one."""
        return False

    def extra_keys(self) -> Mapping[int, Command]:
        """Keys that belong to no action of the form."""
        return {}

    # What every game can use

    def open(self, options: Options) -> None:
        """Set the table for the first time, with a stored game that meets the wishes, if any."""
        resumed = False
        with refusals_to(self.context.show_notice):
            resumed = self.games.resume(
                (lambda lineup: self.wished(lineup, options.wishes) == lineup)
                if options.wishes
                else None
            )
        if resumed and not options.number:
            self.lineup = self.games.live.record.setup.lineup
        else:
            self.lineup = self.wished(self.lineup, options.wishes)
            self.dealer.new_game(options.number)

    def go_back(self) -> None:
        """Return to the game that was replaced, and to its players and rules."""
        with refusals_to(self.context.show_notice):
            self.screen.cut_to(self.games.go_back)
        self.lineup = self.games.live.record.setup.lineup

    def continue_stored(self, key: str) -> None:
        with refusals_to(self.context.show_notice):
            self.screen.cut_to(lambda: self.games.continue_stored(key))
        self.lineup = self.games.live.record.setup.lineup

    @property
    def viewer(self) -> Viewer:
        if self.context.settings.reveal.value:
            return Onlooker.REVEAL
        people = self.games.shown.record.setup.people
        return people[0] if len(people) == 1 else Onlooker.SPECTATOR

    @property
    def view(self) -> ViewT:
        view: ViewT = self.games.shown.game.view(self.viewer)
        return view

    def start(self, lineup: Lineup) -> None:
        """Deal a game with this lineup, and later games too."""
        self.lineup = lineup
        self.context.settings.set_lineup(self.table, lineup)
        self.dealer.new_game()

    def continue_file(self, record: Record[Any]) -> None:
        """Rules of the user's own stay on the table for the next games."""
        if record.setup.lineup.rules:
            self.lineup = record.setup.lineup
        self.dealer.continue_from(record, Aid.FILE)

    def play(self, move: Move | None) -> None:
        if move:
            self.screen.advance(lambda: self.games.play(move))

    def offer(
        self, command: Command, action: QAction, button: QAbstractButton | None = None
    ) -> None:
        """Connect a move to its action, and to a button that follows that action.

        During an animation the action only finishes it, unless its form says `actsAtOnce`.
        """
        at_once = action.property("actsAtOnce")
        action.triggered.connect(lambda: (not at_once and self.screen.catch_up()) or command())
        # `GameInput` reads the action's key, and hears it even while the action is disabled.
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.actions.append(action)
        if button:
            button.clicked.connect(action.trigger)
            action.enabledChanged.connect(button.setEnabled)


def key_of(action: QAction) -> int:
    return int(action.shortcut()[0].key())  # type: ignore[index]


AnyController = GameController[Any, Any]
