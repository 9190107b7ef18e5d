"""The statements that read and write a whole row of the history."""

from collections.abc import Iterator
from sqlite3 import Connection

from felek.storage.stored_game import StoredGame

COLUMNS = ", ".join(StoredGame._fields)
PLACEHOLDERS = ", ".join("?" * len(StoredGame._fields))

# Between people undo withdraws a result, and draws and shows count as nothing.
# Any other result is final, so that no later write can change or remove it.
_RESULT_CAN_CHANGE = (
    "((people IS NOT NULL OR mode IN ('picker', 'show')) AND outcome IS NOT 'forfeit')"
)
_STAYS_FINISHED = "ending IS NOT NULL AND record = excluded.record"
# A game that is played on moves to the end, so the ids give the order of play. A finished one
# keeps its place, and none changes its player.
STORE = f"""
    INSERT INTO games ({COLUMNS}) VALUES ({PLACEHOLDERS})
    ON CONFLICT (key) DO UPDATE SET
        id = iif(
            {_STAYS_FINISHED}, id, (SELECT max(id) FROM games) + (id < (SELECT max(id) FROM games))
        ),
        played_at = iif({_STAYS_FINISHED}, played_at, excluded.played_at), score = excluded.score,
        rival_score = excluded.rival_score, ending = excluded.ending, record = excluded.record,
        can_continue = excluded.can_continue, achieved = excluded.achieved,
        people = excluded.people, number = excluded.number,
        rules = excluded.rules, rules_name = excluded.rules_name,
        practice = coalesce(practice, excluded.practice),
        outcome = iif({_RESULT_CAN_CHANGE}, excluded.outcome, coalesce(outcome, excluded.outcome))
    WHERE ending IS NULL OR record = excluded.record OR {_RESULT_CAN_CHANGE}"""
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
