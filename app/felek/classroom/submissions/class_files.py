"""The files of a class as one tree, whether they lie in a folder, in a zip or in zips inside.

Nothing is unpacked here, so whatever is passed over costs nothing.
"""

import os
import shutil
import stat
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO, TypeVar
from zipfile import ZipFile, ZipInfo

from felek.classroom import limits
from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.submissions import archive
from felek.classroom.submissions.litter import is_named_as_environment, work_among
from felek.classroom.submissions.sources import decoded, has_player_class, is_python
from felek.classroom.wording import message
from felek.core.refusal import Refusal
from felek.core.text import alphabetical

T = TypeVar("T")

# Deep enough for a wrapped and unpacked project.
_DEPTH = 12
# A student's player is among their first files, unless they have sent a whole library.
_FILES_SEARCHED = 50


@dataclass(frozen=True, eq=False)
class Entry:
    """`shown` is its path inside the class. `read` gives a file's bytes, or raises `PlayerFault`.

    A folder and an opened zip have `children`. What cannot be opened has a `problem`.
    """

    shown: PurePosixPath
    size: int = 0
    read: Callable[[], bytes] = bytes
    children: "tuple[Entry, ...] | None" = None
    problem: Problem | None = None

    @property
    def name(self) -> str:
        return self.shown.name

    def files(self) -> Iterator["Entry"]:
        if self.children is None:
            yield self
        for child in self.children or ():
            yield from child.files()

    def text(self) -> str:
        """Empty if it cannot be read."""
        try:
            return "" if self.problem or self.size > limits.FILE_BYTES else decoded(self.read())
        except PlayerFault:
            return ""

    @cached_property
    def holds_player(self) -> bool:
        if self.children is None:
            return is_python(self.name) and has_player_class(self.text())
        code = [file for file in self.files() if is_python(file.name)]
        return any(file.holds_player for file in code[:_FILES_SEARCHED])


@contextmanager
def class_files(source: Path) -> Iterator[tuple[Entry, ...]]:
    """What lies at the top of a class. It can be read as long as this lasts."""
    with ExitStack() as opened:
        with _refusing(source):
            entries = _Reader(source, opened).top()
        yield entries


@contextmanager
def _refusing(source: Path) -> Iterator[None]:
    """A fault of the download itself is no student's."""
    try:
        with archive.as_problem():
            yield
    except PlayerFault as fault:
        raise Refusal(f"{source}: {message(fault.problem)}") from None


class _Reader:
    """Of the students' zips, it keeps only one open at a time."""

    def __init__(self, source: Path, opened: ExitStack) -> None:
        self._source, self._opened = source, opened
        self._entries_left = limits.ZIP_ENTRIES
        self._inner_opened = opened.enter_context(ExitStack())
        self._inner: dict[Callable[[], IO[bytes]], ZipFile] = {}

    def top(self) -> tuple[Entry, ...]:
        if os.path.isdir(self._source):  # noqa: PTH112
            return self._folder(self._source, PurePosixPath()).children or ()
        if (suffix := archive.archive_suffix(self._source.name)) not in ("", ".zip"):
            raise PlayerFault(Problem(Cause.OTHER_ARCHIVE, suffix))
        if not stat.S_ISREG(self._source.stat().st_mode):
            raise PlayerFault(Problem(Cause.ZIP_DAMAGED))
        self._download = archive.open_zip(self._opened.enter_context(self._source.open("rb")))
        return self._zip(self._download, PurePosixPath(), self._in_download)

    def _folder(self, folder: Path, shown: PurePosixPath) -> Entry:
        found = {archive.readable_name(os.fsencode(each.name)): each for each in folder.iterdir()}
        return self._holding(found, shown, self._on_disk)

    def _on_disk(self, path: Path, shown: PurePosixPath) -> Entry:
        facts = path.stat()
        if stat.S_ISDIR(facts.st_mode):
            return self._folder(path, shown)
        if not stat.S_ISREG(facts.st_mode):
            raise PlayerFault(Problem(Cause.UNREADABLE))
        file = Entry(shown, facts.st_size, archive.as_problem()(path.read_bytes))
        return self._with_inside(file, lambda: path.open("rb"))

    def _in_download(self, member: ZipInfo, shown: PurePosixPath) -> Entry:
        read = _refusing(self._source)(partial(_content, self._download, member))
        file = Entry(shown, member.file_size, read)
        return self._with_inside(file, partial(self._spooled, member))

    def _spooled(self, member: ZipInfo) -> IO[bytes]:
        """A zip is read by leaps, which are slow inside another zip."""
        # A zip hardly shrinks when it is zipped again.
        if member.file_size > max(limits.ZIP_MEGABYTES * 10**6, 2 * member.compress_size):
            raise PlayerFault(Problem(Cause.ZIP_TOO_LARGE))
        copy = self._inner_opened.enter_context(TemporaryFile())  # noqa: SIM115
        with _refusing(self._source), self._download.open(member) as packed:
            shutil.copyfileobj(packed, copy)
        copy.seek(0)
        return copy

    def _with_inside(self, file: Entry, open_file: Callable[[], IO[bytes]]) -> Entry:
        """A zip gets its children."""
        if not (suffix := archive.archive_suffix(file.name)):
            return file
        if suffix != ".zip":
            raise PlayerFault(Problem(Cause.OTHER_ARCHIVE, suffix))

        def in_zip(member: ZipInfo, shown: PurePosixPath) -> Entry:
            read = archive.as_problem()(lambda: _content(self._inner_zip(open_file), member))
            if (suffix := archive.archive_suffix(shown.name)) not in ("", ".zip"):
                raise PlayerFault(Problem(Cause.OTHER_ARCHIVE, suffix))
            return Entry(shown, member.file_size, read)

        return replace(file, children=self._zip(self._inner_zip(open_file), file.shown, in_zip))

    def _inner_zip(self, open_file: Callable[[], IO[bytes]]) -> ZipFile:
        if open_file not in self._inner:
            self._inner.clear()
            self._inner_opened.close()
            self._inner[open_file] = archive.open_zip(self._inner_opened.enter_context(open_file()))
        return self._inner[open_file]

    def _zip(
        self, file: ZipFile, shown: PurePosixPath, make: Callable[[ZipInfo, PurePosixPath], Entry]
    ) -> tuple[Entry, ...]:
        def entry(found: ZipInfo | archive.Listing, shown: PurePosixPath) -> Entry:
            if isinstance(found, dict):
                return self._holding(found, shown, entry)
            if problem := archive.obstacle_to(found):
                raise PlayerFault(problem)
            return make(found, shown)

        for member in file.infolist():
            is_code = is_python(member.filename) or archive.is_zip(member.filename)
            if is_code and (problem := archive.obstacle_to(member)):
                raise PlayerFault(problem)
        return entry(archive.listing_of(file), shown).children or ()

    def _holding(
        self,
        found: Mapping[str, T],
        shown: PurePosixPath,
        make: Callable[[T, PurePosixPath], Entry],
    ) -> Entry:
        """A folder. What goes wrong with one thing in it is that thing's own problem."""
        names = work_among(found) if len(shown.parts) < _DEPTH else []
        if len(names) > self._entries_left:
            raise PlayerFault(Problem(Cause.ZIP_TOO_LARGE))
        self._entries_left -= len(names)
        children: list[Entry] = []
        for name in sorted(names, key=lambda name: (alphabetical(name), name)):
            try:
                with archive.as_problem(), self._sparing(len(children) + 1 < len(names)):
                    children.append(make(found[name], shown / name))
            except PlayerFault as fault:
                children.append(Entry(shown / name, problem=fault.problem))
        return Entry(shown, children=tuple(filter(_is_sent, children)))

    @contextmanager
    def _sparing(self, others_follow: bool) -> Iterator[None]:
        """However much one thing holds, it leaves half of the entries to those that follow it."""
        spared = self._entries_left // 2 if others_follow else 0
        self._entries_left -= spared
        try:
            yield
        finally:
            self._entries_left += spared


def _content(file: ZipFile, member: ZipInfo) -> bytes:
    """Never more than the size that the member declares."""
    with file.open(member) as packed:
        return packed.read(member.file_size + 1)


def _is_sent(entry: Entry) -> bool:
    """An empty folder is a student who sent nothing, unless it was an environment."""
    return entry.children != () or not is_named_as_environment(entry.name)
