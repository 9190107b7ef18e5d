"""Who is in a class, and which of each student's files are players."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import NamedTuple

from felek.classroom.problem import Cause, Problem
from felek.classroom.submissions.archive import is_zip
from felek.classroom.submissions.class_files import ClassFiles, Entry
from felek.classroom.submissions.course_sites import (
    SiteName,
    is_site_name,
    read_site_names,
    student_on_receipt,
)
from felek.classroom.submissions.sources import (
    is_python,
    module_name,
    player_files,
    text_or_nothing,
)
from felek.classroom.wording import printable
from felek.core.refusal import Refusal
from felek.core.text import alphabetical, first_few, phrase, told_apart
from felek.storage.files import working_on


class Student(NamedTuple):
    """One who sent no player has a `problem`. A `loose` file lies among other students' files."""

    name: str
    players: tuple[Entry, ...]
    problem: Problem | None = None
    loose: bool = False


class _Work(NamedTuple):
    """All that one student sent."""

    name: str
    number: str
    entries: Sequence[Entry]
    loose: bool = False


@contextmanager
def open_class(source: Path) -> Iterator[list[Student]]:
    """The students of a folder or a zip, in Turkish order. Their files last as long as this."""
    with working_on(Path(gettempdir())):
        temporary = TemporaryDirectory(prefix="felek-", ignore_cleanup_errors=True)
    with temporary as scratch:
        files = ClassFiles(source, Path(scratch))
        works = list(_works_among(files.read(), files))
        if not works:
            raise Refusal(phrase("There is no .py file in {folder}.").format(folder=source))
        counts = Counter(work.name for work in works)
        names = told_apart(
            printable(f"{name} ({number})" if number and counts[name] > 1 else name).strip() or "?"
            for name, number, *_ in works
        )
        yield sorted(map(_student, names, works), key=lambda each: alphabetical(each.name))


def _works_among(entries: Sequence[Entry], files: ClassFiles) -> Iterator[_Work]:
    site_names = read_site_names(entry.name for entry in entries)
    from_site: dict[tuple[str, str], list[tuple[SiteName, Entry]]] = defaultdict(list)
    own_names = {_stem(entry) for entry in entries if _may_hold_code(entry)}
    documents: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if site := site_names.get(entry.name):
            from_site[site.student, site.number].append((site, entry))
        elif _wraps_class(entry, [each for each in entries if each is not entry]):
            yield from _works_among(entry.children or (), files)
        elif _may_hold_code(entry):
            yield _Work(_stem(entry), "", [entry], loose=entry.children is None)
        elif _stem(entry) not in own_names:
            documents[_stem(entry)].append(entry)
    for name, sent in documents.items():
        yield _Work(name, "", sent)
    for (name, number), uploads in from_site.items():
        yield _Work(_real_name(uploads) or name, number, _as_sent(uploads, files))


def _real_name(uploads: list[tuple[SiteName, Entry]]) -> str | None:
    receipts = (entry for site, entry in uploads if site.attempt and not site.file)
    names = (student_on_receipt(each.name, text_or_nothing(each.path)) for each in receipts)
    return next(filter(None, names), None)


def _as_sent(uploads: list[tuple[SiteName, Entry]], files: ClassFiles) -> list[Entry]:
    """A module can only be imported under its own name, without the site's prefix."""
    entries = [entry for site, entry in uploads if not site.file and entry.children is not None]
    entries += [entry for site, entry in uploads if not site.file and entry.problem]
    for attempt in sorted({site.attempt for site, _ in uploads}, reverse=True):
        entries += files.together(
            {site.file: entry for site, entry in uploads if site.file and site.attempt == attempt}
        )
    return entries


def _wraps_class(entry: Entry, neighbours: Sequence[Entry]) -> bool:
    """Whether a folder is no student's own, but only holds those of the students."""
    if not entry.children:
        return False
    if _holds_site_names(entry):
        return True
    if any(map(_may_hold_code, neighbours)):
        return False
    if len(_players_in([entry])) > 1:
        return True
    only_folders = not neighbours and not any(is_python(each.name) for each in entry.children)
    return only_folders and any(each.children is not None for each in entry.children)


def _holds_site_names(entry: Entry) -> bool:
    return any(is_site_name(each.name) or _holds_site_names(each) for each in entry.children or ())


def _may_hold_code(entry: Entry) -> bool:
    return entry.children is not None or entry.problem is not None or is_python(entry.name)


def _stem(entry: Entry) -> str:
    if entry.children is not None and not is_zip(entry.name):
        return entry.name
    return module_name(entry.name) if is_python(entry.name) else entry.shown.stem


def _players_in(entries: Sequence[Entry]) -> list[Entry]:
    files = (file for entry in entries for file in entry.files())
    return player_files({file: file.path for file in files if is_python(file.name)})


def _student(name: str, work: _Work) -> Student:
    if players := _players_in(work.entries):
        return Student(name, tuple(players), loose=work.loose)
    found = [file for entry in work.entries for file in entry.files()]
    if unopened := next((file.problem for file in found if file.problem), None):
        return Student(name, (), unopened)
    listed = first_few([file.own_name for file in found])
    return Student(name, (), Problem(Cause.NO_FILE if found else Cause.NOTHING_SENT, listed))
