"""The last class's marks on disk, with all that its workbook and its pages need."""

from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path

from msgspec import Struct

from felek.classroom.keeping import Kept, keep, restore
from felek.classroom.marks.costs import Blunder, Mark
from felek.classroom.marks.marking import OPPONENT, Assessment, Marksheet
from felek.classroom.problem import Problem
from felek.classroom.refereeing.pairing import Fault, Pairing
from felek.classroom.refereeing.terms import Terms
from felek.classroom.submissions.submission import Submission
from felek.classroom.wording import printable
from felek.core.text import phrase
from felek.duel.setup import DuelSetup
from felek.storage.database import history_path


class _Games(Struct):
    """`file_name` has no folder: it only goes into the command that a page offers."""

    player: str
    file_name: str
    log: bytes
    faults: list[tuple[Problem, int, int]]
    blunders: list[int]


class _Row(Struct):
    """As an `Assessment`, whose faults and blunders are in `shown`."""

    shown: _Games | None
    student: str
    file: str | None
    mark: Mark | None
    problem: Problem | None
    games: int
    errs_with_open_cards: bool
    used_solver: bool
    out_of_time: bool
    same_as: Sequence[str]
    others: Sequence[str]


class _Class(Kept):
    terms: Terms
    source: str
    rows: list[_Row]


_PLAIN = [each.name for each in fields(Assessment) if each.name not in ("faults", "blunders")]


def marks_path() -> Path:
    return history_path().with_name("marks.json")


def keep_marks(sheet: Marksheet) -> str:
    rows = [_Row(_games_of(row), **{n: getattr(row, n) for n in _PLAIN}) for row in sheet.rows]
    return keep(marks_path(), _Class(sheet.terms, sheet.source, rows))


def _games_of(row: Assessment) -> _Games | None:
    if not row.faults and not row.blunders:
        return None
    pairing = row.faults[0].pairing if row.faults else row.blunders[0].pairing
    player = pairing.players[0]
    assert player.file
    faults = [(each.problem, each.game, each.count) for each in row.faults]
    blunders = [each.game for each in row.blunders]
    return _Games(player.name, printable(player.file.name), pairing.log, faults, blunders)


def kept_marks() -> Marksheet | None:
    return restore(marks_path(), _Class, _marksheet, phrase("The last class's marks are damaged."))


def _marksheet(kept: _Class) -> Marksheet:
    deals = kept.terms.deals("mark")
    return Marksheet(kept.terms, [_assessment(row, deals) for row in kept.rows], kept.source)


def _assessment(row: _Row, deals: Sequence[DuelSetup]) -> Assessment:
    plain = Assessment(**{name: getattr(row, name) for name in _PLAIN})
    if not (games := row.shown):
        return plain
    player = Submission(games.player, file=Path(games.file_name))
    pairing = Pairing((player, OPPONENT), deals, log=games.log)
    faults = [Fault(player, problem, pairing, game, count) for problem, game, count in games.faults]
    blunders = [Blunder.worst_in(pairing, game) for game in games.blunders]
    return replace(plain, faults=faults, blunders=blunders)
