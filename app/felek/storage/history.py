"""Every game that was played, finished or not."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from sqlite3 import SQLITE_BUSY, SQLITE_CORRUPT, Connection
from typing import Protocol, TypeVar

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage import schema
from felek.storage.database import Database, Trouble, Work
from felek.storage.salvage import repair
from felek.storage.save_queue import Changes, SaveQueue
from felek.storage.stored_game import StoredGame

T = TypeVar("T")

_Page = list[tuple[int, StoredGame]]
_SECONDS_BEFORE_A_WORD = 1
# While a window has this lock, a write would go into the file that is about to be replaced.
_REPAIR = "repair"
_BEYOND_ANY_ID = 2**63 - 1


class GameLocks(Protocol):
    """Keeps two windows from continuing the same game."""

    def acquire(self, key: str) -> bool:
        """False if another window has the game."""

    def release(self, key: str) -> None: ...

    def is_taken(self, key: str) -> bool:
        """Whether any window, this one too, has the lock."""


def newest_first(read: Callable[[Work[_Page], _Page], _Page]) -> Iterator[StoredGame]:
    """Every game, a page at a time, so that neither memory nor the file is held for long."""
    before = _BEYOND_ANY_ID
    clause = "WHERE id < ? ORDER BY id DESC LIMIT 500"
    while page := read(lambda db: list(schema.select(db, clause, before)), []):  # noqa: B023
        before = page[-1][0]
        yield from (game for _, game in page)


class History:
    """One window's use of the database. Trouble goes to `report`, once, and play goes on.

    `report` may be called from another thread.
    """

    def __init__(self, database: Database, locks: GameLocks, report: Callable[[str], None]) -> None:
        self.database = database
        self.trouble = ""
        self._locks = locks
        self._report = report
        self._in_play: dict[str, StoredGame] = {}
        self._was_busy = self._upgrading = False
        self._repairing = threading.Lock()
        self._looking: threading.Thread | None = None
        self._queue = SaveQueue(self._write, database.path.with_name("unsaved"))
        self._queue.take_over(locks.acquire)

    def close(self) -> None:
        if self._looking:
            self._looking.join()
        self._queue.close()
        for key in (*self._in_play, *self._queue.unsaved):
            self._locks.release(key)

    def store(self, *games: StoredGame) -> None:
        self._queue.put({game.key: game for game in games})

    def remove(self, key: str) -> None:
        self._queue.put({key: None})

    def unfinished(self, table: str) -> list[StoredGame]:
        """The games that can be continued, newest first."""
        self._queue.take_over(self._locks.acquire)
        unsaved = self._queue.unsaved
        # Not sorted by SQLite, which would then read the whole table instead of its index.
        clause = "WHERE holder IS NOT NULL AND typeof(key) = 'text' AND key NOT GLOB '*[^ -~]*'"
        rows: _Page = []
        # Missing the game in progress would be worse than a short wait.
        database = self.database if self.trouble else Database(self.database.path, patience=1)
        try:
            rows = self._read(database, lambda db: sorted(schema.select(db, clause)), rows)
        except Trouble as trouble:
            self._note(trouble)
        games = ({game.key: game for _, game in rows} | unsaved).values()
        return [game for game in reversed(games) if game and game.holder and game.kind == table]

    def resume(self, table: str, matches: Callable[[StoredGame], bool]) -> StoredGame | None:
        """Take over the newest unfinished game that matches and that no window has."""
        for game in self.unfinished(table):
            if matches(game) and self._locks.acquire(game.key):
                self._in_play[game.key] = game
                return game
        return None

    def release(self, key: str) -> None:
        """Leave a resumed game as it is, for a later start or another window."""
        self._in_play.pop(key, None)
        self._locks.release(key)

    def clear(self) -> None:
        """Forget every game but those that can still be continued."""
        clear = "DELETE FROM games WHERE holder IS NULL"
        self._repairing_if_damaged(lambda: self.database.write(lambda db: db.execute(clear)))

    def upgrade(self) -> None:
        """Bring an older history up to date now, on the queue's thread, and not at a move."""
        if self.read(schema.version_of, schema.VERSION) < schema.VERSION:
            self._upgrading = True
            self._queue.put({})

    def read(self, work: Work[T], default: T) -> T:
        try:
            return self._read(self.database, work, default)
        except Trouble as trouble:
            self._note(trouble)
            return default

    def read_patiently(self, work: Work[T], default: T) -> T:
        """For another thread: waits for a busy database, and raises `Trouble`."""
        return self._read(Database(self.database.path), work, default)

    def look_for_damage(self) -> None:
        """Among old games it would go unnoticed, and stop a later export."""

        def check(connection: Connection) -> None:
            if connection.execute("PRAGMA main.quick_check(1)").fetchone()[0] != "ok":
                raise Trouble("", SQLITE_CORRUPT)

        def look() -> None:
            with suppress(Trouble):
                self.read_patiently(check, None)

        self._looking = threading.Thread(target=look)
        self._looking.start()

    def _read(self, database: Database, work: Work[T], default: T) -> T:
        return self._repairing_if_damaged(lambda: database.read(work, default))

    def _write(self, changes: Changes) -> bool:
        def write(connection: Connection) -> None:
            for key, game in changes.items():
                if game:
                    connection.execute(schema.STORE, game)
                else:
                    connection.execute("DELETE FROM games WHERE key = ? AND outcome IS NULL", [key])

        for key in changes:
            self._locks.acquire(key)
        slow = threading.Timer(_SECONDS_BEFORE_A_WORD, self._say_upgrading)
        if self._upgrading:
            slow.start()
        try:
            if self._locks.is_taken(_REPAIR):
                raise Trouble(phrase("The history is being repaired."), SQLITE_BUSY)
            self._repairing_if_damaged(lambda: self.database.write(write))
        except Trouble as trouble:
            # Another window's move holds the file for an instant, which is not worth a word.
            if self._was_busy or not trouble.busy:
                self._note(trouble)
            self._was_busy = trouble.busy
            return False
        finally:
            slow.cancel()
        self._upgrading = False
        self._settle(changes)
        return True

    def _say_upgrading(self) -> None:
        self._note(Trouble(phrase("Bringing the history up to date… You can play meanwhile.")))

    def _settle(self, stored: Changes) -> None:
        for key, game in stored.items():
            if game and game.holder:
                self._in_play[key] = game
            else:
                self.release(key)
        if self.trouble:
            self._report(phrase("Games are being saved again."))
        self.trouble, self._was_busy = "", False

    def _repairing_if_damaged(self, attempt: Callable[[], T]) -> T:
        try:
            return attempt()
        except Trouble as trouble:
            if not trouble.damaged or not self._repairing.acquire(blocking=False):
                raise
        try:
            if not self._locks.acquire(_REPAIR):
                raise Trouble(phrase("The history is being repaired."))
            self._report(repair(self.database.path, list(self._in_play.values())))
        except OSError as error:
            raise self.database.explain(error) from error
        except Refusal as refusal:
            raise Trouble(str(refusal)) from refusal
        finally:
            self._locks.release(_REPAIR)
            self._repairing.release()
        return attempt()

    def _note(self, trouble: Trouble) -> None:
        if not self.trouble:
            self.trouble = str(trouble)
            self._report(self.trouble)
