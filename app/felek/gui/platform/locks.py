"""A lock file for each game in play, which the system frees however the window ends."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from felek.gui.platform.paths import for_qt


class LockFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, QLockFile] = {}

    def acquire(self, key: str) -> bool:
        """False if another window has the game. Where no file can be made, play goes on."""
        if key not in self._held:
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
            lock = QLockFile(for_qt(self._file(key)))
            # Qt removes an old lock file only if the system says that nobody has it open.
            lock.setStaleLockTime(1)
            if not lock.tryLock(0):
                return lock.error() is not QLockFile.LockError.LockFailedError
            self._held[key] = lock
        return True

    def release(self, key: str) -> None:
        if lock := self._held.pop(key, None):
            lock.unlock()

    def is_taken(self, key: str) -> bool:
        if not self._file(key).exists():
            return False
        if key in self._held or not self.acquire(key):
            return True
        self.release(key)
        return False

    def _file(self, key: str) -> Path:
        return self._folder / key.encode(errors="replace").hex()
