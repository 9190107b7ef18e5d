"""The speed of the solver and of simulations. Run as a module, it is their probe."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations_with_replacement
from pathlib import Path
from statistics import median

from benchmarks.harness import Finding, measure, new_home
from felek.core.seat import Kind, Seat
from felek.duel.deck import PokemonDeck
from felek.duel.roster import COMPUTERS
from felek.duel.rules import Rules
from felek.duel.setup import DuelOptions, DuelSetup

RUNS = 5
GAMES = 100_000
MILLION = 1_000_000
MANY = 10_000_000
SUSPECTS = 5


def solver() -> Iterator[Finding]:
    decks = measure("engine", "hardest_decks")
    for task in ("move", "hint"):
        worst = max(median(measure("engine", task, *deck) for _ in range(RUNS)) for deck in decks)
        yield Finding(worst <= 100, f"A perfect {task}, cold, for the worst deal: {worst:.0f} ms")


def challenges() -> Iterator[Finding]:
    for task, numbers in (("even_deal", range(1, 21)), ("puzzle", (1, 30, 45, 60))):
        worst = max(measure("engine", task, str(number)) for number in numbers)
        yield Finding(worst <= 100, f"The slowest {task.replace('_', ' ')}, cold: {worst:.0f} ms")


def simulation() -> Iterator[Finding]:
    """Whole commands, from the start of the process to its end."""
    if not find_spec("pyspiel"):
        yield Finding(False, "Simulation: its baseline is missing; run: pip install open_spiel")
        return
    baseline = median(measure("engine", "goofspiel") for _ in range(RUNS))
    pairings = [f"duel --players {a},{b}" for a, b in combinations_with_replacement(COMPUTERS, 2)]
    for what in (*pairings, "wheel --target 500", "wheel --target 5000"):
        small, large = (_command(f"simulate {what} --games {n} --json") for n in (20_000, MANY))
        yield Finding(
            MANY / large >= 40 * baseline,
            f"{what}: {MANY / large:,.0f} games a second, {MANY / large / baseline:.0f} × "
            f"OpenSpiel's Goofspiel ({baseline:,.0f}); 20,000 games in {small:.2f} s",
        )


def wheel_odds() -> Iterator[Finding]:
    """With the widest stopping rule. On the second wheel no game ever reaches 0 or the target."""
    prizes = [{"kind": "prize", "amount": n, "hits": 1 + n % 5, "weight": n} for n in range(1, 23)]
    cut, lose = {"kind": "cut", "amount": 1}, {"kind": "lose", "amount": 7}
    endless = [{"kind": "prize", "amount": 3}, {"kind": "cut", "amount": 50}]
    for name, segments in (("the largest", [*prizes, cut, lose]), ("an endless", endless)):
        with new_home() as home:
            wheel = {"start": 2500, "draw": 5, "segments": segments}
            file = Path(home) / "wheel.felek"
            file.write_text(json.dumps({"format": 2, "game": "wheel", "wheel": wheel}))
            seconds = _command(f"odds wheel --target 5000 --json --wheel {file}")
        yield Finding(seconds <= 5, f"The exact odds of {name} wheel: {seconds:.2f} s")


def picker_spins() -> Iterator[Finding]:
    """A million spins of the largest picker: the whole command, and a first press in the lab."""
    segments = [{"label": str(n), "weight": 1 + 7 * n} for n in range(100)]
    with new_home() as home:
        file = home / "picker.felek"
        file.write_text(json.dumps({"format": 3, "game": "wheel", "wheel": {"segments": segments}}))
        words = f"simulate spins --count {MILLION} --wheel {file}"
        command = median(_command(words) for _ in range(RUNS))
        lab = median(measure("engine", "lab_spins", str(file)) for _ in range(RUNS))
    for where, seconds in (("by the command", command), ("in the lab", lab)):
        yield Finding(seconds < 1, f"A million spins of a picker, {where}: {seconds:.2f} s")


def _command(words: str) -> float:
    command = [sys.executable, "-m", "felek", *words.split()]
    return _seconds(lambda: subprocess.run(command, check=True, capture_output=True))


# Each probe imports for itself what a launch does not, so that a cold hint pays for its import.


def _hardest_decks() -> list[list[str]]:
    """The deals for which a hint has to look at the most positions."""
    from felek.duel.analysis.hint import card_prospects
    from felek.duel.analysis.position import deals
    from felek.duel.analysis.prospects import forecast
    from felek.duel.analysis.solver import value

    def positions_visited(deck: list[str]) -> int:
        value.cache_clear()
        forecast.cache_clear()
        card_prospects(_tactical_duel(deck, Kind.HUMAN).start().view())
        return value.cache_info().currsize + forecast.cache_info().currsize

    decks = [
        _names((*deal.first_hand, *deal.second_hand, *deal.pile)) for deal in sorted(set(deals()))
    ]
    return sorted(decks, key=positions_visited)[-SUSPECTS:]


def _names(damages: tuple[int, ...]) -> list[str]:
    left = {card.name: card.show_damage() for card in PokemonDeck().cards}
    names = []
    for damage in damages:
        names.append(next(name for name in left if left[name] == damage))
        del left[names[-1]]
    return names


def _tactical_duel(deck: list[str], leader: Kind) -> DuelSetup:
    return DuelSetup(1, (Seat(leader), Seat()), tuple(deck), Rules.TACTICAL)


def _move(*deck: str) -> float:
    game = _tactical_duel(list(deck), Kind.PERFECT).start()
    return 1000 * _seconds(game.next_move)


def _hint(*deck: str) -> float:
    view = _tactical_duel(list(deck), Kind.HUMAN).start().view()
    return 1000 * _seconds(lambda: import_module("felek.duel.analysis.hint").card_prospects(view))


def _even_deal(number: str) -> float:
    options = DuelOptions.tactical(best_of=3)
    return 1000 * _seconds(lambda: options.deal(int(number)).start())


def _puzzle(number: str) -> float:
    def open_and_judge() -> None:
        puzzles = import_module("felek.duel.puzzles")
        puzzles.winning_cards(puzzles.puzzle_setup(int(number)).start().view(0))

    return 1000 * _seconds(open_and_judge)


def _goofspiel() -> float:
    game = import_module("pyspiel").load_game("goofspiel", {"num_cards": 5})

    def play() -> None:
        for _ in range(GAMES):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(random.choice(state.legal_actions()))
                else:
                    state.apply_actions([random.choice(state.legal_actions(p)) for p in (0, 1)])
            state.returns()

    return GAMES / _seconds(play)


def _lab_spins(file: str) -> float:
    from felek.lab import SpinsExperiment
    from felek.lab.running_tally import RunningTally
    from felek.storage.files import read_record
    from felek.wheel.setup import wheel_of

    experiment = SpinsExperiment(wheel_of(read_record(Path(file))))
    return _seconds(lambda: RunningTally(experiment).add(MILLION))


def _seconds(task: Callable[[], object]) -> float:
    began = time.perf_counter()
    task()
    return time.perf_counter() - began


_PROBES: dict[str, Callable[..., object]] = {
    "hardest_decks": _hardest_decks,
    "move": _move,
    "hint": _hint,
    "even_deal": _even_deal,
    "puzzle": _puzzle,
    "goofspiel": _goofspiel,
    "lab_spins": _lab_spins,
}

if __name__ == "__main__":
    print(json.dumps(_PROBES[sys.argv[1]](*sys.argv[2:])))
