"""What `felek check` and `felek tournament` share: their options, and their progress bar."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from felek.classroom.progress import Progress
from felek.classroom.refereeing.terms import Terms
from felek.classroom.wording import about_fence
from felek.cli.progress import progress_bar
from felek.core.text import fold, phrase
from felek.duel.rules import Rules

_WITHOUT_COUNT = "{l_bar}{bar}| [{elapsed}<{remaining}{postfix}]"


def add_terms(parser: ArgumentParser, games_help: str, seed_help: str) -> None:
    add = parser.add_argument
    add("--games", type=int, metavar="N", help=games_help)
    rules = phrase("the rules of the duel; by default tactical")
    add("--rules", type=fold, choices=list(map(str, Rules)), default=Rules.TACTICAL, help=rules)
    add("--seed", type=int, metavar="S", help=seed_help)
    parser.epilog = about_fence()


def read_terms(given: Namespace, games: int, seed: int) -> Terms:
    """`games` and `seed` hold unless others are given."""
    return Terms(
        Rules(given.rules),
        games if given.games is None else given.games,
        seed if given.seed is None else given.seed,
    )


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """The bar tells the time that is left, and who is slow."""
    with progress_bar() as bar:

        def show(progress: Progress) -> None:
            if bar.total != progress.total or bar.n > progress.settled:
                bar.total, bar.n, bar.start_t = progress.total, 0, time.time()
            bar.bar_format = None if progress.of_games else _WITHOUT_COUNT
            bar.set_postfix_str(progress.who_is_slow(), refresh=False)
            bar.update(progress.settled - bar.n)

        yield Progress(show)
