"""The tables of the history, and the statements that read and write a whole row."""

from collections.abc import Iterator
from sqlite3 import Connection

from felek.storage.stored_game import StoredGame

VERSION = 1

_TABLES = (
    """CREATE TABLE IF NOT EXISTS games (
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
    """CREATE INDEX IF NOT EXISTS figures ON games (kind, variant, id, outcome, score)
        WHERE outcome IS NOT NULL""",
    "CREATE INDEX IF NOT EXISTS unfinished ON games (holder) WHERE holder IS NOT NULL",
    # Unused, but part of schema 1: without it, Felek 0.1.0 takes the file for damaged.
    """CREATE TABLE IF NOT EXISTS exposed (
        game TEXT NOT NULL, number INTEGER NOT NULL, aid TEXT NOT NULL, PRIMARY KEY (game, number)
    )""",
)

COLUMNS = ", ".join(StoredGame._fields)
BLANKS = ", ".join("?" * len(StoredGame._fields))

# Practice and an outcome, once stored, stay whatever is stored over them.
STORE = f"""
    INSERT INTO games ({COLUMNS}) VALUES ({BLANKS})
    ON CONFLICT (key) DO UPDATE SET
        played_at = excluded.played_at, player = excluded.player, score = excluded.score,
        rival_score = excluded.rival_score, ending = excluded.ending, holder = excluded.holder,
        record = excluded.record,
        practice = coalesce(practice, excluded.practice),
        outcome = coalesce(outcome, excluded.outcome)"""

# SQLite lets any column hold any type, so a row that was edited is read as what it should be.
_TYPED_COLUMNS = ", ".join(
    f"CAST({name} AS {'INTEGER' if kind in (int, int | None) else 'TEXT'})"
    for name, kind in StoredGame.__annotations__.items()
)


def create(connection: Connection) -> None:
    """Add what is missing. A database that was dumped and restored lacks only its version."""
    for statement in (*_TABLES, f"PRAGMA user_version = {VERSION}"):
        connection.execute(statement)


def select(
    connection: Connection, clause: str, *values: object
) -> Iterator[tuple[int, StoredGame]]:
    """Each game with its id."""
    rows = connection.execute(f"SELECT id, {_TYPED_COLUMNS} FROM games {clause}", values)
    return ((id, StoredGame(*row)) for id, *row in rows)


def read_text_leniently(connection: Connection) -> None:
    connection.text_factory = lambda text: text.decode(errors="replace")
