"""Playing real games on every core."""

import pickle
from collections import Counter, deque
from collections.abc import Generator, Hashable, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from felek.core.experiment import Experiment
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.system.processes import SPAWN, follow_parent, interrupts_held

_BATCHES_AHEAD = 2
_UNREACHABLE = "a worker can only load a class that is defined at the top level of a file"


class WorkerFailure(Refusal):
    """A game raised an error, or its process died."""


def play_in_workers(
    experiment: Experiment, batches: Iterable[range], workers: int
) -> Generator[Counter[Hashable], None, None]:
    """How each batch of games ended, in the order given. Closing it ends the workers."""
    try:
        packed = pickle.dumps(experiment)
    except (pickle.PicklingError, AttributeError) as error:
        raise WorkerFailure(f"{_UNREACHABLE}: {error}") from None
    pool = ProcessPoolExecutor(workers, SPAWN, initializer=follow_parent)
    waiting: deque[Future[Counter[Hashable]]] = deque()
    try:
        # Not `pool.map`, which would queue all the batches of a long run at once.
        for numbers in batches:
            with interrupts_held():
                waiting.append(pool.submit(_play, packed, numbers))
            if len(waiting) > _BATCHES_AHEAD * workers:
                yield waiting.popleft().result()
        yield from (batch.result() for batch in waiting)
    except BrokenExecutor:
        raise WorkerFailure(phrase("A worker process stopped unexpectedly.")) from None
    finally:
        # A player may be stuck in a loop. Python 3.14 offers this as `kill_workers()`.
        for process in list(pool._processes.values()):
            process.kill()
        pool.shutdown()


def _play(packed: bytes, numbers: range) -> Counter[Hashable]:
    try:
        experiment: Experiment = pickle.loads(packed)
    except (AttributeError, ImportError) as error:
        raise WorkerFailure(f"{_UNREACHABLE}: {error}") from None
    try:
        return Counter(experiment.play(numbers))
    except Refusal as refusal:
        raise WorkerFailure(str(refusal)) from refusal
    except (Exception, SystemExit) as error:
        raise WorkerFailure(f"{type(error).__name__}: {error}") from error
