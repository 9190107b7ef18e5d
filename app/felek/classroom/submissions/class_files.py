"""The files of a class as one tree, whether they lie in a folder, in a zip or in zips inside."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import NamedTuple

from felek.classroom import limits
from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.submissions.archive import Unpacker, is_zip, readable_name
from felek.classroom.wording import message
from felek.core.numerals import number
from felek.core.refusal import Refusal
from felek.core.text import alphabetical, phrase

# Deep enough for a wrapped and unpacked project, and soon done if it is someone's whole home.
_DEPTH, _MOST_ENTRIES = 10, 4 * limits.ZIP_FILES
_LITTER = ("thumbs.db", "desktop.ini")


class Entry(NamedTuple):
    """`shown` is its path inside the class, and `path` is where it can be read.

    A folder and an opened zip have `children`. One that could not be opened has a `problem`.
    """

    shown: PurePosixPath
    path: Path
    children: "tuple[Entry, ...] | None" = None
    problem: Problem | None = None

    @property
    def name(self) -> str:
        return self.shown.name

    @property
    def own_name(self) -> str:
        """As its student named it, which differs once a site's prefix has been taken off."""
        return readable_name(os.fsencode(self.path.name))

    def files(self) -> Iterator["Entry"]:
        if self.children is None:
            yield self
        for child in self.children or ():
            yield from child.files()


class ClassFiles:
    """Whatever must be unpacked or renamed goes under `scratch`, never beside the submissions."""

    def __init__(self, source: Path, scratch: Path) -> None:
        self._source, self._scratch = source, scratch
        self._unpacker, self._count = Unpacker(), 0

    def read(self) -> tuple[Entry, ...]:
        try:
            is_folder = os.path.isdir(self._source)  # noqa: PTH112
            folder = self._source if is_folder else self._unpacked(self._source)
            return self._children(folder, PurePosixPath(), open_zips=True)
        except PlayerFault as fault:
            raise Refusal(f"{self._source}: {message(fault.problem)}") from None

    def together(self, files: dict[str, Entry]) -> list[Entry]:
        """Copies of files in one new folder, under the names that their student gave them."""
        folder = Path(mkdtemp(dir=self._scratch))
        return [_copied(entry, folder / name) for name, entry in files.items()]

    def _unpacked(self, file: Path) -> Path:
        if os.path.exists(file) and not os.path.isfile(file):  # noqa: PTH110, PTH113
            raise PlayerFault(Problem(Cause.ZIP_DAMAGED))
        self._unpacker.unpack(file, folder := Path(mkdtemp(dir=self._scratch)))
        return folder

    def _children(self, folder: Path, shown: PurePosixPath, open_zips: bool) -> tuple[Entry, ...]:
        try:
            paths = list(filter(_is_work, folder.iterdir()))
        except OSError as error:
            raise PlayerFault(Problem(Cause.UNREADABLE, str(error.errno))) from None
        self._count += len(paths)
        if self._count > _MOST_ENTRIES:
            reason = phrase(
                "{folder} holds more than {limit} files, which is too many for a class."
            )
            raise Refusal(reason.format(folder=self._source, limit=number(_MOST_ENTRIES)))
        names = {path: readable_name(os.fsencode(path.name)) for path in paths}
        paths.sort(key=lambda path: (alphabetical(names[path]), path))
        return tuple(self._entry(path, shown / names[path], open_zips) for path in paths)

    def _entry(self, path: Path, shown: PurePosixPath, open_zips: bool) -> Entry:
        try:
            if os.path.isdir(path) and len(shown.parts) <= _DEPTH:  # noqa: PTH112
                return Entry(shown, path, self._children(path, shown, open_zips))
            if open_zips and is_zip(path.name):
                folder = self._unpacked(path)
                return Entry(shown, folder, self._children(folder, shown, open_zips=False))
        except PlayerFault as fault:
            return Entry(shown, path, problem=fault.problem)
        return Entry(shown, path)


def _is_work(path: Path) -> bool:
    """Not a hidden file, what a system leaves in a folder or an archive, or an environment."""
    is_litter = path.name.startswith((".", "__")) or path.name.lower() in _LITTER
    return not is_litter and not os.path.lexists(path / "pyvenv.cfg")


def _copied(entry: Entry, target: Path) -> Entry:
    """One that cannot be copied stays where it is, and loading it will give the reason."""
    try:
        if entry.path.is_file() and entry.path.stat().st_size <= limits.FILE_BYTES:
            return entry._replace(path=shutil.copyfile(entry.path, target))
    except OSError:
        pass
    return entry
