"""Print a saved game move by move."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from felek.cli.output import print_json, print_table
from felek.core.seat import names_of
from felek.duel.setup import DuelSetup
from felek.duel.view import DuelView
from felek.storage.files import read_record
from felek.wheel.view import WheelView


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print the scores as JSON")


def run(arguments: Namespace) -> None:
    record = read_record(arguments.file)
    setup, view = record.setup, record.replay().view()
    if arguments.json:
        print_json(_summary(view))
    elif isinstance(setup, DuelSetup):
        print(f"Duel, game {setup.number}, {setup.rules} rules")
        _print_duel(view, names_of(setup.seats))
    else:
        print(f"Wheel, game {setup.number}, {names_of(setup.seats)[0]}")
        _print_wheel(view)


def _summary(view: WheelView | DuelView) -> dict[str, object]:
    if isinstance(view, WheelView):
        return {"game": "wheel", "over": view.over, "scores": [spin.score for spin in view.results]}
    scores = [result.scores for result in view.results]
    return {"game": "duel", "over": view.over, "scores": scores, "winner": view.winner}


def _print_wheel(view: WheelView) -> None:
    print_table(
        ("Spin", "Segment", "Drawn", "Guess", "Hits", "Change", "Score"),
        (
            (
                number,
                spin.segment.value,
                _spaced(spin.drawn),
                _spaced(spin.guess),
                spin.hits if spin.guess else "",
                f"{spin.change:+}" if spin.change else 0,
                spin.score,
            )
            for number, spin in enumerate(view.results, start=1)
        ),
    )
    print(_wheel_outcome(view))


def _wheel_outcome(view: WheelView) -> str:
    if view.open_spin:
        segment = view.open_spin.segment.value
        return f"Unfinished: spin {view.spin_count} landed on {segment} and waits for a guess."
    if view.stopped:
        return f"Stopped with {view.score} points."
    return "Ended with no points." if view.over else f"Unfinished, with {view.score} points."


def _print_duel(view: DuelView, names: Sequence[str]) -> None:
    print_table(
        ("Round", *names, "Winner", "Score"),
        (
            (
                number,
                *(card.label for card in result.cards),
                "tie" if result.winner is None else names[result.winner],
                _tally(result.scores),
            )
            for number, result in enumerate(view.results, start=1)
        ),
    )
    print(_duel_outcome(view, names))


def _duel_outcome(view: DuelView, names: Sequence[str]) -> str:
    if not view.over:
        return f"Unfinished, at {_tally(view.scores)}."
    if view.winner is None:
        return f"A draw, {_tally(view.scores)}."
    return f"{names[view.winner]} wins, {_tally(sorted(view.scores, reverse=True))}."


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _tally(scores: Iterable[int]) -> str:
    return "-".join(map(str, scores))
