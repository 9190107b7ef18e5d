"""Every game that was played, finished or not."""

from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from platformdirs import user_data_path

from felek.core.record import Setup
from felek.storage.database import Database
from felek.storage.entry import Aid, Entry, GameKind
from felek.storage.presence import Presence

COLUMNS = ", ".join(Entry._fields)

# Practice and an outcome, once stored, stay whatever is stored over them.
_STORE = f"""
    INSERT INTO games ({COLUMNS}) VALUES ({", ".join("?" * len(Entry._fields))})
    ON CONFLICT (key) DO UPDATE SET
        played_at = excluded.played_at, player = excluded.player, score = excluded.score,
        rival_score = excluded.rival_score, ending = excluded.ending, holder = excluded.holder,
        record = excluded.record,
        practice = coalesce(practice, excluded.practice),
        outcome = coalesce(outcome, excluded.outcome)"""


def history_path() -> Path:
    return user_data_path("felek", appauthor=False) / "history.sqlite3"


class History:
    """One window's use of the database."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._presence = Presence(database.path.with_name("windows"))
        self._unsaved: dict[str, Entry] = {}

    @classmethod
    def of_user(cls, report: Callable[[str], None], repair: bool = True) -> "History":
        return cls(Database(history_path(), report, repair))

    def close(self) -> None:
        self._presence.leave()

    @property
    def holder(self) -> str:
        """This window's name, which from now on keeps other windows off its games."""
        self._presence.enter()
        return self._presence.name

    def store(self, entry: Entry) -> None:
        """What could not be stored is tried again with the next entry."""
        self._unsaved[entry.key] = entry
        if self.database.write(lambda db: db.executemany(_STORE, self._unsaved.values()), None):
            self._unsaved.clear()

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._change("DELETE FROM games WHERE key = ? AND outcome IS NULL", key)

    def resume(self, kind: GameKind, matches: Callable[[str], bool]) -> Entry | None:
        """Take over the newest unfinished game of a matching variant that no window holds."""
        for entry in self._left_open(kind):
            claim = "UPDATE games SET holder = ? WHERE key = ? AND holder = ?"
            if matches(entry.variant) and self._change(claim, self.holder, entry.key, entry.holder):
                return entry._replace(holder=self.holder)
        return None

    def abandon(self, entry: Entry) -> None:
        self.store(entry.given_up()._replace(holder=None))

    def abandon_left_open(self, kind: GameKind, variant: str) -> None:
        """Else a bad position could be left unfinished for ever, while new games counted."""
        for entry in self._left_open(kind):
            if entry.variant == variant:
                self.abandon(entry)

    def expose(self, setup: Setup[Any], aid: Aid) -> None:
        """Note that the chance of this game's number may have been seen."""
        if not self.exposure(setup):
            self._change(
                "INSERT OR IGNORE INTO exposed VALUES (?, ?, ?)", setup.game, setup.number, aid
            )

    def exposure(self, setup: Setup[Any]) -> Aid | None:
        def read(connection: Connection) -> Aid | None:
            query = "SELECT aid FROM exposed WHERE game = ? AND number = ?"
            row = connection.execute(query, (setup.game, setup.number)).fetchone()
            return Aid(row[0]) if row else None

        return self.database.read(read, None)

    def newest(self, count: int = -1, before: Entry | None = None) -> list[Entry]:
        older = "WHERE id < (SELECT id FROM games WHERE key = ?)" if before else ""
        values = (before.key, count) if before else (count,)
        return self._select(f"{older} ORDER BY id DESC LIMIT ?", *values)

    def clear(self) -> None:
        """Forget every game but those that can still be continued."""
        self._unsaved = {key: entry for key, entry in self._unsaved.items() if entry.holder}
        self._change("DELETE FROM games WHERE holder IS NULL")
        self._change("DELETE FROM exposed WHERE number NOT IN (SELECT number FROM games)")

    def _left_open(self, kind: GameKind) -> list[Entry]:
        clause = "INDEXED BY unfinished WHERE holder IS NOT NULL AND kind = ? ORDER BY id DESC"
        unfinished = self._select(clause, kind)
        return [entry for entry in unfinished if not self._presence.is_open(str(entry.holder))]

    def _select(self, clause: str, *values: object) -> list[Entry]:
        return self.database.read(lambda db: select(db, clause, *values), list[Entry]())

    def _change(self, statement: str, *values: object) -> bool:
        """False only if the database works and holds no such row."""
        return self.database.write(lambda db: db.execute(statement, values).rowcount > 0, True)


def select(connection: Connection, clause: str, *values: object) -> list[Entry]:
    return list(
        map(Entry._make, connection.execute(f"SELECT {COLUMNS} FROM games {clause}", values))
    )
