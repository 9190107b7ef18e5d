"""Playing an experiment many times. The seed alone decides which games, and in what batches."""

from collections import Counter
from collections.abc import Generator, Hashable, Iterator
from contextlib import closing

from felek.core.chance import GAME_NUMBERS, Chance
from felek.core.experiment import Experiment, Tally
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.lab.workers import play_in_workers
from felek.system.processes import usable_cores

GAME_LIMIT = 100_000_000

# Each batch adds a tenth to the games so far, which spaces tallies evenly on a log axis,
# up to a size that the slowest players still finish in a blink.
_FIRST_BATCH = 10
_LARGEST_BATCH = 500

# Starting a worker takes about as long as playing this many games.
_GAMES_WORTH_A_WORKER = 1_000


def simulate(
    experiment: Experiment, games: int, seed: int, workers: int | None = None
) -> Generator[Tally, None, None]:
    """Running tallies, the last of them for all `games`. Closing the generator ends the workers.

    Built-in players are sampled from the experiment's chain. Anyone's own class plays real games,
    by default in a worker for each core. Their number changes no tally.
    """
    if type(games) is not int or not 1 <= games <= GAME_LIMIT:
        raise Refusal(phrase("A simulation has from 1 to 100,000,000 games."))
    if type(seed) is not int:
        raise Refusal(f"seed must be a whole number, not {seed!r}")
    if workers is None:
        workers = min(usable_cores(), 1 + games // _GAMES_WORTH_A_WORKER)
    if type(workers) is not int or workers < 1:
        raise Refusal(f"workers must be a whole number, one or more, not {workers!r}")
    return _tallies(experiment, games, seed, workers)


def _tallies(
    experiment: Experiment, games: int, seed: int, workers: int
) -> Generator[Tally, None, None]:
    # NumPy is slow to load.
    from felek.core.chain import BLOCK, Sampler

    if chain := experiment.chain():
        sampler = Sampler(chain, seed)
        batches = (sampler.take(len(batch)) for batch in _batches(games, seed, BLOCK))
    else:
        batches = play_in_workers(experiment, _batches(games, seed, _LARGEST_BATCH), workers)
    total: Counter[Hashable] = Counter()
    with closing(batches):
        for endings in batches:
            total.update(endings)
            yield experiment.tally(total)


def _batches(games: int, seed: int, largest: int) -> Iterator[range]:
    """Consecutive game numbers, so that no game is counted twice."""
    first = Chance(seed, "simulation").choice(GAME_NUMBERS[:-GAME_LIMIT])
    numbers = range(first, first + games)
    done, size = 0, _FIRST_BATCH
    while done < games:
        yield numbers[done : done + size]
        done += size
        size = min(done // 10, largest)
