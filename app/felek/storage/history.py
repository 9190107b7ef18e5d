"""Every game that was played, finished or not."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from sqlite3 import SQLITE_BUSY, SQLITE_CORRUPT, Connection
from typing import TypeVar

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage import migrations, schema
from felek.storage.database import Database, Trouble, Work
from felek.storage.locks import Locks
from felek.storage.salvage import repair
from felek.storage.save_queue import Changes, SaveQueue
from felek.storage.stored_game import StoredGame

T = TypeVar("T")

_Page = list[tuple[int, StoredGame]]
_SECONDS_BEFORE_A_WORD = 1
# While a window has this lock, a write would go into the file that is about to be replaced.
_REPAIR = "repair"
_BEYOND_ANY_ID = 2**63 - 1
# A key that was edited into something else could not be locked or stored again.
_SOUND_KEY = "typeof(key) = 'text' AND key NOT GLOB '*[^ -~]*'"


def newest_first(read: Callable[[Work[_Page], _Page], _Page]) -> Iterator[StoredGame]:
    """Every game, a page at a time, so that neither memory nor the file is held for long."""
    before = _BEYOND_ANY_ID
    clause = "WHERE id < ? ORDER BY id DESC LIMIT 500"
    while page := read(lambda db: list(schema.select(db, clause, before)), []):  # noqa: B023
        before = page[-1][0]
        yield from (game for _, game in page)


class History:
    """One window's use of the database. Trouble goes to `report`, once, and play goes on.

    A window has the lock of each game that is on one of its tables or still waits to be stored.
    `report` may be called from another thread.
    """

    def __init__(self, database: Database, locks: Locks, report: Callable[[str], None]) -> None:
        self.database = database
        self.trouble = ""
        self._locks = locks
        self._report = report
        self._on_tables: dict[str, StoredGame] = {}
        self._leaving: dict[str, StoredGame | None] = {}
        self._was_busy = self._upgrading = False
        self._repairing, self._unlocking = threading.Lock(), threading.Lock()
        self._looking: threading.Thread | None = None
        self._queue = SaveQueue(self._write, self._unlock, database.path.with_name("unsaved"))
        self._queue.take_over(self._adopt)

    def close(self) -> None:
        if self._looking:
            self._looking.join()
        self._queue.close()
        self._leaving |= self._on_tables
        self._on_tables.clear()
        self._unlock({})

    @property
    def games_at_risk(self) -> int:
        """How many games neither the database nor the folder beside it has been able to take."""
        return self._queue.count_only_in_memory() if self.trouble else 0

    def store(self, *games: StoredGame) -> None:
        """The last of the games is on a table of this window, until it is released."""
        *left, on_table = games
        self._on_tables[on_table.key] = on_table
        for game in left:
            self._on_tables.pop(game.key, None)
            self._leaving[game.key] = game
        self._queue.put({game.key: game for game in games})

    def remove(self, key: str) -> None:
        self._on_tables.pop(key, None)
        self._leaving[key] = None
        self._queue.put({key: None})

    def claim(self, key: str) -> StoredGame:
        """Take an unfinished game to a table of this window, or raise `Refusal`."""
        with self._unlocking:
            self._leaving.pop(key, None)
        if not self._locks.acquire(key):
            if self._locks.is_taken(key):
                raise Refusal(phrase("That game is open in another window."))
            reason = phrase("That game cannot be continued just now: {folder} cannot be written.")
            raise Refusal(reason.format(folder=self.database.path.parent))
        # Read only now, since another window may have played on until a moment ago.
        if not (game := self.find(key)) or not game.can_continue:
            self._leaving[key] = game
            self._unlock(self._queue.unsaved)
            raise Refusal(phrase("That game is over, or has been deleted."))
        self._on_tables[key] = game
        return game

    def find(self, key: str) -> StoredGame | None:
        return next(iter(self.newest(lambda game: game.key == key, "key = ?", key)), None)

    def release(self, key: str) -> None:
        """Leave a game as it is. If it is unfinished, any window can continue it."""
        if game := self._on_tables.pop(key, None):
            self._leaving[key] = game
            self._unlock(self._queue.unsaved)

    def is_elsewhere(self, game: StoredGame) -> bool:
        """Whether another window has the game."""
        return not self._locks.is_held(game.key) and self._locks.is_taken(game.key)

    def is_on_a_table(self, game: StoredGame) -> bool:
        """Of any window."""
        return game.key in self._on_tables or self.is_elsewhere(game)

    def unfinished(self, mode: str, most: int = -1) -> list[StoredGame]:
        """The games that can be continued, the last played first."""

        def wanted(game: StoredGame) -> bool:
            return game.mode == mode and game.can_continue

        return self.newest(wanted, "mode = ? AND can_continue = 1", mode, most=most)

    def clear(self, kept: Iterable[StoredGame]) -> None:
        """Delete every game but these. Of a match between two duels, only the next one stays."""
        staying = {game.key: game.without_result() for game in kept}
        keys = list(staying)
        others = f"FROM games WHERE key NOT IN ({', '.join('?' * len(keys))})"
        unfinished: list[tuple[str]] = []

        def clear(connection: Connection) -> None:
            query = f"SELECT key {others} AND can_continue = 1 AND {_SOUND_KEY}"
            unfinished[:] = connection.execute(query, keys)
            connection.execute(f"DELETE {others}", keys)
            for key, game in staying.items():
                finished = "DELETE FROM games WHERE key = ? AND ending IS NOT NULL"
                if game.ending is None and connection.execute(finished, [key]).rowcount:
                    connection.execute(schema.STORE, game)

        self._repairing_if_damaged(lambda: self.database.write(clear))
        for (key,) in unfinished:
            self._locks.discard(key)
        # Else a repair would bring back a finished game that is still on show.
        for key in self._on_tables.keys() - keys:
            self.release(key)
        self._on_tables |= {key: staying[key] for key in self._on_tables}

    def edit(
        self, statement: str, values: Sequence[object], edited: Callable[[StoredGame], StoredGame]
    ) -> None:
        """Change many games at once: the stored ones by `statement`, and the others by `edited`."""
        self._repairing_if_damaged(
            lambda: self.database.write(lambda db: db.execute(statement, values))
        )
        self._queue.put({key: game and edited(game) for key, game in self._queue.unsaved.items()})

    def upgrade(self) -> None:
        """Bring an older history up to date now, on the queue's thread, and not at a move."""
        if self.read(migrations.version_of, migrations.VERSION) < migrations.VERSION:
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

    def newest(
        self, wanted: Callable[[StoredGame], bool], where: str, *values: object, most: int = -1
    ) -> list[StoredGame]:
        """The rows `where` a condition holds, after the `wanted` games that are not stored yet."""
        self._queue.take_over(self._adopt)
        unsaved, rows = self._queue.unsaved, _Page()
        clause = f"WHERE {where} AND {_SOUND_KEY} ORDER BY id DESC LIMIT {most}"
        # Missing the game in progress would be worse than a short wait.
        database = self.database if self.trouble else Database(self.database.path, patience=1)
        try:
            rows = self._read(database, lambda db: list(schema.select(db, clause, *values)), rows)
        except Trouble as trouble:
            self._note(trouble)
        stored = (game for _, game in rows if game.key not in unsaved)
        return [*filter(wanted, filter(None, reversed(unsaved.values()))), *stored]

    def _adopt(self, key: str, game: StoredGame | None) -> bool:
        """Take on the storing of a game that a closed window could not store."""
        if self._locks.acquire(key) and key not in self._on_tables:
            self._leaving[key] = game
        return self._locks.is_held(key)

    def _unlock(self, unsaved: Changes) -> None:
        """Let go of the games that have left their tables and are safely stored."""
        with self._unlocking:
            for key in set(self._leaving).difference(unsaved, list(self._on_tables)):
                game = self._leaving.pop(key)
                if game and game.can_continue:
                    self._locks.release(key)
                else:
                    self._locks.discard(key)

    def _read(self, database: Database, work: Work[T], default: T) -> T:
        return self._repairing_if_damaged(lambda: database.read(work, default))

    def _write(self, changes: Changes) -> bool:
        def write(connection: Connection) -> None:
            for key, game in changes.items():
                if game:
                    connection.execute(schema.STORE, game)
                else:
                    connection.execute(schema.REMOVE, [key])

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
        if self.trouble:
            self._report(phrase("Games are being saved again."))
        self.trouble, self._was_busy = "", False
        return True

    def _say_upgrading(self) -> None:
        self._note(Trouble(phrase("Bringing the history up to date… You can play meanwhile.")))

    def _repairing_if_damaged(self, attempt: Callable[[], T]) -> T:
        try:
            return attempt()
        except Trouble as trouble:
            if not trouble.damaged or not self._repairing.acquire(blocking=False):
                raise
        try:
            if not self._locks.acquire(_REPAIR):
                raise Trouble(phrase("The history is being repaired."))
            self._report(repair(self.database.path, list(self._on_tables.values())))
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
