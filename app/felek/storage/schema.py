"""The tables of the history, and the statements that read and write a whole row."""

from collections.abc import Iterator
from sqlite3 import Connection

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
# Each takes the one before it a version further, and a new file goes through them all.
_MIGRATIONS = (_SCHEMA_1, _SCHEMA_2)
VERSION = len(_MIGRATIONS)

COLUMNS = ", ".join(StoredGame._fields)
BLANKS = ", ".join("?" * len(StoredGame._fields))

# Between people, undo withdraws a result. Any other stays, whatever is stored over it.
_RESULT_CAN_CHANGE = "(people IS NOT NULL AND outcome IS NOT 'forfeit')"
# A game that is played again moves to the end, so the ids give the order of play.
STORE = f"""
    INSERT INTO games ({COLUMNS}) VALUES ({BLANKS})
    ON CONFLICT (key) DO UPDATE SET
        id = (SELECT max(id) FROM games) + (id < (SELECT max(id) FROM games)),
        played_at = excluded.played_at, player = excluded.player, score = excluded.score,
        rival_score = excluded.rival_score, ending = excluded.ending, holder = excluded.holder,
        record = excluded.record, people = excluded.people, achievement = excluded.achievement,
        practice = coalesce(practice, excluded.practice),
        outcome = iif({_RESULT_CAN_CHANGE}, excluded.outcome, coalesce(outcome, excluded.outcome))
    WHERE ending IS NULL OR record = excluded.record OR {_RESULT_CAN_CHANGE}"""
REMOVE = f"DELETE FROM games WHERE key = ? AND (outcome IS NULL OR {_RESULT_CAN_CHANGE})"

# SQLite lets any column hold any type, so a row that was edited is read as what it should be.
_TYPED_COLUMNS = ", ".join(
    f"CAST({name} AS {'INTEGER' if kind in (int, int | None) else 'TEXT'})"
    for name, kind in StoredGame.__annotations__.items()
)


def version_of(connection: Connection) -> int:
    """A database that was dumped and restored has lost its number, but its columns tell."""
    number: int = connection.execute("PRAGMA user_version").fetchone()[0]
    columns = "SELECT 1 FROM pragma_table_info('games') WHERE name = 'people'"
    return number or (2 if connection.execute(columns).fetchone() else 0)


def bring_up_to_date(connection: Connection) -> None:
    """The caller's transaction makes it all or nothing, so a kill leaves the old schema whole."""
    for migration in _MIGRATIONS[version_of(connection) :]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")


def read_as_if_up_to_date(connection: Connection) -> None:
    """For a reader, which must not change the file."""
    connection.execute(
        "CREATE TEMP VIEW games AS SELECT *, NULL AS people, NULL AS achievement FROM main.games"
    )


def select(
    connection: Connection, clause: str, *values: object
) -> Iterator[tuple[int, StoredGame]]:
    """Each game with its id."""
    rows = connection.execute(f"SELECT id, {_TYPED_COLUMNS} FROM games {clause}", values)
    return ((id, StoredGame(*row)) for id, *row in rows)


def read_text_leniently(connection: Connection) -> None:
    connection.text_factory = lambda text: text.decode(errors="replace")
