"""Locks between windows, which the system frees however a window ends."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Locks:
    """Each lock is an empty file that SQLite holds. Nothing is written, so a full disk is fine."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, sqlite3.Connection] = {}

    def acquire(self, name: str) -> bool:
        """False unless this window is sure to be the only one that has it."""
        if name not in self._held:
            try:
                self._held[name] = self._lock(name)
            except (OSError, sqlite3.Error):
                return False
        return True

    def release(self, name: str) -> None:
        if connection := self._held.pop(name, None):
            connection.close()

    def discard(self, name: str) -> None:
        """Release a lock that no window will want again."""
        self.release(name)
        with suppress(OSError):
            self._file(name).unlink()

    def release_all(self) -> None:
        for name in list(self._held):
            self.release(name)

    def is_taken(self, name: str) -> bool:
        """Whether any window, this one too, has the lock."""
        try:
            if self._file(name).exists():
                self._lock(name).close()
        except (OSError, sqlite3.Error) as error:
            return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        return False

    def is_held(self, name: str) -> bool:
        """Whether this window has the lock."""
        return name in self._held

    def _lock(self, name: str) -> sqlite3.Connection:
        self._folder.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self._file(name), timeout=0, check_same_thread=False)
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _file(self, name: str) -> Path:
        return self._folder / f"{name.encode(errors='replace').hex()}.lock"
