"""Give the exact odds of a game."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from fractions import Fraction

from felek.cli.output import print_json, print_table
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import fold
from felek.duel.odds import duel_odds, first_leader_odds
from felek.duel.setup import Rules
from felek.wheel.game import STARTING_SCORE
from felek.wheel.odds import expected_change, hit_chances, next_scores, reach_chance

_SCORES = range(1, 1_000_000_000)


def add_arguments(parser: ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True)
    wheel = games.add_parser("wheel", help="the next spin, and the chance of a target")
    wheel.add_argument(
        "--score", type=int, default=STARTING_SCORE, metavar="S", help="the score before the spin"
    )
    wheel.add_argument("--target", type=int, metavar="T", help="a score to spin for")
    duel = games.add_parser("duel", help="a win, a draw and a loss for player A")
    add_duel_arguments(duel)
    for game in (wheel, duel):
        game.add_argument("--json", action="store_true", help="print the odds as JSON")


def add_duel_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=fold,
        choices=[rules.value for rules in Rules],
        help="by default classic, or tactical with a perfect player",
    )
    parser.add_argument(
        "--players",
        type=_two_computers,
        default=(Kind.RANDOM, Kind.RANDOM),
        metavar="A,B",
        help="each is random or perfect; by default both are random",
    )


def _two_computers(text: str) -> tuple[Kind, ...]:
    names = [fold(name) for name in text.split(",")]
    if len(names) != 2 or not set(names) <= {Kind.RANDOM, Kind.PERFECT}:
        raise ArgumentTypeError(f"name two players, each random or perfect, not {text!r}")
    return tuple(map(Kind, names))


def rules_of(arguments: Namespace) -> Rules:
    implied = Rules.TACTICAL if Kind.PERFECT in arguments.players else Rules.CLASSIC
    return Rules(arguments.rules or implied)


def describe_pairing(arguments: Namespace) -> str:
    return f"Duel, {rules_of(arguments)} rules: {' against '.join(arguments.players)}"


def run(arguments: Namespace) -> None:
    if arguments.game == "wheel":
        _run_wheel(arguments)
    else:
        _run_duel(arguments)


def _run_wheel(arguments: Namespace) -> None:
    score, target = arguments.score, arguments.target
    if score not in _SCORES:
        raise Refusal(f"A score to spin from is a whole number from 1 to {_SCORES[-1]:,}.")
    reach = {} if target is None else {"reach": reach_chance(score, target)}
    hits, scores, change = hit_chances(), next_scores(score), expected_change(score)
    if arguments.json:
        print_json({"hits": hits, "next": scores, "expected_change": change, **reach})
        return
    _print_chances("Hits", {f"at least {needed}": chance for needed, chance in hits.items()})
    print()
    _print_chances(f"From {score} to", {str(after): chance for after, chance in scores.items()})
    print(f"\nExpected change: {change}, or {float(change):+.2f} points")
    if reach:
        print(f"Chance of reaching {target} or more by spinning on: {reach['reach']:.6g}")


def _run_duel(arguments: Namespace) -> None:
    odds = duel_odds(rules_of(arguments), arguments.players)._asdict()
    if arguments.json:
        print_json(odds)
    else:
        print(describe_pairing(arguments))
        _print_chances("Outcome", odds)
        if set(arguments.players) == {Kind.PERFECT}:
            print(f"\nWin - loss for the player who leads first: {first_leader_odds().value}")


def _print_chances(heading: str, chances: dict[str, Fraction]) -> None:
    print_table(
        (heading, "Chance", "Exactly"),
        ((event, f"{float(chance):6.2%}", chance) for event, chance in chances.items()),
    )
