"""What marking comes to: a row for each student. It is plain data, in no language."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from felek.classroom.flags import Flag
from felek.classroom.marks.scene import Scene, Slip
from felek.classroom.problem import Problem
from felek.duel.analysis.hint import card_prospects


class Rival(NamedTuple):
    """Another player of the same student. One that is `left_out` was not tried: it is too many."""

    file: str
    player: str | None = None
    mark: int | None = None
    problem: Problem | None = None
    left_out: bool = False


class Assessment(Struct, frozen=True):
    """One student's row. It has an `exact_mark`, or else the `problem` that is why there is none.

    `id` and `site_folder` are the course site's. `player` is the class that was marked, and `file`
    is where it lies inside the class's download. `lost` has the marks lost in each round, and each
    of the `blunders` ends with a costly card. `same_as` names the students who sent the same code.
    `code` has the text of the student's Python files. Only an estimate has a `margin`.
    """

    student: str
    id: str | None = None
    site_folder: str | None = None
    file: str | None = None
    player: str | None = None
    exact_mark: float | None = None
    problem: Problem | None = None
    lost: Sequence[float] = ()
    faults: Sequence[Slip] = ()
    blunders: Sequence[Scene] = ()
    errs_with_open_cards: bool = False
    used_solver: bool = False
    out_of_time: bool = False
    same_as: Sequence[str] = ()
    others: Sequence[Rival] = ()
    code: dict[str, str] = {}
    margin: int | None = None

    @property
    def mark(self) -> int | None:
        return None if self.exact_mark is None else round(self.exact_mark)

    @property
    def flags(self) -> list[Flag]:
        raised = self.used_solver, self.same_as, self.faults, self.out_of_time
        return [flag for flag, is_raised in zip(Flag, raised, strict=True) if is_raised]

    def short_name(self, file: str) -> str:
        """Without what the course site put before it."""
        if not self.site_folder:
            return file
        return re.split(rf"{re.escape(self.site_folder)}(?:\.zip)?/?", file)[-1]

    @property
    def fault_count(self) -> int:
        return sum(fault.times for fault in self.faults)


class Sample(NamedTuple):
    """The games from which Felek 0.3.0 estimated its marks."""

    games: int
    seed: int


class Marksheet(NamedTuple):
    """`source` is the name of a class's zip or folder. Exact marks have no `sample`."""

    rows: list[Assessment]
    source: str = ""
    sample: Sample | None = None

    def replay_examples(self) -> None:
        """It refuses a game that makes no sense. After it, the solver has each page's figures."""
        for row in self.rows:
            for fault in row.faults:
                fault.scene.view().require_turn()
            for blunder in row.blunders:
                card_prospects(blunder.mistakes()[-1].view)
