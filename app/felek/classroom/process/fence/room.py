"""The scratch folder in which a player runs, with a copy of the files that came with it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from felek.classroom.scratch import scratch_folder
from felek.classroom.submissions.litter import work_among
from felek.classroom.submissions.sources import as_many_as_given, modules_of
from felek.storage.files import working_on

# Even small files take time to copy from a crowded desktop.
_MOST_NEIGHBOURS = 1000


class Room:
    """`file` is the copy of the player, somewhere in `folder`."""

    def __init__(self, folder: Path, file: Path) -> None:
        self.folder, self.file = folder, file
        self._as_furnished = self._content()

    def is_fresh(self) -> bool:
        try:
            return self._content() == self._as_furnished
        except OSError:
            return False

    def _content(self) -> dict[Path, tuple[int, int] | None]:
        return {path: None if path.is_dir() else _stamp(path) for path in self.folder.rglob("*")}


@contextmanager
def room_for(file: Path, own_folder: Path | None) -> Iterator[Room]:
    """A student of a class has an `own_folder`. Any other file comes with those beside it."""
    home = own_folder or file.parent
    sources = filter(Path.is_file, home.rglob("*")) if own_folder else _beside(file)
    with scratch_folder() as folder:
        with working_on(folder):
            (copy := folder / file.relative_to(home)).parent.mkdir(parents=True, exist_ok=True)
            for source in sources:
                _copy(source, folder / source.relative_to(home))
        yield Room(folder, copy)


def _copy(source: Path, target: Path) -> None:
    try:
        content = source.read_bytes()
    except OSError:
        # A file that another program holds is seldom one that the player needs.
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content)


def _beside(file: Path) -> list[Path]:
    """Its own modules come first, also from a package, and then the smallest files."""
    modules = modules_of(file)
    sizes: dict[Path, int] = {}
    for folder in dict.fromkeys(module.parent for module in modules):
        with suppress(OSError):
            for path in map(folder.joinpath, work_among(os.listdir(folder))):  # noqa: PTH208
                with suppress(OSError):
                    if path.is_file():
                        sizes[path] = path.stat().st_size
    wanted = sorted(sizes, key=lambda path: (path not in modules, sizes[path], path))
    return as_many_as_given(wanted[:_MOST_NEIGHBOURS], sizes.__getitem__)


def _stamp(file: Path) -> tuple[int, int]:
    facts = file.stat()
    return facts.st_size, facts.st_mtime_ns
