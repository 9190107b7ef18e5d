"""Temporary folders for students' files. What a killed run has left, the next one clears."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from felek.storage.files import working_on
from felek.storage.locks import Locks

_PREFIX, _IN_USE, _CONTENT = "felek-scratch-", "use", "files"

_held: set[Path] = set()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty folder that only this user can open."""
    with working_on(Path(gettempdir())):
        temporary = TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True)
    with temporary as name:
        _held.add(own := Path(name).resolve())
        locks = Locks(own)
        try:
            # Others clear a folder only if it has this content, so never before it is locked.
            content = own / (_CONTENT if locks.acquire(_IN_USE) else "unlocked")
            with working_on(own):
                content.mkdir()
            _clear_leftovers(own)
            yield content
        finally:
            # A run that is cancelled may have killed its own workers.
            _clear_leftovers(own)
            locks.release_all()
            _held.discard(own)


def _clear_leftovers(own: Path) -> None:
    for folder in set(own.parent.glob(f"{_PREFIX}*")) - _held:
        with suppress(OSError):
            if (folder / _CONTENT).exists() and not Locks(folder).is_taken(_IN_USE):
                # This removes even what a player has made read-only.
                with TemporaryDirectory(dir=own, ignore_cleanup_errors=True) as rubbish:
                    folder.rename(Path(rubbish, folder.name))
