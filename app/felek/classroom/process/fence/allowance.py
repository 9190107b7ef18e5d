"""How much a player may write. It is the room that its files take, so rewriting one is free."""

import builtins
import io
import os
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from felek.classroom.problem import Cause
from felek.classroom.process.fence.refusals import Refused

# An empty file takes room on the disk too.
_BYTES_A_NAME = 4096


class Allowance:
    """Writes are only added up until the sum passes the limit. Then the files are measured."""

    def __init__(self, limit: int) -> None:
        self._limit, self._at_most = limit, 0
        self._first_sizes: dict[str, int | None] = {}
        self._streams: list[weakref.ref[io.FileIO]] = []
        self._has_opened = self._has_database = False

    def meter_writes(self) -> None:
        """The system can cap only each file by itself, and Windows not even that."""
        for module in (builtins, io):
            vars(module)["open"] = self._metered_open(module.open)
        write = os.write

        def metered_write(descriptor: int, data: Any) -> int:
            self.spend(memoryview(data).nbytes)
            return write(descriptor, data)

        vars(os)["write"] = metered_write

    def note(self, path: str, is_database: bool = False) -> None:
        """Before a file is made or changed."""
        self._has_opened = True
        self._has_database |= is_database
        if path not in self._first_sizes:
            size = _size_of(path)
            if size is None:
                self._measure(_BYTES_A_NAME)
            self._first_sizes[path] = size

    def spend(self, size: int) -> None:
        self._at_most += size
        if self._at_most > self._limit:
            self._measure(size)

    def settle(self) -> None:
        """After a move, for NumPy and SQLite, which write past the meter."""
        if self._has_opened or self._has_database:
            self._has_opened = False
            self._measure(0)

    def _measure(self, coming: int) -> None:
        used = coming + self._nameless_bytes()
        for path, first in list(self._first_sizes.items()):
            if (size := _size_of(path)) is not None:
                used += size + _BYTES_A_NAME if first is None else max(size - first, 0)
            elif first is None:
                self._first_sizes.pop(path, None)
        self._at_most = used
        if used > self._limit:
            raise Refused(Cause.WROTE_TOO_MUCH)

    def _nameless_bytes(self) -> int:
        """Of temporary files, and of those that were removed while they were open."""
        total = 0
        for stream in filter(None, (each() for each in self._streams)):
            with suppress(ValueError, OSError):  # It is closed.
                facts = os.fstat(stream.fileno())
                total += 0 if facts.st_nlink else facts.st_size
        return total

    def _metered_open(self, plain_open: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(plain_open)
        def metered_open(*arguments: Any, **options: Any) -> Any:
            stream = plain_open(*arguments, **options)
            buffer = getattr(stream, "buffer", stream)
            if (raw := getattr(buffer, "raw", buffer)).writable():
                self._meter(raw, is_buffered=raw is not stream)
            return stream

        # As the real `open`, it must not become a method when a class keeps it.
        return staticmethod(metered_open)

    def _meter(self, raw: io.FileIO, is_buffered: bool) -> None:
        # A buffer keeps its file alive, and closes it. A file with none must keep itself alive.
        stream: Callable[[], Any] = weakref.ref(raw) if is_buffered else lambda: raw

        def write(data: Any) -> int:
            self.spend(memoryview(data).nbytes)
            return io.FileIO.write(stream(), data)

        self._streams = [each for each in self._streams if each()] + [weakref.ref(raw)]
        vars(raw)["write"] = write


def _size_of(path: str) -> int | None:
    try:
        return os.lstat(path).st_size
    except OSError:
        return None
