"""The statements that read and write a whole row of the history."""

from collections.abc import Iterator
from sqlite3 import Connection

from felek.storage.stored_game import StoredGame

COLUMNS = ", ".join(StoredGame._fields)
PLACEHOLDERS = ", ".join("?" * len(StoredGame._fields))

# `Setup.undo_is_free`, for a row: between people and in a show, undo withdraws a result.
# Any other result is final, so that no later write can change or remove it.
_RESULT_CAN_CHANGE = "((people IS NOT NULL OR mode = 'show') AND outcome IS NOT 'forfeit')"
# A game that is played again moves to the end, so the ids give the order of play.
STORE = f"""
    INSERT INTO games ({COLUMNS}) VALUES ({PLACEHOLDERS})
    ON CONFLICT (key) DO UPDATE SET
        id = (SELECT max(id) FROM games) + (id < (SELECT max(id) FROM games)),
        played_at = excluded.played_at, player = excluded.player, score = excluded.score,
        rival_score = excluded.rival_score, ending = excluded.ending, record = excluded.record,
        can_continue = excluded.can_continue, achieved = excluded.achieved,
        people = excluded.people,
        practice = coalesce(practice, excluded.practice),
        outcome = iif({_RESULT_CAN_CHANGE}, excluded.outcome, coalesce(outcome, excluded.outcome))
    WHERE ending IS NULL OR record = excluded.record OR {_RESULT_CAN_CHANGE}"""
# The games that one person played without giving a name.
NAMELESS = "player = '' AND people IS NULL AND 'human' IN (first_kind, second_kind)"
NAME_THE_NAMELESS = f"""
    UPDATE games SET player = :name, record = iif(
        json_valid(record),
        json_set(record, printf('$.players[%d].name', first_kind != 'human'), :name),
        record
    ) WHERE {NAMELESS}"""
REMOVE = f"DELETE FROM games WHERE key = ? AND (outcome IS NULL OR {_RESULT_CAN_CHANGE})"

# SQLite lets any column hold any type, so a row that was edited is read as what it should be.
_TYPED_COLUMNS = ", ".join(
    f"CAST({name} AS {'INTEGER' if kind in (int, int | None, bool) else 'TEXT'})"
    for name, kind in StoredGame.__annotations__.items()
)


def select(
    connection: Connection, clause: str, *values: object
) -> Iterator[tuple[int, StoredGame]]:
    """Each game with its id."""
    rows = connection.execute(f"SELECT id, {_TYPED_COLUMNS} FROM games {clause}", values)
    return ((id, StoredGame(*row)) for id, *row in rows)


def read_text_leniently(connection: Connection) -> None:
    connection.text_factory = lambda text: text.decode(errors="replace")
