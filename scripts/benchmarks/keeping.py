"""That nothing played is lost, and that a long history costs no time."""

import json
import random
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.harness import Finding, measure, milliseconds_to_paint, new_home, start
from benchmarks.window import LAUNCHES
from felek.core.session import Session
from felek.storage.database import Database
from felek.storage.history import newest_first
from felek.storage.schema import COLUMNS

KILLS = 200
STORED_GAMES = 100_000


def _database(home: Path) -> Database:
    return Database(home / "felek" / "history.sqlite3")


def kills() -> Iterator[Finding]:
    """A move is acknowledged once the window has handled its key. Each run starts from the last."""
    luck = random.Random(1)
    acknowledged: dict[int, int] = {}
    lost = not_resumed = 0
    with new_home() as home:
        unfinished: list[int] = []
        for _ in range(KILLS):
            with start("in_play", "play_until_killed", home=home) as process:
                assert process.stdout
                lines = [process.stdout.readline()]
                time.sleep(luck.uniform(0, 0.25))
                process.kill()
                lines += process.stdout.readlines()
            states: list[Any] = [json.loads(line) for line in lines if line.endswith("\n")]
            not_resumed += not set(unfinished) <= {number for number, _ in states[0]}
            acknowledged.update(pair for state in states for pair in state)
            entries = list(newest_first(_database(home).read))
            latest = {entry.mode: entry for entry in reversed(entries)}.values()
            unfinished = [entry.number for entry in latest if entry.can_continue]
            stored = {entry.number: Session(entry.read_record()).position for entry in entries}
            lost += sum(stored.get(number, 0) < moves for number, moves in acknowledged.items())
    yield Finding(
        lost == not_resumed == 0,
        f"{KILLS} kills over {sum(acknowledged.values())} moves: {lost} lost, "
        f"{not_resumed} starts not back in their games",
    )


def _multiply_games(database: Database) -> None:
    """Copy the finished games until there are enough."""
    copied = COLUMNS.replace("key", "hex(randomblob(16))", 1)
    copy = (
        f"INSERT INTO games ({COLUMNS}) SELECT {copied} FROM games WHERE NOT can_continue LIMIT ?"
    )
    while (count := database.read(lambda db: db.execute(_COUNT).fetchone()[0], 0)) < STORED_GAMES:
        database.write(lambda db: db.execute(copy, (STORED_GAMES - count,)))


_COUNT = "SELECT count(*) FROM games"


def long_history() -> Iterator[Finding]:
    with new_home() as empty, new_home() as full:
        measure("in_play", "play_some_games", home=full)
        _multiply_games(_database(full))
        shutil.copytree(full / "felek", empty / "felek", ignore=shutil.ignore_patterns("*.sqlite3"))
        runs = [
            [milliseconds_to_paint("duel", home=home) for home in (empty, full)]
            for _ in range(LAUNCHES)
        ]
        without, with_games = map(median, zip(*runs, strict=True))
        yield Finding(
            with_games <= 1.1 * without,
            f"Launch with {STORED_GAMES:,} games: {with_games:.0f} ms, "
            f"{with_games / without:.2f} × an empty history's {without:.0f} ms",
        )
        openings = [measure("in_play", "open_dialog", "Ctrl+H", home=full) for _ in range(5)]
        text = f"Statistics of {STORED_GAMES:,} games, first opening: {median(openings):.0f} ms"
        yield Finding(median(openings) <= 300, text)
        few, many = (median(measure("in_play", "change_person", home=h)) for h in (empty, full))
        text = f"Another name at home: {few:.0f} ms, and {many:.0f} ms with {STORED_GAMES:,} games"
        yield Finding(few <= 16, text)
