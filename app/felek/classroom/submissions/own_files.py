"""Giving each student a folder that holds their own files, within the limits of a class."""

import errno
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from felek.classroom import limits
from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.submissions.class_files import Entry
from felek.classroom.submissions.file_names import storable
from felek.classroom.submissions.owners import Upload, Work
from felek.classroom.submissions.sources import as_many_as_given, is_python
from felek.core.text import numbered
from felek.storage.files import working_on


class OwnFile(NamedTuple):
    """`shown` is its path inside the class, `path` its copy, and `name` what its student gave."""

    shown: PurePosixPath
    path: Path
    name: str


class SentFile(NamedTuple):
    """`place` is its path among its student's own files."""

    place: PurePosixPath
    entry: Entry


def sent_files(work: Work) -> list[SentFile]:
    """Several uploads get a folder each."""
    several = len(work.uploads) > 1
    return [
        file
        for count, upload in enumerate(work.uploads, start=1)
        for file in _files_in(upload, PurePosixPath(str(count) if several else ""))
    ]


def _files_in(upload: Upload, folder: PurePosixPath) -> Iterator[SentFile]:
    for name, entry in upload.items():
        # A zip with no code in it is data, which a player may open by itself.
        if entry.children is None or (entry.size and not _has_code(entry)):
            yield SentFile(folder / name, entry)
        else:
            yield from _files_in({each.name: each for each in entry.children}, folder / name)


def _has_code(entry: Entry) -> bool:
    return any(is_python(file.name) for file in entry.files())


def given_to_player(files: Sequence[SentFile]) -> list[SentFile]:
    """As many as a player is given, in the order in which it needs them: code, then small files."""
    readable = (each for each in files if not each.entry.problem)
    return as_many_as_given(sorted(readable, key=_need), lambda each: each.entry.size)


def _need(file: SentFile) -> tuple[bool, int, int]:
    """Code that lies deep may be a whole library, which must not crowd the player out."""
    is_code = is_python(file.place.name)
    return not is_code, len(file.place.parts) if is_code else 0, file.entry.size


def fair_shares(wanted: Sequence[list[SentFile]]) -> list[list[SentFile]]:
    """Where a class would pass its limits, only those who sent the most lose their last files."""
    by_count = _capped(wanted, lambda file: 1, limits.ZIP_FILES)
    return _capped(by_count, lambda file: file.entry.size, limits.ZIP_MEGABYTES * 10**6)


def _capped(
    wanted: Sequence[list[SentFile]], cost: Callable[[SentFile], int], room: int
) -> list[list[SentFile]]:
    shares = list(wanted)
    modest_first = sorted(range(len(wanted)), key=lambda index: sum(map(cost, wanted[index])))
    for served, index in enumerate(modest_first):
        share, files = room // (len(wanted) - served), wanted[index]
        shares[index] = files[: sum(total <= share for total in accumulate(map(cost, files)))]
        room -= sum(map(cost, shares[index]))
    return shares


def unpack(files: Sequence[SentFile], folder: Path) -> tuple[list[OwnFile], Problem | None]:
    """The copies, and why the first file that could not be read has none."""
    copies, problem = [], None
    with working_on(folder):
        folder.mkdir()
        for place, entry in files:
            try:
                copies.append(OwnFile(entry.shown, _store(entry, place, folder), place.name))
            except PlayerFault as fault:
                problem = problem or fault.problem
    return copies, problem


def _store(entry: Entry, place: PurePosixPath, folder: Path) -> Path:
    content, wanted = entry.read(), folder.joinpath(*map(storable, place.parts))
    try:
        # Windows does not tell "p.py" from "P.py".
        paths = (wanted.with_stem(stem) for stem in numbered(wanted.stem))
        path = next(each for each in paths if not each.exists())
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise
        raise PlayerFault(Problem(Cause.UNREADABLE, str(error.errno))) from None
    return path
