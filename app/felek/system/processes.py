"""Starting a process that cannot outlive Felek, and waiting for it without hanging."""

import multiprocessing
import os
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread

# A fork would copy the window's threads and its connection to the display.
SPAWN = multiprocessing.get_context("spawn")

# Sets keep one order in every run, and a student's `random.py` in the current folder is not taken
# for Python's.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONSAFEPATH": "1"}


def prepare_to_spawn() -> None:
    if not os.environ.items() >= _ENVIRONMENT.items():
        os.environ.update(_ENVIRONMENT)


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Ctrl+C reaches every process of a terminal, but not one that is started in this block."""
    if sys.platform == "win32":
        yield
        return
    # The first process would start this tracker, and that lifts the block.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Inbox:
    """The messages of one process.

    On Windows the pipe of a process that dies as it starts stays open, so its sentinel is watched.
    """

    def __init__(self, pipe: Connection, sender: BaseProcess) -> None:
        self._pipe, self._sentinel = pipe, sender.sentinel
        if sys.platform != "win32":
            # `wait` would set this up anew each time, which takes as long as a move of a duel.
            self._poll = select.poll()
            self._poll.register(pipe, select.POLLIN)
            self._poll.register(sender.sentinel, select.POLLIN)

    def wait(self, seconds: float | None = None) -> bool:
        """Whether a message has come in that time. Raises `EOFError` if the sender has died."""
        if sys.platform == "win32":
            ready = wait([self._pipe, self._sentinel], seconds)
        else:
            ready = [file for file, _ in self._poll.poll(seconds and seconds * 1000)]
        if ready == [self._sentinel] and not self._pipe.poll():
            raise EOFError
        return bool(ready)


def follow_parent() -> None:
    """In a new process: leave Ctrl+C to the parent, and end when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
