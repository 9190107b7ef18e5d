"""A folder of things that the user has made, each a record in a `.felek` file of its own."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from felek.core.record import Record
from felek.core.refusal import Refusal, refusals_to
from felek.core.text import fold, plain_words
from felek.storage.files import read_record, working_on, write_record

_SUFFIX = ".felek"


class _Version(NamedTuple):
    """Tells that a file is still the same, without reading it."""

    changed_at: int
    size: int
    inode: int


class LibraryFile(NamedTuple):
    """A file, and what it held when this program last read or wrote it."""

    path: Path
    record: Record[Any]
    version: _Version

    @property
    def stamp(self) -> tuple[Path, _Version]:
        """Equal only while the file is unchanged, and quicker to compare than its record."""
        return self.path, self.version


class Library:
    """Other windows use the same folder, so a file is changed only if it is as it was last seen.

    `name_of` gives the name of a record, which its file is called after.
    """

    def __init__(self, folder: Path, name_of: Callable[[Record[Any]], str]) -> None:
        self._folder, self._name_of = folder, name_of
        self._read_before: dict[Path, LibraryFile] = {}

    def files(self, report: Callable[[str], object]) -> list[LibraryFile]:
        """The one that was changed last comes last. A damaged one is reported and left alone."""
        found = {}
        for path in self._paths(report):
            with refusals_to(report):
                file, version = self._read_before.get(path), _version_of(path)
                if not file or file.version != version:
                    file = LibraryFile(path, read_record(path), version)
                found[path] = file
        self._read_before = found
        return sorted(found.values(), key=lambda file: file.version.changed_at)

    def add(self, record: Record[Any]) -> LibraryFile:
        with working_on(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
        write_record(path := self._new_path(record), record)
        return LibraryFile(path, record, _version_of(path))

    def replace(self, file: LibraryFile, record: Record[Any]) -> LibraryFile | None:
        """Gives None, and changes nothing, if someone else has changed or deleted the file."""
        if not _is_unchanged(file):
            return None
        write_record(path := file.path, record)
        if self._name_of(record) != self._name_of(file.record):
            with suppress(OSError):  # The record is safe under the old file name too.
                path = path.rename(self._new_path(record))
        return LibraryFile(path, record, _version_of(path))

    def delete(self, file: LibraryFile) -> bool:
        """Gives False, and deletes nothing, if someone else has changed the file."""
        with working_on(file.path):
            if file.path.exists() and not _is_unchanged(file):
                return False
            file.path.unlink(missing_ok=True)
        return True

    def _paths(self, report: Callable[[str], object]) -> list[Path]:
        with refusals_to(report), working_on(self._folder), suppress(FileNotFoundError):
            return sorted(path for path in self._folder.iterdir() if fold(path.suffix) == _SUFFIX)
        return []

    def _new_path(self, record: Record[Any]) -> Path:
        """Random letters keep two windows' files apart."""
        words = plain_words(self._name_of(record))
        return self._folder / ("-".join([*words, secrets.token_hex(4)]) + _SUFFIX)


def _version_of(path: Path) -> _Version:
    with working_on(path):
        status = path.stat()
    return _Version(status.st_mtime_ns, status.st_size, status.st_ino)


def _is_unchanged(file: LibraryFile) -> bool:
    try:
        return _version_of(file.path) == file.version or read_record(file.path) == file.record
    except Refusal:
        return False
