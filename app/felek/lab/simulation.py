"""Playing an experiment many times. The seed alone decides which games, and in what batches."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import NamedTuple

from felek.core.chance import GAME_NUMBERS, Chance
from felek.core.experiment import Experiment
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.lab.workers import interleave, usable_cores

GAME_LIMIT = 100_000_000

# Each batch adds a tenth to the games so far, which spaces tallies evenly on a log axis,
# up to a size that the slowest players still finish in a blink.
_FIRST_BATCH = 10
_LARGEST_BATCH = 500

# Starting a worker takes about as long as playing this many games.
_GAMES_WORTH_A_WORKER = 1_000


class Tally(NamedTuple):
    """How the first `games` games ended. Every outcome has a count."""

    games: int
    counts: dict[str, int]


def simulate(
    experiment: Experiment, games: int, seed: int, workers: int | None = None
) -> Generator[Tally, None, None]:
    """Running tallies, the last of them for all `games`. Closing the generator ends the workers.

    By default there is a worker for each core. Their number changes no tally.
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
    shares = [partial(_play, experiment, games, seed, turn, workers) for turn in range(workers)]
    total: Counter[str] = Counter()
    with closing(interleave(shares)) as batches:
        for counts in batches:
            total.update(counts)
            yield Tally(total.total(), {outcome: total[outcome] for outcome in experiment.outcomes})


def _play(
    experiment: Experiment, games: int, seed: int, turn: int, workers: int
) -> Iterator[Counter[str]]:
    """One worker's share of the batches."""
    for numbers in islice(_batches(games, seed), turn, None, workers):
        yield Counter(experiment.play(numbers))


def _batches(games: int, seed: int) -> Iterator[range]:
    """Consecutive game numbers, so that no game is counted twice."""
    first = Chance(seed, "simulation").choice(GAME_NUMBERS[:-GAME_LIMIT])
    numbers = range(first, first + games)
    done, size = 0, _FIRST_BATCH
    while done < games:
        yield numbers[done : done + size]
        done += size
        size = min(done // 10, _LARGEST_BATCH)
