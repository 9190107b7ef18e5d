"""The SQLite file that holds the history, and what happens when it cannot be used."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import TypeVar

from felek.core.text import phrase

T = TypeVar("T")

SCHEMA_VERSION = 1
_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL,
        variant TEXT NOT NULL,
        number INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        player TEXT NOT NULL,
        score INTEGER NOT NULL,
        rival_score INTEGER,
        ending TEXT,
        practice TEXT,
        outcome TEXT,
        holder TEXT,
        record TEXT NOT NULL
    )""",
    "CREATE INDEX figures ON games (kind, variant, id, outcome, score) WHERE outcome IS NOT NULL",
    "CREATE INDEX unfinished ON games (holder) WHERE holder IS NOT NULL",
    """CREATE TABLE exposed (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        aid TEXT NOT NULL,
        PRIMARY KEY (game, number)
    )""",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}


class _FromNewerRelease(Exception):
    pass


class Database:
    """Runs each piece of work as one transaction. Trouble goes to `report`, and play goes on.

    With `repair` off, a damaged file is only reported.
    """

    def __init__(self, path: Path, report: Callable[[str], None], repair: bool = True) -> None:
        self.path = path
        self._report = report
        self._repair = repair
        self.trouble = ""

    def read(self, work: Callable[[sqlite3.Connection], T], default: T) -> T:
        return self._run(work, default, "DEFERRED") if os.path.lexists(self.path) else default

    def write(self, work: Callable[[sqlite3.Connection], T], default: T) -> T:
        """The work is on the disk when this returns, unless it returns `default`."""
        return self._run(work, default, "IMMEDIATE")

    def _run(self, work: Callable[[sqlite3.Connection], T], default: T, lock: str) -> T:
        try:
            try:
                result = self._transact(work, lock)
            except sqlite3.DatabaseError as error:
                if not self._repair or getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                    raise
                self._set_aside()
                result = self._transact(work, lock)
        except _FromNewerRelease:
            message = phrase(
                "The history in {file} comes from a newer Felek and is left untouched. "
                "Games are not saved until you upgrade."
            )
            self._report_once(message.format(file=self.path))
        except (sqlite3.Error, OSError) as error:
            message = phrase(
                "The history in {file} cannot be used, so games are not saved: {cause}"
            )
            self._report_once(message.format(file=self.path, cause=_cause(error)))
        else:
            if self.trouble and lock == "IMMEDIATE":
                self.trouble = ""
                self._report(phrase("Games are being saved again."))
            return result
        return default

    def _transact(self, work: Callable[[sqlite3.Connection], T], lock: str) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # A connection for each transaction notices when another window replaces the file.
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection, connection:
            if _version(connection) == 0:
                lock = "IMMEDIATE"
            connection.execute(f"BEGIN {lock}")
            if _version(connection) == 0:
                for statement in _SCHEMA:
                    connection.execute(statement)
            return work(connection)

    def _set_aside(self) -> None:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (self.path.with_stem(f"damaged-{stamp}-{number}") for number in count(1))
        kept = self.path.rename(next(name for name in names if not name.exists()))
        message = phrase("The history was damaged. It is kept as {file}, and a new one has begun.")
        self._report(message.format(file=kept))

    def _report_once(self, trouble: str) -> None:
        if not self.trouble:
            self.trouble = trouble
            self._report(trouble)


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise _FromNewerRelease
    return version


def _cause(error: Exception) -> str:
    forbidden = phrase("it is read-only.")
    if isinstance(error, OSError):
        return forbidden if isinstance(error, PermissionError) else str(error.strerror)
    return {
        sqlite3.SQLITE_FULL: phrase("the disk is full."),
        sqlite3.SQLITE_READONLY: forbidden,
        sqlite3.SQLITE_CANTOPEN: forbidden,
        sqlite3.SQLITE_BUSY: phrase("another program holds it."),
        **dict.fromkeys(_DAMAGE, phrase("it is damaged.")),
    }.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))
