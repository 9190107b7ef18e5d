"""The cost of marking a class. Run as a module, it is its probe."""

import json
import runpy
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Finding, measure
from benchmarks.tournament import CLASS, PeakMemory, class_of

CROWD = 300
_SECONDS_FOR_ONE = 5


def speed() -> Iterator[Finding]:
    apart, together = (measure("marking", probe, str(CLASS)) for probe in ("apart", "together"))
    yield Finding(
        apart >= together / 2,
        f"Marking {CLASS} students: {apart:,.0f} games a second, {apart / together:.2f} × the same "
        f"games in one process, unmarked ({together:,.0f})",
    )
    seconds = measure("marking", "one", "1")
    yield Finding(seconds <= _SECONDS_FOR_ONE, f"One student's felek check: {seconds:.1f} s")


def memory() -> Iterator[Finding]:
    few, many = (measure("marking", "memory", str(count)) for count in (CLASS, CROWD))
    yield Finding(
        many <= 1.1 * few,
        f"Marking, all processes at their peak: {many:.0f} MB with {CROWD} students, "
        f"{few:.0f} MB with {CLASS}",
    )


# Each probe imports for itself, since every player's process loads this module again.


def _apart(folder: Path) -> float:
    from felek.classroom import limits
    from felek.classroom.marks.marking import mark_class
    from felek.classroom.progress import Progress
    from felek.classroom.refereeing.terms import Terms

    began = time.perf_counter()
    rows = mark_class(folder, Terms(games=limits.MARK_GAMES), Progress()).rows
    assert not any(row.faults for row in rows)
    return sum(row.games for row in rows) / (time.perf_counter() - began)


def _together(folder: Path) -> float:
    from felek.classroom import limits
    from felek.classroom.refereeing.terms import Terms
    from felek.core.seat import Kind
    from felek.duel.experiment import DuelExperiment

    began, terms = time.perf_counter(), Terms(games=limits.MARK_GAMES)
    numbers = [deal.number for deal in terms.deals("mark")]
    classes = [runpy.run_path(str(file))["Student"] for file in folder.iterdir()]
    for cls in classes:
        for pair in ((cls, Kind.PERFECT), (Kind.PERFECT, cls)):
            deque(DuelExperiment(terms.rules, pair).play(numbers), 0)
    return len(classes) * terms.games / (time.perf_counter() - began)


def _one(folder: Path) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "felek", "check", str(next(folder.iterdir()))]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def _memory(folder: Path) -> float:
    from felek.classroom import limits
    from felek.classroom.marks.marking import mark_class
    from felek.classroom.progress import Progress
    from felek.classroom.refereeing.terms import Terms

    peak = PeakMemory()
    mark_class(folder, Terms(games=limits.MARK_GAMES), Progress(peak.sample))
    return peak.megabytes


if __name__ == "__main__":
    probe = {"apart": _apart, "together": _together, "one": _one, "memory": _memory}[sys.argv[1]]
    with class_of(int(sys.argv[2])) as place:
        print(json.dumps(probe(place)))
