"""What a game says about itself in words and figures, for a terminal or a spreadsheet."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from felek.core.category import Category
from felek.core.grid import Grid
from felek.core.numerals import percent
from felek.core.record import Options, Record
from felek.core.refusal import Refusal
from felek.core.text import phrase


class Report(NamedTuple):
    """`parts` are lines and grids for a reader. `data` is for programs, in no language."""

    parts: Sequence[str | Grid]
    data: Mapping[str, object]

    def then(self, more: "Report") -> "Report":
        return Report([*self.parts, "", *more.parts], {**self.data, **more.data})


class Reporter(ABC):
    """Each game has a subclass, through which the commands and the history speak of it."""

    def category(self, options: Options) -> Category:
        """Which games share their statistics with those that these options deal."""
        return Category.of(options.seats)

    @abstractmethod
    def title(self, category: Category | None = None) -> str:
        """What to call the game, or those of its games that are of one category."""

    def match_title(self, category: Category) -> str:
        """What to call a whole match of such games."""
        return self.title(category)

    def keywords(self, category: Category) -> str:
        """The category for programs that read the history's CSV, in no language."""
        return ""

    @abstractmethod
    def show(self, record: Record[Any]) -> Report:
        """The game move by move, with nothing that is still hidden."""

    def hint(self, record: Record[Any], led: str | None) -> Report:
        """What each possible next move is worth."""
        raise Refusal(phrase("This game has no hints."))


def chance_grid(heading: str, chances: Mapping[str, Fraction]) -> Grid:
    rows = [(event, percent(chance, 2).rjust(6), chance) for event, chance in chances.items()]
    return Grid((heading, phrase("Chance"), phrase("Exactly")), rows)
