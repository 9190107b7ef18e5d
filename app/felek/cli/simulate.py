"""`felek simulate`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing

from felek.cli import experiments
from felek.cli.output import add_formats, print_csv, print_report, save_workbook, to_json
from felek.cli.progress import progress_bar
from felek.core.chance import new_game_number
from felek.core.experiment import Experiment
from felek.core.numerals import number
from felek.core.report import Report
from felek.core.text import phrase
from felek.lab.measurement import Measurement
from felek.lab.simulation import simulate
from felek.wheel.analysis.experiments import WheelExperiment
from felek.wheel.analysis.spin_experiments import SpinsExperiment


def add_arguments(parser: ArgumentParser) -> None:
    subcommands = parser.add_subparsers(dest="game", required=True)

    wheel = subcommands.add_parser("wheel", help=phrase("Wheel"))
    wheel.set_defaults(experiment=_wheel_games)
    experiments.add_wheel(wheel)
    experiments.add_stopping_rule(wheel)
    _add_run(wheel, "--games", phrase("how many to play"))

    spins = subcommands.add_parser("spins", help=phrase("Single spins of a wheel"))
    spins.set_defaults(experiment=_single_spins)
    experiments.add_wheel(spins)
    _add_run(spins, "--count", phrase("how many times to spin"))

    duel = subcommands.add_parser("duel", help=phrase("Duel"))
    duel.set_defaults(experiment=experiments.read_duel)
    experiments.add_duel(duel)
    _add_run(duel, "--games", phrase("how many to play"))


def _add_run(subcommand: ArgumentParser, size: str, size_help: str) -> None:
    add = subcommand.add_argument
    add(size, dest="games", type=int, required=True, metavar="N", help=size_help)
    add("--seed", type=int, metavar="S", help=phrase("repeat the run with this seed"))
    add_formats(subcommand, tabular=True)


def _wheel_games(arguments: Namespace) -> Experiment:
    return WheelExperiment(*experiments.read_stopping_rule(arguments), arguments.wheel)


def _single_spins(arguments: Namespace) -> Experiment:
    return SpinsExperiment(arguments.wheel)


def run(arguments: Namespace) -> None:
    experiment, games = arguments.experiment(arguments), arguments.games
    seed = new_game_number() if arguments.seed is None else arguments.seed
    measurement, tallies = Measurement(experiment, games, seed), simulate(experiment, games, seed)
    with closing(tallies), progress_bar(games) as progress:
        for tally in tallies:
            measurement.add(tally)
            progress.update(tally.games - progress.n)
    summary = experiment.summary(tally, seed)
    if arguments.xlsx:
        save_workbook(arguments.xlsx, measurement.sheets())
    elif arguments.csv:
        cells = dict(_flattened(summary))
        print_csv(list(cells), [list(cells.values())])
    elif arguments.json:
        print(to_json(summary))
    else:
        if isinstance(experiment, SpinsExperiment):
            size = phrase("Spins: {spins}; seed: {seed}").format(spins=number(games), seed=seed)
        else:
            size = phrase("Games: {games}; seed: {seed}").format(games=number(games), seed=seed)
        grids = map(measurement.rates, experiment.groups().values())
        notes = *experiment.remarks(tally), *experiment.caveats()
        print_report(Report([experiment.title, size, *grids, *notes], {}), as_json=False)


def _flattened(summary: dict[str, object]) -> Iterator[tuple[str, object]]:
    """Each item of a list gets a column of its own, named by its index."""
    for key, value in summary.items():
        if isinstance(value, list):
            yield from ((f"{key}_{index}", item) for index, item in enumerate(value))
        else:
            yield key, value
