"""Writing games to the disk without making a move wait for it."""

import json
import sqlite3
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from felek.storage import migrations, schema
from felek.storage.stored_game import StoredGame

# By key. None stands for a game that is to be removed.
Changes = dict[str, StoredGame | None]

SECONDS_A_MOVE_MAY_WAIT = 0.08
_SECONDS_BETWEEN_TRIES = 1


class SaveQueue:
    """Hands changes to `write` on a thread, again and again until it says that it succeeded.

    Meanwhile each waits as a file in `folder`, where the next start finds it. The thread runs
    only while something is unsaved. After each try, `left` is told what still is.
    """

    def __init__(
        self, write: Callable[[Changes], bool], left: Callable[[Changes], None], folder: Path
    ) -> None:
        self._write, self._left = write, left
        self._folder = folder
        self._unsaved: Changes = {}
        self._on_file: Changes = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._closing = False
        self._news = threading.Event()
        self._tried = threading.Event()
        self._tried.set()

    @property
    def unsaved(self) -> Changes:
        with self._lock:
            return dict(self._unsaved)

    def count_only_in_memory(self) -> int:
        return sum(bool(game) for game in _without(self.unsaved, dict(self._on_file)).values())

    def put(self, changes: Changes) -> None:
        """On a sound disk the changes are stored when this returns."""
        with self._lock:
            disk_keeps_up = self._tried.is_set()
            # In the order in which they were last played.
            self._unsaved = {k: g for k, g in self._unsaved.items() if k not in changes} | changes
            self._tried.clear()
            self._news.set()
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()
        if disk_keeps_up:
            self._tried.wait(SECONDS_A_MOVE_MAY_WAIT)

    def take_over(self, claim: Callable[[str, StoredGame | None], bool]) -> None:
        """Queue what other windows have left in the folder. `claim` locks a game by its key."""
        left: Changes = {}
        for file in sorted(self._folder.glob("*.json"), key=_modified):
            with suppress(OSError, ValueError, TypeError, IndexError, sqlite3.Error):
                game = _read(file)
                if file.stem not in self._on_file and claim(file.stem, game):
                    left[file.stem] = self._on_file[file.stem] = game
        if left:
            self.put(left | self.unsaved)

    def close(self) -> None:
        """Try once more, and wait for that."""
        with self._lock:
            self._closing, thread = True, self._thread
            self._news.set()
        if thread:
            thread.join()

    def _run(self) -> None:
        while True:
            with self._lock:
                self._news.clear()
                changes, last_try = dict(self._unsaved), self._closing
            try:
                stored = self._write(changes)
            except Exception as error:  # A fault of Felek's own must not end all saving.
                sys.excepthook(type(error), error, error.__traceback__)
                stored, last_try = False, True
            for key, game in changes.items():
                with suppress(OSError):
                    if stored:
                        self._remove_file(key)
                    else:
                        self._keep_on_file(key, game)
            with self._lock:
                if stored:
                    self._unsaved = _without(self._unsaved, changes)
                self._left(self._unsaved)
                if not self._news.is_set():
                    self._tried.set()
                if last_try or not self._unsaved:
                    self._thread = None
                    self._tried.set()
                    return
            self._news.wait(_SECONDS_BETWEEN_TRIES)

    def _keep_on_file(self, key: str, game: StoredGame | None) -> None:
        if (key, game) not in self._on_file.items():
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = self._folder / f"{key}.tmp"
            draft.write_text(json.dumps(game), "ascii")
            draft.replace(draft.with_suffix(".json"))
            self._on_file[key] = game

    def _remove_file(self, key: str) -> None:
        if key in self._on_file:
            del self._on_file[key]
            (self._folder / f"{key}.json").unlink()


def _read(file: Path) -> StoredGame | None:
    """An earlier release may have left the file, so its row goes through the migrations."""
    if (row := json.loads(file.read_bytes())) is None:
        return None
    with closing(sqlite3.connect(":memory:")) as connection:
        migrations.fill(connection, [(1, *row)])
        [(_, game)] = schema.select(connection, "")
    return game


def _without(changes: Changes, done: Changes) -> Changes:
    return {key: game for key, game in changes.items() if (key, game) not in done.items()}


def _modified(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_mtime_ns
    return 0
