"""The cost of a process for each player of a tournament. Run as a module, it is its probe."""

import json
import os
import re
import runpy
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Finding, measure

CLASS, CROWD = 30, 100
CROWD_GAMES = 20

_PLAYER = """
import random

from felek.duel.players import Player


class Student(Player):
    def __init__(self):
        super().__init__()
        # Every file gets the same seed, and players that chose alike would flatter the referee.
        random.getrandbits(32 * {student})

    def choose_card(self, view=None, chance=None):
        winners = [card for card in self.hand if view.led and card.damage > view.led.damage]
        if random.random() < {student} % 10 / 9:
            return random.choice(self.hand)
        return min(winners or self.hand, key=lambda card: card.damage)
"""


@contextmanager
def class_of(students: int) -> Iterator[Path]:
    with TemporaryDirectory() as place:
        for student in range(students):
            Path(place, f"student{student}.py").write_text(_PLAYER.format(student=student))
        yield Path(place)


class PeakMemory:
    """Of this process and all below it, sampled a few times a second."""

    def __init__(self) -> None:
        self.megabytes = self._sampled_at = 0.0

    def sample(self, progress: object) -> None:
        if time.monotonic() - self._sampled_at > 0.25:
            self.megabytes = max(self.megabytes, _kilobytes_under(str(os.getpid())) / 1024)
            self._sampled_at = time.monotonic()


def _kilobytes_under(process: str, parents_command: bytes = b"") -> int:
    # It may have ended since it was listed.
    with suppress(OSError):
        # Between fork and exec, a child shows its parent's command and its parent's own memory.
        if (command := Path(f"/proc/{process}/cmdline").read_bytes()) == parents_command:
            return 0
        own = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
        lists = Path(f"/proc/{process}/task").glob("*/children")
        children = " ".join(each.read_text() for each in lists).split()
        return sum(map(int, own)) + sum(_kilobytes_under(child, command) for child in children)
    return 0


def speed() -> Iterator[Finding]:
    apart, together = (measure("tournament", probe, str(CLASS)) for probe in ("apart", "together"))
    yield Finding(
        apart >= together / 4,
        f"A tournament of {CLASS} files: {apart:,.0f} games a second, {apart / together:.2f} × the "
        f"same games in one process, unmarked ({together:,.0f})",
    )


def memory() -> Iterator[Finding]:
    few, many = (measure("tournament", "memory", str(count)) for count in (CLASS, CROWD))
    yield Finding(
        many <= 1.25 * few,
        f"A tournament at {CROWD_GAMES} games a pair, all processes at their peak: {many:.0f} MB "
        f"with {CROWD} files, {few:.0f} MB with {CLASS}",
    )


# Each probe imports for itself, since every player's process loads this module again.


def _apart(folder: Path) -> float:
    from felek.classroom.progress import Progress
    from felek.classroom.refereeing.terms import Terms
    from felek.classroom.submissions.submission import gather
    from felek.classroom.tournament.round_robin import hold_tournament

    began = time.perf_counter()
    with gather([folder]) as field:
        results = hold_tournament(field, Terms(), Progress())
    assert not results.faults
    return sum(sum(each.tally) for each in results.standings) / 2 / (time.perf_counter() - began)


def _together(folder: Path) -> float:
    from felek.classroom.refereeing.terms import Terms
    from felek.duel.experiment import DuelExperiment

    began, terms = time.perf_counter(), Terms()
    numbers = [deal.number for deal in terms.deals()]
    pairs = list(permutations([runpy.run_path(str(f))["Student"] for f in folder.iterdir()], 2))
    for pair in pairs:
        deque(DuelExperiment(terms.rules, pair).play(numbers), 0)
    return len(pairs) * len(numbers) / (time.perf_counter() - began)


def _memory(folder: Path) -> float:
    from felek.classroom.progress import Progress
    from felek.classroom.refereeing.terms import Terms
    from felek.classroom.submissions.submission import gather
    from felek.classroom.tournament.round_robin import hold_tournament

    peak = PeakMemory()
    with gather([folder]) as field:
        hold_tournament(field, Terms(games=CROWD_GAMES), Progress(peak.sample))
    return peak.megabytes


if __name__ == "__main__":
    probe = {"apart": _apart, "together": _together, "memory": _memory}[sys.argv[1]]
    with class_of(int(sys.argv[2])) as place:
        print(json.dumps(probe(place)))
