"""Python's audit hook, which is told before a file, a program or a connection is opened."""

import os
import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from urllib.parse import unquote

from felek.classroom.problem import Cause
from felek.classroom.process.fence.allowance import Allowance
from felek.classroom.process.fence.refusals import Refused

_CHANGING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# The events are in Python's manual, under "Audit events table". The first argument is a path.
_READS = "os.listdir os.scandir os.chdir"
_CHANGES = "os.remove os.rmdir os.chmod os.chown os.chflags os.utime os.setxattr os.removexattr"
_MAKES = "os.mkdir tempfile.mkstemp tempfile.mkdtemp"
_LINKS = "os.link os.symlink _winapi.CreateJunction"
_NEVER = {
    Cause.STARTED_PROGRAM: "os.system os.exec os.fork os.forkpty os.posix_spawn os.spawn "
    "os.startfile subprocess.Popen webbrowser.open _winapi.CreateProcess",
    Cause.SIGNALLED: "os.killpg",
}
_NETWORK = (
    "socket.connect socket.bind socket.sendto socket.sendmsg socket.getaddrinfo socket.getnameinfo "
    "socket.gethostbyname socket.gethostbyaddr syslog.syslog"
)


class Guard:
    """A player may change only what is in its `room`, and read only that and the `readable`."""

    def __init__(self, room: str, readable: Iterable[str], allowance: Allowance) -> None:
        self._room, self._allowance = _as_folder(room), allowance
        self._readable = self._room, *map(_as_folder, readable)

    def install(self) -> None:
        """For good: Python has no way to take a hook out."""
        checks: dict[str, Callable[..., object]] = {
            **dict.fromkeys(_READS.split(), self._read),
            **dict.fromkeys(_CHANGES.split(), self._change),
            **dict.fromkeys(_MAKES.split(), self._write),
            **dict.fromkeys(_LINKS.split(), _refuse_link),
            **dict.fromkeys(_NETWORK.split(), _refuse_network),
            **{e: partial(_refuse, cause) for cause, all in _NEVER.items() for e in all.split()},
            "open": self._open,
            "os.rename": self._move,
            "os.truncate": self._resize,
            "os.kill": _signal,
            "sqlite3.connect": self._open_database,
            "_winapi.CopyFile2": self._copy,
        }

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in checks:
                checks[event](*arguments)

        sys.addaudithook(hook)

    def may_read(self, path: Any) -> bool:
        return _as_folder(path).startswith(self._readable)

    def _open(self, path: Any, mode: object, flags: int) -> None:
        if path != os.devnull:
            (self._write if flags & _CHANGING else self._read)(path)

    def _read(self, path: Any, *_: object) -> None:
        # A number is a file that is open already.
        if not isinstance(path, int) and not self.may_read(path or "."):
            raise Refused(Cause.READ_OUTSIDE, os.fsdecode(path))

    def _change(self, path: Any, *_: object) -> None:
        if not isinstance(path, int) and not _as_folder(path).startswith(self._room):
            raise Refused(Cause.WROTE_OUTSIDE, os.fsdecode(path))

    def _write(self, path: Any, *_: object, is_database: bool = False) -> None:
        self._change(path)
        if not isinstance(path, int):
            self._allowance.note(os.path.realpath(os.fsdecode(path)), is_database)

    def _move(self, source: Any, target: Any, *_: object) -> None:
        self._change(source)
        self._write(target)

    def _copy(self, source: Any, target: Any, *_: object) -> None:
        self._read(source)
        self._write(target)

    def _resize(self, path: Any, size: int) -> None:
        self._write(path)
        self._allowance.spend(max(size - os.stat(path).st_size, 0))  # noqa: PTH116

    def _open_database(self, database: Any) -> None:
        name = os.fsdecode(database)
        if name.startswith("file:"):
            name = unquote(name.removeprefix("file:").removeprefix("//").partition("?")[0])
        if name not in ("", ":memory:"):
            self._write(name, is_database=True)


def _as_folder(path: Any) -> str:
    """It ends in a separator, so that "/a/bc" is not taken to lie in "/a/b"."""
    return os.path.normcase(os.path.realpath(os.fsdecode(path))).rstrip(os.sep) + os.sep


def _refuse(cause: Cause, *_: object) -> None:
    raise Refused(cause)


def _refuse_link(target: Any, *_: object) -> None:
    raise Refused(Cause.WROTE_OUTSIDE, os.fsdecode(target))


def _refuse_network(*_: object) -> None:
    # On Windows, `asyncio` talks to itself through two sockets that `socketpair` connects.
    if not sys._getframe(2).f_code.co_name.endswith("socketpair"):
        raise Refused(Cause.CONNECTED)


def _signal(process_id: int, *_: object) -> None:
    if process_id != os.getpid():
        raise Refused(Cause.SIGNALLED)
