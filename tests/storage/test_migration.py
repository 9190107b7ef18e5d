"""The histories that earlier releases have stored."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from felek.storage import migrations
from felek.storage.league import head_to_head
from felek.storage.people import player_names
from felek.storage.statistics import solved_puzzles
from felek.storage.stored_game import StoredGame
from felek.wheel.moves import Stop
from tests.storage.keeping import newest, wheel, wheel_figures

FIXTURES = Path(__file__).parents[1] / "fixtures"
# Dies, with no chance to roll back, just before the statement of that number.
KILLED = """
import os, sqlite3, sys
from itertools import count
from pathlib import Path
from felek.storage.database import Database
from felek.storage import migrations

upgrade, statements = migrations.bring_up_to_date, count()

def dying(connection):
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(lambda _: next(statements) == int(sys.argv[2]) and os._exit(9))
    upgrade(connection)

migrations.bring_up_to_date = dying
Database(Path(sys.argv[1])).write(lambda connection: None)
"""


def contents(path):
    kept = (
        "id, key, number, played_at, player, score, rival_score, ending, practice, outcome, record"
    )
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute(f"SELECT {kept} FROM games").fetchall()
        return migrations.version_of(connection), rows


@pytest.fixture
def old_rows(path):
    path.parent.mkdir()
    shutil.copy(FIXTURES / "format-1" / "history.sqlite3", path)
    return contents(path)[1]


def test_reading_changes_nothing_and_the_first_write_keeps_every_row(history, path, old_rows):
    assert (len(newest(history)), contents(path)) == (6, (1, old_rows))
    wheel(history, Stop())
    version, rows = contents(path)
    assert (version, rows[:-1]) == (3, old_rows)
    assert history.read(player_names, None) == {"", "Işıl"}
    assert (wheel_figures(history, "Işıl").played, wheel_figures(history).played) == (1, 1)


@pytest.mark.parametrize("statement", [3, 7, 12, 15, 18])
def test_a_kill_during_the_migration_leaves_the_old_history_whole(
    history, path, old_rows, reports, statement
):
    assert subprocess.run([sys.executable, "-c", KILLED, path, str(statement)]).returncode == 9
    assert contents(path) == (1, old_rows)
    wheel(history, Stop())
    assert (contents(path)[0], len(newest(history)), reports) == (3, 7, [])


@pytest.fixture
def schema_2(path):
    path.parent.mkdir()
    shutil.copy(FIXTURES / "format-2" / "history.sqlite3", path)


def without_record(game):
    return game._replace(record="", played_at=0, can_continue=None)


@pytest.mark.parametrize("state", ["read", "migrated", "repaired"])
def test_a_history_of_schema_2_opens_whole(history, path, schema_2, reports, state):
    if state == "migrated":
        history.upgrade()
    elif state == "repaired":
        path.write_bytes(bytes(100) + path.read_bytes()[100:])
    games = newest(history)
    for game in games:
        record = game.read_record()
        as_stored_today = StoredGame.of(game.key, record, record.replay(), game.practice)
        assert without_record(game) == without_record(as_stored_today)
    assert contents(path)[0] == (2 if state == "read" else 3)
    assert (len(games), len(history.unfinished("duel"))) == (6, 2)
    assert len(reports) == (state == "repaired")
    assert history.read(solved_puzzles, None) == {("", 42)}
    assert history.read(lambda db: head_to_head(db, "Kartallar"), None) == [
        ("Aslanlar", 1, 0, 0, 1),
        ("Işıl", 1, 1, 0, 0),
    ]


def test_a_game_that_release_0_2_could_not_store_is_taken_over(window, path, schema_2):
    with closing(sqlite3.connect(path)) as connection:
        _, *row = connection.execute("SELECT * FROM games WHERE holder NOT NULL").fetchone()
    path.unlink()
    path.with_name("unsaved").mkdir()
    (path.with_name("unsaved") / f"{row[0]}.json").write_text(json.dumps(row))
    [game] = newest(window())
    assert (game.key, game.record, game.can_continue) == (row[0], row[12], True)


def test_a_history_of_schema_3_opens_whole(history, path, reports):
    path.parent.mkdir()
    shutil.copy(FIXTURES / "format-3" / "history.sqlite3", path)
    games = newest(history)
    for game in games:
        record = game.read_record()
        as_stored_today = StoredGame.of(game.key, record, record.replay(), game.practice)
        assert without_record(game) == without_record(as_stored_today)
    unfinished = [game.mode for game in games if game.can_continue]
    assert (len(games), unfinished, reports) == (7, ["show", "duel", "show", "picker"], [])
