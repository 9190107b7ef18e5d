"""The speed of the solver and of simulations. Run as a module, it is their probe."""

import json
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from statistics import median
from typing import Any

from benchmarks.harness import Finding, measure
from felek.core.seat import Kind, Seat
from felek.duel.deck import PokemonDeck
from felek.duel.setup import DuelSetup, Rules

RUNS = 5
GAMES = 100_000
SUSPECTS = 5


def solver() -> Iterator[Finding]:
    decks = measure("engine", "hardest_decks")
    for task in ("move", "hint"):
        worst = max(median(measure("engine", task, *deck) for _ in range(RUNS)) for deck in decks)
        yield Finding(worst <= 100, f"A perfect {task}, cold, for the worst deal: {worst:.0f} ms")


def simulation() -> Iterator[Finding]:
    if not find_spec("pyspiel"):
        yield Finding(False, "Simulation: its baseline is missing; run: pip install open_spiel")
        return
    probes = ("duels", "goofspiel", "goofspiel_unweighted")
    runs = [[measure("engine", probe) for probe in probes] for _ in range(RUNS)]
    felek, baseline, unweighted = map(median, zip(*runs, strict=True))
    yield Finding(
        felek >= 0.5 * baseline,
        f"Classic duels on two cores: {felek:,.0f} a second, {felek / baseline:.2f} × OpenSpiel's "
        f"Goofspiel on one ({baseline:,.0f}); {felek / unweighted:.2f} × a loop that takes its "
        f"chance to be even and does not ask ({unweighted:,.0f})",
    )


# Each probe imports for itself what a launch does not, so that a cold hint pays for its import.


def _hardest_decks() -> list[list[str]]:
    """The deals for which a hint has to look at the most positions."""
    from felek.duel.analysis.hint import card_prospects
    from felek.duel.analysis.odds import deals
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
    left = {face.name: face.damage for face in PokemonDeck().cards}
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


def _duels() -> float:
    """Games a second, with the start of the workers counted in."""
    from felek.lab import DuelExperiment, simulate

    return GAMES / _seconds(lambda: deque(simulate(DuelExperiment(), GAMES, 1, workers=2), 0))


def _goofspiel(pick_chance: Callable[[Any], int]) -> float:
    game = import_module("pyspiel").load_game("goofspiel", {"num_cards": 5})

    def play() -> None:
        for _ in range(GAMES):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(pick_chance(state))
                else:
                    state.apply_actions([random.choice(state.legal_actions(p)) for p in (0, 1)])
            state.returns()

    return GAMES / _seconds(play)


def _weighted(state: Any) -> Any:
    actions, chances = zip(*state.chance_outcomes(), strict=True)
    return random.choices(actions, chances)[0]


def _seconds(task: Callable[[], object]) -> float:
    began = time.perf_counter()
    task()
    return time.perf_counter() - began


_PROBES: dict[str, Callable[..., object]] = {
    "hardest_decks": _hardest_decks,
    "move": _move,
    "hint": _hint,
    "duels": _duels,
    "goofspiel": lambda: _goofspiel(_weighted),
    "goofspiel_unweighted": lambda: _goofspiel(lambda state: random.choice(state.legal_actions())),
}

if __name__ == "__main__":
    print(json.dumps(_PROBES[sys.argv[1]](*sys.argv[2:])))
