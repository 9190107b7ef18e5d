"""The SQLite file that holds the history."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage import migrations, schema
from felek.system.sharing import is_in_use

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Trouble(Refusal):
    """The history cannot be used just now. `code` is SQLite's reason, where it gave one."""

    def __init__(self, message: str, code: int = 0) -> None:
        super().__init__(message)
        self.damaged = code in _DAMAGE
        self.busy = code == sqlite3.SQLITE_BUSY


def history_path() -> Path:
    return user_data_path("felek", appauthor=False) / "history.sqlite3"


class Database:
    """Runs each piece of work as one transaction, or raises `Trouble`.

    It waits `patience` seconds for another program that is using the file.
    """

    def __init__(self, path: Path, patience: float = 5) -> None:
        self.path = path
        self._patience = patience

    def read(self, work: Work[T], default: T) -> T:
        """Changes nothing. Gives `default` where there is no history yet."""

        def read(connection: sqlite3.Connection) -> T:
            has_games = "SELECT 1 FROM sqlite_master WHERE name = 'games'"
            if not connection.execute(has_games).fetchone():
                return default
            if migrations.version_of(connection) < migrations.VERSION:
                migrations.read_as_if_up_to_date(connection)
            return work(connection)

        return self._transact(read, writing=False) if os.path.lexists(self.path) else default

    def write(self, work: Work[object]) -> None:
        self._transact(work, writing=True)

    def _transact(self, work: Work[T], writing: bool) -> T:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # A connection for each transaction notices when another window replaces the file.
            connection = sqlite3.connect(self.path, timeout=self._patience, isolation_level=None)
            with closing(connection), connection:
                schema.read_text_leniently(connection)
                # What was cleared must be gone, or a repair would bring it back.
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("PRAGMA temp_store = MEMORY")
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                version = self._checked_version(connection)
                if writing and version < migrations.VERSION:
                    migrations.bring_up_to_date(connection)
                return work(connection)
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            raise self.explain(error) from error

    def _checked_version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > migrations.VERSION:
            message = phrase(
                "The history in {file} comes from a newer Felek and is left untouched. "
                "Games are not saved until you upgrade."
            )
            raise Trouble(message.format(file=self.path))
        return version

    def explain(self, error: Exception) -> Trouble:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if isinstance(error, PermissionError):
            code = sqlite3.SQLITE_READONLY
        elif isinstance(error, UnicodeDecodeError):  # SQLite's message quoted a damaged schema.
            code = sqlite3.SQLITE_CORRUPT
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) and is_in_use(self.path):
            code = sqlite3.SQLITE_BUSY
        cause = {
            sqlite3.SQLITE_FULL: phrase("the disk is full."),
            sqlite3.SQLITE_BUSY: phrase("another program holds it."),
            sqlite3.SQLITE_READONLY: phrase("it is read-only."),
            sqlite3.SQLITE_CANTOPEN: phrase("it is read-only."),
            **dict.fromkeys(
                _DAMAGE, phrase("it is damaged. Opening the history in Felek's window repairs it.")
            ),
        }.get(code, getattr(error, "strerror", error))
        message = phrase("The history in {file} cannot be used just now: {cause}")
        return Trouble(message.format(file=self.path, cause=cause), code)
