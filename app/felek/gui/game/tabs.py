"""What a game may add to the shared dialogs and panels."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from felek.core.category import Category
from felek.core.names import is_own_name
from felek.core.record import Options, Record
from felek.gui.platform.settings import Settings
from felek.gui.widgets.form import Form
from felek.storage.history import History
from felek.storage.stored_game import StoredGame


class People(NamedTuple):
    """What the page of players knows about those who play on this computer."""

    own_name: str
    # The last to play come first.
    friends: Sequence[str]
    known: Sequence[str]
    # Each name, with a kind of computer that it has beaten in a match.
    beaten: Collection[tuple[str, str]]

    def to_offer(self, options: Options) -> list[str]:
        """Names for the seats: the present players, then recent friends. The first may be empty."""
        first, *others = (
            *(options.friends if any(options.friends) else (self.own_name,)),
            *self.friends,
        )
        own_names = (name for name in others if name != first and is_own_name(name))
        return [first if is_own_name(first) else "", *dict.fromkeys(own_names)]


class ChooserTab(Form[QWidget], ABC):
    """A tab of the page on which players and rules are chosen."""

    @abstractmethod
    def show_choice(self, options: Options, people: People, settings: Settings) -> None: ...

    @abstractmethod
    def choice(self) -> tuple[Options, str | None]:
        """The options, and the name of someone who plays alone. May raise `Refusal`."""


class RulesTab(Form[QWidget]):
    """A tab of the rules, named by the window title of its form."""

    def describe(self, options: Options) -> None:
        """Tell the rules of the game that is on the table, where they are not the classic ones."""


class StatisticsTab(Form[QWidget], ABC):
    """A tab of the history, named by the window title of its form."""

    # The category of the game that is on screen, whose figures are shown first.
    category: Category | None = None

    @abstractmethod
    def show_statistics(self, history: History, player: str) -> None: ...

    def selected(self) -> StoredGame | None:
        """The game that Replay would open."""
        return None

    def scores_along(self, record: Record[Any]) -> tuple[str, list[int]] | None:
        """For a chart of one game: what a step is called, and the score after each."""
        return None


class EditorExits(NamedTuple):
    """Where an editor can send the rules that were made in it."""

    play: Callable[[Options], None]
    play_together: Callable[[Options], None]
    study: Callable[[Options], None]


class OddsPanel(Form[QWidget], ABC):
    """The panel that F9 opens beside the table."""

    @abstractmethod
    def show_odds(self, view: Any, history: History, player: str) -> None: ...
