"""What a game may add to the shared dialogs and panels. The catalog names its subclasses."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtWidgets import QWidget

from felek.core.experiment import Experiment
from felek.core.lineup import Lineup, is_own_name
from felek.core.record import Record
from felek.gui.platform.settings import Settings
from felek.gui.widgets.form import Form
from felek.storage.history import History
from felek.storage.stored_game import StoredGame

if TYPE_CHECKING:
    from felek.gui.game.question import Question


class ChooserPage(Form[QWidget], ABC):
    """A tab of the page on which players and rules are chosen."""

    @abstractmethod
    def show_choice(
        self,
        lineup: Lineup,
        settings: Settings,
        known: Sequence[str],
        achieved: Mapping[str, Sequence[str]],
    ) -> None:
        """`known` names can be suggested, and `achieved` has the names for each achievement."""

    @abstractmethod
    def choice(self) -> tuple[str, Lineup, str | None]:
        """The table, its lineup, and the name of someone who plays alone. May raise `Refusal`."""


def names_to_offer(lineup: Lineup, settings: Settings) -> list[str]:
    """Those who are playing, and then the friends who played last. The first may be nameless."""
    playing = lineup.names or (settings.name.value,)
    first, *others = *playing, *settings.friends.value.split("\n")
    own_names = (name for name in others if name != first and is_own_name(name))
    return [first if is_own_name(first) else "", *dict.fromkeys(own_names)]


class RulesPage(Form[QWidget]):
    """A tab of the rules, named by the window title of its form."""

    def describe(self, rules: Any) -> None:
        """Tell the user's own rules in place of the classic ones."""


class StatisticsPage(Form[QWidget], ABC):
    """A tab of the history, named by the window title of its form."""

    # What is being played just now.
    variant = ""

    @abstractmethod
    def show_statistics(self, history: History, player: str) -> None: ...

    def selected(self) -> StoredGame | None:
        """The game that Replay would open."""
        return None

    def scores_along(self, record: Record[Any]) -> tuple[str, list[int]] | None:
        """For a chart of one game: what a step is called, and the score after each."""
        return None


class LabPage(Form[QWidget], ABC):
    """The choices of a game's experiments in the lab."""

    @abstractmethod
    def titles(self) -> list[str]:
        """One for each experiment."""

    def choose(self, place: int) -> None:
        """Show the choices of the experiment with this place in `titles`."""

    @abstractmethod
    def experiment(self) -> Experiment: ...

    def questions(self, parent: QWidget, settings: Settings, rules: Any) -> list["Question"]:
        """The game's own tabs, for the user's own `rules` if there are any."""
        return []

    def worksheet(self) -> bytes | None:
        """A PDF to hand out."""
        return None


class EditorExits(NamedTuple):
    """Where an editor can send the rules that were made in it. Each takes a table and a lineup."""

    play: Callable[[str, Lineup], None]
    play_together: Callable[[str, Lineup], None]
    study: Callable[[str, Lineup], None]


class OddsPanel(Form[QWidget], ABC):
    """The panel that F9 opens beside the table."""

    @abstractmethod
    def show_odds(self, view: Any, history: History, player: str) -> None: ...
