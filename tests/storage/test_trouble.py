"""The history keeps what can be kept: after damage, under a lock, on a full or slow disk."""

import shutil
import sqlite3
import threading
import time
from contextlib import closing, contextmanager

import pytest

from felek.storage.database import Database
from felek.storage.locks import Locks
from felek.wheel.moves import Guess, Spin, Stop
from tests.games import TWO_FIFTY, play_card, play_out
from tests.storage.keeping import DRAWN, LOST, duel, figures, newest, resume, wheel

PAGE = 4096
GAMES = 400


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def long_history(history):
    play_out(duel(history))
    [game] = newest(history)
    history.release(game.key)
    history.store(*(game._replace(key=f"{number:032}") for number in range(1, GAMES)))
    history.release(f"{GAMES - 1:032}")
    return history


@pytest.fixture
def failing_disk(monkeypatch):
    @contextmanager
    def failing_disk(pragma="query_only = ON"):
        def failing(file, connect=sqlite3.connect, **options):
            connection = connect(file, **options)
            if str(file).endswith(".sqlite3"):
                connection.execute(f"PRAGMA {pragma}")
            return connection

        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", failing)
            yield

    return failing_disk


def test_a_database_from_a_newer_release_is_left_untouched(history, path, reports):
    play_out(duel(history))
    sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    play_out(duel(history))
    with pytest.raises(ValueError, match="newer Felek"):
        history.clear([])
    assert path.read_bytes() == before
    assert len(reports) == 1
    assert "newer Felek" in reports[0]


def test_a_database_that_was_dumped_and_restored_is_healthy(history, path, reports):
    play_out(duel(history))
    with closing(sqlite3.connect(path)) as connection:
        dump = "\n".join(connection.iterdump())
    path.unlink()
    sql(path, dump)
    assert figures(history).wins == 1
    play_out(duel(history))
    assert (figures(history).wins, reports) == (2, [])


def test_a_table_of_another_shape_is_reported_and_not_taken_for_damage(history, path, reports):
    path.parent.mkdir()
    sql(path, "CREATE TABLE games (title)")
    before = path.read_bytes()
    play_card(duel(history))
    assert (path.read_bytes(), list(path.parent.glob("damaged-*"))) == (before, [])
    assert "no such column" in reports[0]


@pytest.mark.parametrize("page", ["header", "root", "index", "rows", "last rows"])
def test_a_zeroed_page_costs_only_the_games_on_it(long_history, path, reports, page):
    play_card(on_table := duel(long_history, LOST))
    data = bytearray(path.read_bytes())
    leaves = [
        at for at in range(0, len(data), PAGE) if data[at] == 13 and b"deck" in data[at:][:PAGE]
    ]
    last = data.index(f'"number":{LOST},'.encode()) // PAGE * PAGE
    start = {"header": 0, "root": PAGE, "index": 2 * PAGE, "rows": leaves[5], "last rows": last}[
        page
    ]
    lost = data[start : start + PAGE].count(b'"deck"') - (start == last)
    data[start : start + PAGE] = bytes(PAGE)
    path.write_bytes(data)

    newest(long_history)
    long_history.store(on_table.stored)
    games = newest(long_history)
    assert (len(games), games[0].read_record().setup) == (GAMES + 1 - lost, on_table.record.setup)
    assert [each.read_bytes() for each in path.parent.glob("damaged-*")] == [data]
    [report] = reports
    assert f"could not be read: {'unknown' if page == 'header' else lost}." in report


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"not a database" * 99, lambda d: d[:5000], lambda d: d[:PAGE] + d[:PAGE:-1]],
)
def test_the_game_on_the_table_survives_the_loss_of_the_whole_file(history, path, reports, damage):
    play_card(game := duel(history))
    path.write_bytes(damaged := damage(path.read_bytes()))
    play_out(game)
    assert [each.read_bytes() for each in path.parent.glob("damaged-*")] == [damaged]
    assert (len(reports), figures(history).wins) == (1, 1)


def test_a_repair_brings_back_nothing_that_was_cleared(long_history, path):
    long_history.clear([])
    path.write_bytes(bytes(PAGE) + path.read_bytes()[PAGE:])
    assert newest(long_history) == []


@pytest.mark.parametrize("lock", ["BEGIN; SELECT * FROM games", "BEGIN EXCLUSIVE"])
def test_what_a_lock_held_back_is_stored_by_itself(history, path, lock):
    play_card(game := duel(history))
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript(lock)
        play_out(game)
    eventually(lambda: figures(history))
    assert figures(history).wins == 1


def test_what_a_lock_holds_back_at_a_quit_is_there_at_the_next_start(window, path):
    play_out(duel(first := window()))
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript("BEGIN; SELECT * FROM games")
        play_out(duel(first))
        play_card(duel(first, LOST))
        first.close()
        second = window()
        assert resume(second).record.setup.number == LOST
    eventually(lambda: len(newest(second)) == 3)
    assert [game.outcome for game in newest(second)] == [None, "win", "win"]
    eventually(lambda: not list(path.parent.glob("unsaved/*")))


def test_a_move_does_not_wait_for_a_disk_that_hangs(history, monkeypatch):
    disk_answers, write = threading.Event(), Database.write
    monkeypatch.setattr("felek.storage.save_queue.SECONDS_A_MOVE_MAY_WAIT", 0.01)
    monkeypatch.setattr(Database, "write", lambda *both: disk_answers.wait(30) and write(*both))
    play_out(duel(history))
    assert newest(history) == []
    disk_answers.set()
    history.close()
    assert figures(history).wins == 1


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = ON", "read-only"), ("max_page_count = 1", "full")]
)
def test_a_failing_disk_is_reported_once_and_caught_up_with(
    history, reports, failing_disk, pragma, cause
):
    with failing_disk(pragma):
        play_out(duel(history))
        play_card(left := duel(history, LOST))
        left.leave()
    assert cause in reports[0]
    history.close()
    assert reports[1:] == ["Games are being saved again."]
    assert [each.outcome for each in newest(history)] == [None, "win"]


def test_a_game_that_is_resumed_on_a_full_disk_keeps_its_result(window, failing_disk):
    wheel(first := window(), Spin(TWO_FIFTY, DRAWN), Guess(DRAWN))
    first.close()
    with failing_disk():
        resume(second := window(), "wheel").play(Stop())
    wheel(second, Spin(TWO_FIFTY, DRAWN))
    assert [(game.score, game.outcome) for game in newest(second)] == [
        (250, None),
        (500, "stopped"),
    ]


def test_finding_the_unfinished_games_does_not_read_the_finished_ones(long_history):
    where = "mode = 'duel' AND can_continue = 1"
    query = f"EXPLAIN QUERY PLAN SELECT * FROM games WHERE {where} ORDER BY id DESC"
    assert (
        "USING INDEX unfinished"
        in long_history.read(lambda db: db.execute(query).fetchone(), "")[3]
    )


def test_a_stale_copy_never_overwrites_a_finished_game(history):
    session = wheel(history, Spin(TWO_FIFTY, DRAWN))
    stale = session.stored
    session.play(Guess(DRAWN))
    session.play(Stop())
    history.store(stale)
    assert [(game.score, game.outcome, game.can_continue) for game in newest(history)] == [
        (500, "stopped", False)
    ]


def test_damage_among_old_games_is_found_when_the_history_is_opened(long_history, path, reports):
    with path.open("r+b") as file:
        file.seek(20 * PAGE)
        file.write(bytes(PAGE))
    long_history.look_for_damage()
    eventually(lambda: reports)
    assert "The damaged file is kept as" in reports[0]


def test_a_move_waits_while_another_window_repairs_the_history(history, path):
    other_window = Locks(path.with_name("locks"))
    assert other_window.acquire("repair")
    play_out(duel(history))
    assert newest(history) == []
    other_window.release("repair")
    eventually(lambda: [game.outcome for game in newest(history)] == ["win"])


def test_a_start_waits_a_moment_for_a_program_that_holds_the_history(window, path):
    first = window()
    play_card(duel(first), 0)
    first.close()
    with closing(sqlite3.connect(path, check_same_thread=False)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        (letting_go := threading.Timer(0.2, holder.rollback)).start()
        assert resume(window()).position == 1
        letting_go.join()


def test_two_windows_never_play_one_game_though_not_a_byte_can_be_written(window):
    resource = pytest.importorskip("resource")
    play_card(duel(first := window()))
    first.close()
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        resumed = [resume(window()) is not None for _ in range(2)]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert resumed == [True, False]


def test_a_game_that_cannot_be_locked_is_left_alone(window, path):
    play_card(duel(first := window()))
    first.close()
    shutil.rmtree(path.with_name("locks"))
    path.with_name("locks").touch()
    assert resume(window()) is None
