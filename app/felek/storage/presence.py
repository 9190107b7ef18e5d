"""Which windows are open, so that two of them never continue the same game."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

# A lock file is younger than this while its window may still be about to lock it.
_STARTING_SECONDS = 60


class Presence:
    """Each window locks a file of its own, and the system frees it however the window ends.

    SQLite does the locking, since it knows how on every system.
    """

    def __init__(self, folder: Path) -> None:
        self.name = os.urandom(8).hex()
        self._folder = folder
        self._lock: sqlite3.Connection | None = None

    def enter(self) -> None:
        if self._lock is None:
            # Where this fails, nothing can be saved either, and the database says so.
            with suppress(OSError, sqlite3.Error):
                self._folder.mkdir(parents=True, exist_ok=True)
                self._lock = _lock(self._folder / self.name)

    def leave(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
        for file in self._folder.glob("*"):
            with suppress(OSError):
                old = time.time() - file.stat().st_mtime > _STARTING_SECONDS
                if file.name == self.name or (old and not self.is_open(file.name)):
                    file.unlink()

    def is_open(self, name: str) -> bool:
        if not (self._folder / name).is_file():
            return False
        try:
            with closing(_lock(self._folder / name)):
                return False
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY


def _lock(file: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(file, timeout=0, isolation_level=None)
    try:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
