"""Play many games and count the results."""

from argparse import ArgumentParser, Namespace
from collections.abc import Generator
from contextlib import closing

from tqdm import tqdm

from felek.cli.odds import add_duel_arguments, describe_pairing, rules_of
from felek.cli.output import print_csv, print_json, print_table
from felek.core.chance import new_game_number
from felek.lab import DuelExperiment, Experiment, Tally, WheelExperiment, confidence_band, simulate

_SECONDS_BEFORE_PROGRESS = 1


def add_arguments(parser: ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True)
    wheel = games.add_parser("wheel", help="spin until the score is the target or 0")
    wheel.add_argument("--target", type=int, required=True, metavar="T", help="a score to spin for")
    duel = games.add_parser("duel", help="count player A's wins, draws and losses")
    add_duel_arguments(duel)
    for game in (wheel, duel):
        game.add_argument("--games", type=int, required=True, metavar="N", help="how many to play")
        game.add_argument("--seed", type=int, metavar="S", help="repeat the run with this seed")
        formats = game.add_mutually_exclusive_group()
        formats.add_argument("--json", action="store_true", help="print the counts as JSON")
        formats.add_argument("--csv", action="store_true", help="print the counts as CSV")


def run(arguments: Namespace) -> None:
    experiment: Experiment
    if arguments.game == "wheel":
        experiment = WheelExperiment(arguments.target)
        title = f"Wheel, spinning for {arguments.target}"
    else:
        experiment = DuelExperiment(rules_of(arguments), arguments.players)
        title = describe_pairing(arguments)
    seed = new_game_number() if arguments.seed is None else arguments.seed
    tally = _final_tally(simulate(experiment, arguments.games, seed), arguments.games)
    summary = {"games": tally.games, **tally.counts, "seed": seed}
    if arguments.json:
        print_json(summary)
    elif arguments.csv:
        print_csv(list(summary), [list(summary.values())])
    else:
        print(f"{title}\nGames: {tally.games:,}; seed: {seed}")
        _print_rates(tally, experiment.exact() or {})


def _final_tally(tallies: Generator[Tally, None, None], games: int) -> Tally:
    # With `disable=None` there is a bar only at a terminal.
    progress = tqdm(
        total=games, unit=" games", delay=_SECONDS_BEFORE_PROGRESS, leave=False, disable=None
    )
    with closing(tallies), progress:
        for tally in tallies:
            progress.update(tally.games - progress.n)
    return tally


def _print_rates(tally: Tally, exact: dict[str, float]) -> None:
    print_table(
        ("Outcome", "Count", "Rate", "Exact", "95% band"),
        (
            (
                outcome,
                tally.counts[outcome],
                f"{tally.counts[outcome] / tally.games:6.2%}",
                f"{chance:6.2%}",
                "{:6.2%} to {:6.2%}".format(*confidence_band(chance, tally.games)),
            )
            for outcome, chance in exact.items()
        ),
    )
