"""Every schema that the history has had, each as the steps from the one before it."""

from collections.abc import Iterable, Sequence
from functools import cache
from sqlite3 import Connection
from typing import Any

from felek.core.category import Category
from felek.storage.schema import COLUMNS, PLACEHOLDERS
from felek.storage.stored_game import StoredGame

_SCHEMA_1 = (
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
)
_SCHEMA_2 = (
    "ALTER TABLE games ADD COLUMN people TEXT",
    "ALTER TABLE games ADD COLUMN achievement TEXT",
    "DROP TABLE IF EXISTS exposed",
    "DROP INDEX IF EXISTS figures",
    """CREATE INDEX alone ON games (kind, player, variant, id, outcome, score, people)
        WHERE outcome IS NOT NULL AND people IS NULL""",
    "CREATE INDEX together ON games (kind) WHERE outcome IS NOT NULL AND people IS NOT NULL",
    "CREATE INDEX achieved ON games (achievement, player) WHERE achievement IS NOT NULL",
)
_IN_A_MATCH = "instr(record, 'best_of') AND json_valid(record)"
# The columns of schema 3, as they follow from a row of schema 2.
_AS_SCHEMA_3 = f"""SELECT id, key, kind AS mode,
    {", ".join(f"category(kind, variant, '{name}') AS {name}" for name in Category._fields)},
    number, played_at, player, score, rival_score, ending, practice, outcome,
    holder IS NOT NULL AS can_continue, achievement IS NOT NULL AS achieved,
    iif({_IN_A_MATCH}, 1 + json_array_length(record, '$.match.winners'), NULL) AS game_of_match,
    iif({_IN_A_MATCH}, json_extract(record, '$.match.best_of'), NULL) AS match_length,
    people, record"""
_SCHEMA_3 = (
    "ALTER TABLE games RENAME TO old_games",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        mode TEXT NOT NULL,
        rules TEXT NOT NULL,
        rules_name TEXT NOT NULL,
        players INTEGER NOT NULL,
        first_kind TEXT NOT NULL,
        second_kind TEXT NOT NULL,
        number INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        player TEXT NOT NULL,
        score INTEGER NOT NULL,
        rival_score INTEGER,
        ending TEXT,
        practice TEXT,
        outcome TEXT,
        can_continue INTEGER NOT NULL,
        achieved INTEGER NOT NULL,
        game_of_match INTEGER,
        match_length INTEGER,
        people TEXT,
        record TEXT NOT NULL
    )""",
    f"INSERT INTO games {_AS_SCHEMA_3} FROM old_games",
    "DROP TABLE old_games",
    "CREATE INDEX played ON games (mode)",
    "CREATE INDEX unfinished ON games (mode, can_continue) WHERE can_continue = 1",
    """CREATE INDEX alone
        ON games (mode, player, rules, first_kind, second_kind, id,
                  outcome, score, practice, people)
        WHERE outcome IS NOT NULL AND people IS NULL""",
    """CREATE INDEX best ON games (mode, player, rules, score DESC)
        WHERE outcome = 'stopped' AND people IS NULL""",
    "CREATE INDEX together ON games (mode) WHERE outcome IS NOT NULL AND people IS NOT NULL",
    "CREATE INDEX ticks ON games (player) WHERE achieved = 1",
)
# A new file goes through them all.
_MIGRATIONS = (_SCHEMA_1, _SCHEMA_2, _SCHEMA_3)
VERSION = len(_MIGRATIONS)
_COLUMNS_OF_SCHEMA_2 = 16


def version_of(connection: Connection) -> int:
    """A database that was dumped and restored has lost its number, but its columns tell."""
    number: int = connection.execute("PRAGMA user_version").fetchone()[0]
    names = {name for (name,) in connection.execute("SELECT name FROM pragma_table_info('games')")}
    return number or (3 if "can_continue" in names else 2 if "people" in names else 0)


def bring_up_to_date(connection: Connection, version: int = VERSION) -> None:
    """The caller's transaction makes it all or nothing, so a kill leaves the old schema whole."""
    connection.create_function("category", 3, _category_part, deterministic=True)
    for migration in _MIGRATIONS[version_of(connection) : version]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {version}")


def read_as_if_up_to_date(connection: Connection) -> None:
    """For a reader, which must not change the file."""
    connection.create_function("category", 3, _category_part, deterministic=True)
    old = "main.games"
    if version_of(connection) < 2:
        old = "(SELECT *, NULL AS people, NULL AS achievement FROM main.games)"
    connection.execute(f"CREATE TEMP VIEW games AS {_AS_SCHEMA_3} FROM {old}")


def fill(empty: Connection, rows: Iterable[Sequence[object]]) -> None:
    """Make a history of these rows, each with its id. They may be of any schema."""
    old: list[Sequence[object]] = []
    new: list[Sequence[object]] = []
    for row in rows:
        # Where schema 3 has the name of the rules, the older ones have the game's number.
        (old if isinstance(row[4], int) else new).append(row)
    bring_up_to_date(empty, version=2)
    empty.executemany(
        f"INSERT OR IGNORE INTO games VALUES ({', '.join('?' * _COLUMNS_OF_SCHEMA_2)})",
        (row[:_COLUMNS_OF_SCHEMA_2] for row in old),
    )
    bring_up_to_date(empty)
    empty.executemany(
        f"INSERT OR IGNORE INTO games (id, {COLUMNS}) VALUES (?, {PLACEHOLDERS})",
        (row for row in new if len(row) == 1 + len(StoredGame._fields)),
    )


@cache
def _category_part(kind: object, variant: object, column: str) -> Any:
    return getattr(_category(str(kind), str(variant)), column)


def _category(kind: str, variant: str) -> Category:
    """Schemas 1 and 2 had one text: `tactical human perfect`, or `4 players|fingerprint|name`."""
    if kind != "wheel":
        rules, first, second, *_ = *variant.split(" "), "", ""
        return Category(rules, "", 2, first, second)
    count, rules, name, *_ = *variant.split("|", 2), "classic", ""
    players = int(count[0]) if count[:1].isdecimal() else 1
    return Category(rules, name, players, "human", "human" if players > 1 else "")
