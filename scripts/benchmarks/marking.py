"""The cost of marking a class. Run as a module, it is its probe."""

import json
import os
import runpy
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Finding, measure
from benchmarks.tournament import CLASS, PeakMemory, class_of

CROWD = 300
# Felek 0.3.0 estimated a mark from so many games against the perfect player.
_SAMPLED_GAMES = 2000
_SECONDS_FOR_ONE = 10
_LARGE_SAMPLE = 100_000

_BY_PLACE = """
from felek.duel.players import Player

class Student(Player):
    def choose_card(self, view=None, chance=None):
        if view.led is None:
            return {}
        winners = [card for card in self.hand if card.damage > view.led.damage]
        return min(winners or self.hand, key=lambda card: card.damage)
"""
_LEADS = "self.hand[0]", "self.hand[-1]", "chance.choice(self.hand)"


def speed() -> Iterator[Finding]:
    exact, sampled = (measure("marking", probe, "1") for probe in ("exact", "sampled"))
    yield Finding(
        exact <= 4 * sampled,
        f"One exact mark: {exact:.1f} s, {exact / sampled:.1f} × the {_SAMPLED_GAMES:,} games "
        f"that an estimate took ({sampled:.1f} s)",
    )
    seconds = measure("marking", "check", "1")
    yield Finding(seconds <= _SECONDS_FOR_ONE, f"One student's felek check: {seconds:.1f} s")
    seconds, busy = measure("marking", "class", str(CLASS))
    yield Finding(
        busy >= 0.8, f"Marking {CLASS} students: {seconds:.0f} s, {busy:.0%} of the cores"
    )


def memory() -> Iterator[Finding]:
    few, many = (measure("marking", "memory", str(count)) for count in (CLASS, CROWD))
    yield Finding(
        many <= 1.1 * few,
        f"Marking, all processes at their peak: {many:.0f} MB with {CROWD} students, "
        f"{few:.0f} MB with {CLASS}",
    )


def fairness() -> Iterator[Finding]:
    for lead, exact, sampled in measure("marking", "fairness", "1"):
        yield Finding(
            abs(exact - sampled) <= 2,
            f"Stage 1, but leading {lead}: marked {exact:.1f}, and {sampled:.1f} in "
            f"{_LARGE_SAMPLE:,} games",
        )


# Each probe imports for itself, since every player's process loads this module again.


def _exact(folder: Path) -> float:
    from felek.classroom.marks.marking import mark_class
    from felek.classroom.progress import Progress

    began = time.perf_counter()
    assert not any(row.faults for row in mark_class(folder, Progress()).rows)
    return time.perf_counter() - began


def _sampled(folder: Path) -> float:
    from felek.classroom.progress import Progress
    from felek.classroom.refereeing.terms import Terms
    from felek.classroom.submissions.submission import gather
    from felek.classroom.tournament.round_robin import hold_tournament

    began = time.perf_counter()
    with gather([folder, "perfect"]) as field:
        hold_tournament(field, Terms(games=_SAMPLED_GAMES), Progress())
    return time.perf_counter() - began


def _check(folder: Path) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "felek", "check", str(next(folder.iterdir()))]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def _class(folder: Path) -> tuple[float, float]:
    """The seconds that it took, and the share of the cores' time that it used."""
    from felek.system.processes import usable_cores

    seconds = _exact(folder)
    return seconds, sum(os.times()[:4]) / seconds / usable_cores()


def _memory(folder: Path) -> float:
    from felek.classroom.marks.marking import mark_class
    from felek.classroom.progress import Progress

    peak = PeakMemory()
    mark_class(folder, Progress(peak.sample))
    return peak.megabytes


def _fairness(folder: Path) -> list[tuple[str, float | None, float]]:
    from felek.classroom.marks.marking import mark_file
    from felek.classroom.progress import Progress

    found = []
    for lead in _LEADS:
        (file := folder / "by_place.py").write_text(_BY_PLACE.format(lead))
        found.append((lead, mark_file(file, Progress()).rows[0].exact_mark, _mark_by_sample(file)))
    return found


def _mark_by_sample(file: Path) -> float:
    """The formula of the manual, over real games."""
    from felek.classroom.marks.walk import FULL_MARK, RANDOM_COST
    from felek.duel.analysis.perfect_player import PerfectPlayer
    from felek.duel.analysis.position import Position
    from felek.duel.analysis.solver import CERTAIN, card_value, value
    from felek.duel.deck import PokemonDeck
    from felek.duel.setup import shuffle_for
    from felek.duel.tactical import TacticalDuel

    student, cost = runpy.run_path(str(file))["Student"], 0
    for number in range(1, _LARGE_SAMPLE + 1):
        deck = shuffle_for(number, PokemonDeck())
        game = TacticalDuel(number, [student(), PerfectPlayer()], deck, first=number % 2)
        while not game.over and (move := game.next_move()):
            if move.seat == 0:
                position = Position.of(game.view())
                damage = game.card_named(move.card).show_damage()
                cost += value(position) - card_value(position, damage)
            game.apply(move)
    return float(FULL_MARK * (1 - cost / (RANDOM_COST * CERTAIN * _LARGE_SAMPLE)))


if __name__ == "__main__":
    probes = _exact, _sampled, _check, _class, _memory, _fairness
    probe = next(each for each in probes if each.__name__ == f"_{sys.argv[1]}")
    with class_of(int(sys.argv[2])) as place:
        print(json.dumps(probe(place)))
