"""Who is in a class, and which of each student's files are players."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from felek.classroom.problem import Cause, Problem
from felek.classroom.scratch import scratch_folder
from felek.classroom.submissions.class_files import Entry, class_files
from felek.classroom.submissions.own_files import (
    OwnFile,
    SentFile,
    fair_shares,
    given_to_player,
    sent_files,
    unpack,
)
from felek.classroom.submissions.owners import Work, owners_of
from felek.classroom.submissions.sources import is_python, player_files
from felek.classroom.wording import printable
from felek.core.refusal import Refusal
from felek.core.text import alphabetical, first_few, phrase, told_apart


class Student(NamedTuple):
    """`folder` holds their own `files` and nobody else's. One with no `players` has a `problem`.

    `id` is the course site's number for them, and Moodle takes their feedback back in
    `site_folder`. A `loose` student sent one bare file, after which they are named.
    """

    name: str
    players: tuple[OwnFile, ...]
    problem: Problem | None
    id: str | None
    site_folder: str | None
    folder: Path
    files: tuple[OwnFile, ...]
    loose: bool


class Roll(NamedTuple):
    """What a lecturer is told before any marking. Each of the `doubts` is a sentence."""

    names: list[str]
    doubts: list[str]

    def warning(self, most: int | None = None) -> str:
        """Empty if there is no doubt."""
        if not self.doubts:
            return ""
        lines = [phrase("Check who is in the class before you rely on the results:")]
        lines += [f"• {doubt}" for doubt in self.doubts[:most]]
        if most and (more := len(self.doubts[most:])):
            lines.append(phrase("…and %n more like these.", "", more))
        return "\n".join(lines)


class _Enrolled(NamedTuple):
    name: str
    work: Work
    given: list[SentFile]


def roll_of(source: Path) -> Roll:
    """It unpacks nothing."""
    with class_files(source) as entries:
        enrolled, doubts = _enrol(source, entries)
    return Roll([each.name for each in enrolled], doubts)


@contextmanager
def open_class(source: Path) -> Iterator[list[Student]]:
    """The students of a folder or a zip, in Turkish order. Their files last as long as this."""
    with scratch_folder() as scratch:
        yield _unpacked(source, scratch)


def _unpacked(source: Path, scratch: Path) -> list[Student]:
    with class_files(source) as entries:
        enrolled, _ = _enrol(source, entries)
        return [_student(each, scratch / str(place)) for place, each in enumerate(enrolled)]


def _enrol(source: Path, entries: Sequence[Entry]) -> tuple[list[_Enrolled], list[str]]:
    works, doubts = owners_of(entries)
    if not works:
        raise Refusal(phrase("There is no .py file in {folder}.").format(folder=source))
    counts = Counter(work.name for work in works)
    names = told_apart(
        printable(f"{w.name} ({w.id})" if w.id and counts[w.name] > 1 else w.name).strip() or "?"
        for w in works
    )
    wanted = [given_to_player(sent_files(work)) for work in works]
    enrolled = list(map(_Enrolled, names, works, fair_shares(wanted)))
    pairs = zip(enrolled, wanted, strict=True)
    if cut := [e.name for e, files in pairs if e.given != files or _is_partly_unread(e.work)]:
        doubt = phrase("{names}: too much was sent, so the largest files are left out.")
        doubts.append(doubt.format(names=first_few(cut)))
    return sorted(enrolled, key=lambda each: alphabetical(each.name)), doubts


def _is_partly_unread(work: Work) -> bool:
    problems = (file.problem for _, entry in sent_files(work) for file in entry.files())
    return Problem(Cause.ZIP_TOO_LARGE) in problems


def _student(enrolled: _Enrolled, folder: Path) -> Student:
    name, work, given = enrolled
    files, unread = unpack(given, folder)
    files.sort(key=lambda file: [alphabetical(part) for part in file.path.parts])
    players = player_files({file: file.path for file in files if is_python(file.name)})
    problem = None if players else unread or _why_no_player(work)
    return Student(
        name, tuple(players), problem, work.id, work.site_folder, folder, tuple(files), work.loose
    )


def _why_no_player(work: Work) -> Problem:
    sent = [
        (place.name if file is entry else file.name, file)
        for place, entry in sent_files(work)
        for file in entry.files()
    ]
    if unopened := next((file.problem for _, file in sent if file.problem), None):
        return unopened
    if any(is_python(name) for name, _ in sent):
        return Problem(Cause.UNREADABLE)
    listed = first_few([name for name, _ in sent])
    return Problem(Cause.NO_FILE if sent else Cause.NOTHING_SENT, listed)
