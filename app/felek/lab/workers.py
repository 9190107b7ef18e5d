"""Worker processes that cannot outlive their parent."""

import pickle
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.system.processes import SPAWN, Inbox, follow_parent, interrupts_held

T = TypeVar("T")

Job = Callable[[], Iterable[T]]

_UNREACHABLE = "a worker can only load a class that is defined at the top level of a file"


class WorkerFailure(Refusal):
    """A job raised an error, or its process died."""


def interleave(jobs: Sequence[Job[T]]) -> Generator[T, None, None]:
    """Run each job in a process, and give one result of each in turn until a job has no more."""
    with ExitStack() as cleanup:
        workers = []
        with interrupts_held():
            for job in jobs:
                workers.append(_Worker(job))
                cleanup.callback(workers[-1].end)
        for worker in cycle(workers):
            result = worker.receive()
            if result is None:
                return
            yield result


class _Worker(Generic[T]):
    """The parent's hold on one process. A worker that runs ahead waits at the full pipe."""

    def __init__(self, job: Job[T]) -> None:
        try:
            packed = pickle.dumps(job)
        except (pickle.PicklingError, AttributeError) as error:
            raise WorkerFailure(f"{_UNREACHABLE}: {error}") from None
        self._results, outlet = SPAWN.Pipe(duplex=False)
        self._process = SPAWN.Process(target=_work, args=(packed, outlet), daemon=True)
        # With the worker as the only writer, its death closes the pipe.
        with outlet:
            self._process.start()
        self._inbox = Inbox(self._results, self._process)

    def receive(self) -> T | None:
        try:
            self._inbox.wait()
            result: T | WorkerFailure | None = self._results.recv()
        except (EOFError, OSError):
            raise WorkerFailure(phrase("A worker process stopped unexpectedly.")) from None
        if isinstance(result, WorkerFailure):
            raise result
        return result

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._results.close()


def _work(packed: bytes, outlet: Connection) -> None:
    """The life of a worker: it sends its results and then None, or else a failure."""
    follow_parent()
    with suppress(BrokenPipeError):
        for message in _messages(packed):
            outlet.send(message)


def _messages(packed: bytes) -> Iterator[object]:
    try:
        job = pickle.loads(packed)
    except (AttributeError, ImportError) as error:
        yield WorkerFailure(f"{_UNREACHABLE}: {error}")
        return
    try:
        yield from job()
        yield None
    except Exception as error:
        failure = WorkerFailure(
            error if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"
        )
        failure.add_note(f"In the worker:\n{traceback.format_exc()}")
        yield failure
