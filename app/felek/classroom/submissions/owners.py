"""Whose each file of a class is, and where that is only a guess."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from felek.classroom.submissions.archive import archive_suffix
from felek.classroom.submissions.class_files import Entry
from felek.classroom.submissions.course_sites import (
    SiteName,
    is_surely_site_name,
    read_site_names,
    student_on_receipt,
)
from felek.classroom.submissions.folder_names import (
    is_late_work,
    is_like_person,
    is_section,
    own_words,
)
from felek.classroom.submissions.sources import is_python, module_name
from felek.classroom.wording import printable
from felek.core.text import bare_letters, first_few, numbered, phrase

# What a student sent at one time, under the names that they gave.
Upload = dict[str, Entry]


@dataclass
class Work:
    """All that one student sent. A `loose` file lay among other students' files."""

    name: str
    uploads: list[Upload] = field(default_factory=list)
    id: str | None = None
    site_folder: str | None = None
    loose: bool = False
    late: bool = False


class Owners(NamedTuple):
    """Each of the `doubts` is a sentence for the lecturer."""

    works: list[Work]
    doubts: list[str]


def owners_of(entries: Sequence[Entry]) -> Owners:
    doubts: list[str] = []
    works = _one_for_each(list(_Sorter(doubts).works_among(entries, only_wrapped=True)), doubts)
    return Owners(works, list(map(printable, dict.fromkeys(doubts))))


class _Sorter:
    def __init__(self, doubts: list[str]) -> None:
        self._doubts = doubts

    def works_among(self, entries: Sequence[Entry], only_wrapped: bool) -> Iterator[Work]:
        """`only_wrapped` holds until the class has been divided, as into sections."""
        site_names = _site_names(entries)
        yield from self._from_site(
            [(site_names[e.name], e) for e in entries if e.name in site_names]
        )
        with_code = [each for each in entries if _may_hold_code(each) or each.problem]
        alone = only_wrapped and len(with_code) == 1
        own: list[Entry] = []
        for entry in (each for each in entries if each.name not in site_names):
            if not self._holds_students(entry, alone):
                own.append(entry)
                continue
            divides = not alone or is_late_work(_stem(entry))
            for work in self.works_among(entry.children or (), only_wrapped=not divides):
                work.late |= is_late_work(_stem(entry))
                yield work
        yield from self._by_own_name(own)

    def _from_site(self, sent: list[tuple[SiteName, Entry]]) -> Iterator[Work]:
        by_student = defaultdict(list)
        for site, entry in sent:
            by_student[site.student, site.id, site.folder].append((site, entry))
        for (name, id, folder), own in by_student.items():
            attempts: dict[str, Upload] = defaultdict(dict)
            for site, entry in sorted(own, key=lambda each: each[0].attempt, reverse=True):
                if site.attempt and not site.file:
                    name = student_on_receipt(entry.name, entry.text()) or name
                elif site.file or entry.children is None:
                    _add(attempts[site.attempt], site.file or entry.name, entry)
                else:
                    for child in entry.children:
                        _add(attempts[site.attempt], child.name, child)
            if any(site.doubtful for site, _ in own):
                doubt = phrase("{files}: taken as the work of one student, {name}.")
                self._doubts.append(doubt.format(files=_names([e for _, e in own]), name=name))
            yield Work(name, list(attempts.values()), id, folder)

    def _by_own_name(self, entries: list[Entry]) -> Iterator[Work]:
        """A report goes with the folder or the program of the same name."""
        works = [_work_of(entry) for entry in entries if _may_hold_code(entry)]
        named = {work.name: work for work in works}
        for entry in entries:
            if not _may_hold_code(entry):
                if (name := _stem(entry)) not in named:
                    works.append(named.setdefault(name, Work(name, [{}])))
                _add(named[name].uploads[0], entry.name, entry)
        if strays := _strays_among(entries):
            doubt = phrase(
                "It is not clear whose these are, so each has a row of its own: {files}."
            )
            self._doubts.append(doubt.format(files=_names(strays)))
        yield from works

    def _holds_students(self, entry: Entry, alone: bool) -> bool:
        """Whether a folder is no student's own. One that is `alone` has no other beside it."""
        if entry.children is None:
            return False
        name, code = _stem(entry), list(filter(_may_hold_code, entry.children))
        if _holds_site_names(entry, alone or is_section(name)):
            return True
        if is_section(name) and (not code or any(own_words(_stem(each)) for each in code)):
            return True
        if alone and code and not any(is_python(each.name) for each in code):
            return True
        parts = [each for each in code if each.holds_player]
        # Parts whose names differ in more than words such as "old" and "test".
        strangers = list({own_words(_stem(e)): e for e in parts if own_words(_stem(e))}.values())
        if alone and len(parts) > 1 and not is_like_person(name):
            return True
        people = [each for each in strangers if is_like_person(_stem(each))]
        folders = [each for each in strangers if each.children is not None]
        if len(people) > 1 or (len(folders) > 1 and not is_like_person(name)):
            doubt = phrase("{folder} is taken as a folder of several students: {files}.")
            self._doubts.append(doubt.format(folder=entry.shown, files=_names(code)))
            return True
        if len(strangers) > 1 or (people and folders and not is_like_person(name)):
            doubt = phrase("{files}: taken as the work of one student, {name}.")
            self._doubts.append(doubt.format(files=_names(parts), name=name))
        return False


def _strays_among(entries: list[Entry]) -> list[Entry]:
    """Loose modules with no player, and loose files that a loose program names."""
    senders = {_stem(each) for each in entries if each.children is not None or each.holds_player}
    code = "\n".join(each.text() for each in entries if is_python(each.name))
    return [
        each
        for each in entries
        if _stem(each) not in senders and (is_python(each.name) or each.name in code)
    ]


def _one_for_each(works: list[Work], doubts: list[str]) -> list[Work]:
    """Two works are one student's if the site's number says so, or if one of them came late."""
    namesakes: dict[str, list[Work]] = defaultdict(list)
    for work in sorted(works, key=lambda work: work.late):
        earlier = namesakes[bare_letters(work.name) or work.name]
        same = [each for each in earlier if work.id and each.id == work.id]
        if not same and work.late and len(earlier) == 1 and not (work.id and earlier[0].id):
            same = earlier
        if same:
            same[0].uploads += work.uploads
            same[0].loose = False
            continue
        if earlier and (work.late or not work.id):
            doubt = phrase("{name} is there more than once, and is taken as different students.")
            doubts.append(doubt.format(name=work.name))
        earlier.append(work)
    return [work for each in namesakes.values() for work in each]


def _site_names(entries: Sequence[Entry]) -> dict[str, SiteName]:
    """Canvas and Google Forms name only files, so a folder with a dash in it is a student's."""
    return read_site_names(
        each.name
        for each in entries
        if each.children is None or archive_suffix(each.name) or is_surely_site_name(each.name)
    )


def _holds_site_names(entry: Entry, one_is_enough: bool = False) -> bool:
    children = entry.children or ()
    sites = _site_names(children)
    senders = {sites[e.name].student for e in children if e.name in sites and _may_hold_code(e)}
    return len(senders) > (0 if one_is_enough else 1) or any(
        is_surely_site_name(each.name) or (each.children and _holds_site_names(each))
        for each in children
    )


def _work_of(entry: Entry) -> Work:
    sent = [entry] if entry.children is None else entry.children
    return Work(_stem(entry), [{each.name: each for each in sent}], loose=entry.children is None)


def _add(upload: Upload, name: str, entry: Entry) -> None:
    """A name that is taken gets a number before its suffix."""
    stem, dot, suffix = name.partition(".")
    names = (each + dot + suffix for each in numbered(stem))
    upload[next(each for each in names if each not in upload)] = entry


def _may_hold_code(entry: Entry) -> bool:
    return entry.children is not None or is_python(entry.name)


def _stem(entry: Entry) -> str:
    if suffix := archive_suffix(entry.name):
        return entry.name[: -len(suffix)]
    if entry.children is not None:
        return entry.name
    return module_name(entry.name) if is_python(entry.name) else entry.shown.stem


def _names(entries: Sequence[Entry]) -> str:
    return first_few([each.name for each in entries])
