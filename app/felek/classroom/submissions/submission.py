"""Who takes part: built-in players, files, and the students of a class."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from felek.classroom import limits
from felek.classroom.problem import Problem
from felek.classroom.submissions.archive import archive_suffix
from felek.classroom.submissions.course_sites import shared_start
from felek.classroom.submissions.sources import is_python, module_name
from felek.classroom.submissions.students import Student, open_class
from felek.classroom.wording import printable
from felek.core.refusal import Refusal
from felek.core.seat import NAME_LIMIT, Kind, Seat, kind_named
from felek.core.text import in_every_language, numbered, phrase
from felek.duel.report import kind_name
from felek.duel.roster import COMPUTERS


class Submission(NamedTuple):
    """A player that is entered: a student's file, or a built-in kind, which has none.

    `name` is the same in every language, and no other submission has it. One from a class is
    `sent_by` a student, whose own files are in `folder`.
    """

    name: str
    kind: Kind = Kind.CUSTOM
    file: Path | None = None
    folder: Path | None = None
    sent_by: str = ""

    @property
    def label(self) -> str:
        return self.name if self.kind is Kind.CUSTOM else kind_name(self.kind)

    @property
    def student(self) -> str:
        """One student may have sent several players."""
        return self.sent_by or self.name


class Field(NamedTuple):
    """Those who enter a tournament. `absent` has the students who sent no player."""

    players: list[Submission]
    absent: dict[str, Problem]


def is_class(path: Path) -> bool:
    return os.path.isdir(path) or bool(archive_suffix(path.name))  # noqa: PTH112


@contextmanager
def gather(players: Iterable[str | Path]) -> Iterator[Field]:
    """A player that is named twice takes part once. A class's files last as long as this."""
    entered: list[Submission] = []
    absent: dict[str, Problem] = {}
    with ExitStack() as classes:
        for player in dict.fromkeys(players):
            if isinstance(player, str) and (kind := kind_named(player)) and kind in COMPUTERS:
                entered.append(_submission(kind))
            elif is_class(Path(player)):
                students = classes.enter_context(open_class(Path(player)))
                entered += [each for student in students for each in entries_of(student)]
                absent |= {each.name: each.problem for each in students if each.problem}
            elif is_python(str(player)):
                entered.append(_submission(player_file(str(player))))
            else:
                reason = phrase(
                    "{name} is not random, thrifty, perfect, a .py file, a folder or a zip."
                )
                raise Refusal(reason.format(name=player))
        once = {os.path.realpath(each.file) if each.file else each.kind: each for each in entered}
        if not 2 <= len(once) <= limits.PLAYERS:
            reason = phrase("A tournament takes from 2 to {limit} players, not {count}.")
            raise Refusal(reason.format(limit=limits.PLAYERS, count=len(once)))
        yield Field(_told_apart(list(once.values())), absent)


def entries_of(student: Student) -> list[Submission]:
    """Each is named after its student and its file, unless those are one."""
    return [
        Submission(
            student.name if student.loose else f"{student.name}/{module_name(each.name)}",
            file=each.path,
            folder=student.folder,
            sent_by=student.name,
        )
        for each in student.players
    ]


def named(players: Sequence[Kind | Path]) -> list[Submission]:
    return _told_apart(list(map(_submission, players)))


def _submission(player: Kind | Path) -> Submission:
    if isinstance(player, Kind):
        return Submission(str(player), player)
    return Submission(module_name(player.name), file=player)


def _told_apart(players: Sequence[Submission]) -> list[Submission]:
    """Where a file's name is taken, it gets its folder's name before it, or else a number."""
    taken = {name for each in players if not each.file for name in in_every_language(each.kind)}
    submissions = []
    for player in players:
        if player.file:
            wanted = player.name
            files = {each.file for each in players if each.file and each.name == wanted}
            if len(files) > 1 and "/" not in wanted:
                wanted = f"{player.file.absolute().parent.name}/{wanted}"
            names = numbered(printable(wanted).strip() or "?")
            taken.add(name := next(name for name in names if name not in taken))
        submissions.append(player._replace(name=name) if player.file else player)
    return submissions


def seats_of(players: Sequence[Submission]) -> tuple[Seat, ...]:
    """A seat's name is short. Where two would be cut until they are equal, the start goes."""
    names = [each.name if each.kind is Kind.CUSTOM else "" for each in players]
    if (shared := len(shared_start(names))) >= NAME_LIMIT - 1:
        names = [f"…{name[shared - NAME_LIMIT // 2 :]}" for name in names]
    pairs = zip(players, names, strict=True)
    return tuple(Seat(player.kind, name[:NAME_LIMIT].rstrip()) for player, name in pairs)


def seats_for(players: Sequence[Kind | Path]) -> tuple[Seat, ...]:
    """For a duel at the table, where the seat of a file says which file it is."""
    found = named([each if isinstance(each, Kind) else player_file(str(each)) for each in players])
    pairs = zip(seats_of(found), found, strict=True)
    return tuple(replace(seat, file=player.file) for seat, player in pairs)


def player_file(text: str) -> Path:
    if not is_python(text):
        raise Refusal(phrase("A player is a .py file, and {name} is not.").format(name=text))
    if not os.path.lexists(text):
        raise Refusal(phrase("There is no file {name}.").format(name=text))
    return Path(text)
