"""The histories that earlier releases have stored."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from felek.storage import schema
from felek.storage.statistics import achievements, head_to_head, player_names
from felek.wheel.moves import Stop
from tests.storage.keeping import newest, wheel, wheel_figures

FIXTURES = Path(__file__).parents[1] / "fixtures"
# Dies, with no chance to roll back, just before the statement of that number.
KILLED = """
import os, sqlite3, sys
from itertools import count
from pathlib import Path
from felek.storage.database import Database
from felek.storage import schema

upgrade, statements = schema.bring_up_to_date, count()

def dying(connection):
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(lambda _: next(statements) == int(sys.argv[2]) and os._exit(9))
    upgrade(connection)

schema.bring_up_to_date = dying
Database(Path(sys.argv[1])).write(lambda connection: None)
"""


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute("SELECT * FROM games").fetchall()
        return schema.version_of(connection), [row[:14] for row in rows]


@pytest.fixture
def old_rows(path):
    path.parent.mkdir()
    shutil.copy(FIXTURES / "format-1" / "history.sqlite3", path)
    return contents(path)[1]


def test_reading_changes_nothing_and_the_first_write_keeps_every_row(history, path, old_rows):
    assert (len(newest(history)), contents(path)) == (6, (1, old_rows))
    wheel(history, Stop())
    version, rows = contents(path)
    assert (version, rows[:-1]) == (2, old_rows)
    assert history.read(player_names, None) == {"", "Işıl"}
    assert (wheel_figures(history, "Işıl").played, wheel_figures(history).played) == (1, 1)


@pytest.mark.parametrize("statement", [3, 5, 7, 9])
def test_a_kill_during_the_migration_leaves_the_old_history_whole(
    history, path, old_rows, reports, statement
):
    assert subprocess.run([sys.executable, "-c", KILLED, path, str(statement)]).returncode == 9
    assert contents(path) == (1, old_rows)
    wheel(history, Stop())
    assert (contents(path)[0], len(newest(history)), reports) == (2, 7, [])


def test_a_history_of_schema_2_opens_whole(history, path, reports):
    path.parent.mkdir()
    shutil.copy(FIXTURES / "format-2" / "history.sqlite3", path)
    games = newest(history)
    assert [game.read_record().setup.variant for game in games] == [g.variant for g in games]
    assert (len(games), len(history.unfinished("duel")), reports) == (6, 2, [])
    assert history.read(lambda db: achievements(db, ""), None) == {"puzzle 42"}
    assert history.read(lambda db: head_to_head(db, "Kartallar"), None) == {
        ("Aslanlar", "wheel"): (0, 0, 1),
        ("Işıl", "wheel"): (1, 0, 0),
    }
