"""`felek simulate`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing

from felek import catalog
from felek.cli.output import add_formats, print_csv, print_report, save_workbook, to_json
from felek.cli.progress import progress_bar
from felek.core.chance import new_game_number
from felek.core.experiment import Simulation
from felek.core.numerals import number
from felek.core.report import Report
from felek.core.text import phrase
from felek.lab.results import Results
from felek.lab.simulation import simulate


def add_arguments(parser: ArgumentParser) -> None:
    subcommands = parser.add_subparsers(dest="game", required=True)
    for game, study in catalog.studies().items():
        offered = {(game, catalog.reporter(game).title("")): study, **study.further_simulations()}
        for (name, meaning), simulation in offered.items():
            _describe(subcommands.add_parser(name, help=meaning), simulation)


def _describe(subcommand: ArgumentParser, simulation: Simulation) -> None:
    subcommand.set_defaults(study=simulation)
    simulation.add_experiment_arguments(subcommand)
    add, size = subcommand.add_argument, simulation.size_option
    add(size, dest="games", type=int, required=True, metavar="N", help=phrase("how many to play"))
    add("--seed", type=int, metavar="S", help=phrase("repeat the run with this seed"))
    add_formats(subcommand, tabular=True)


def run(arguments: Namespace) -> None:
    experiment, games = arguments.study.experiment(arguments), arguments.games
    seed = new_game_number() if arguments.seed is None else arguments.seed
    results, tallies = Results(experiment, games, seed), simulate(experiment, games, seed)
    with closing(tallies), progress_bar(games) as progress:
        for tally in tallies:
            results.add(tally)
            progress.update(tally.games - progress.n)
    summary = experiment.summary(tally, seed)
    if arguments.xlsx:
        save_workbook(arguments.xlsx, results.sheets())
    elif arguments.csv:
        cells = dict(_flattened(summary))
        print_csv(list(cells), [list(cells.values())])
    elif arguments.json:
        print(to_json(summary))
    else:
        size = phrase("Games: {games}; seed: {seed}").format(games=number(games), seed=seed)
        notes = *experiment.remarks(tally), *experiment.caveats()
        print_report(Report([experiment.title, size, *results.rates(), *notes], {}), as_json=False)


def _flattened(summary: dict[str, object]) -> Iterator[tuple[str, object]]:
    """Each item of a list gets a column of its own, named by its index."""
    for key, value in summary.items():
        if isinstance(value, list):
            yield from ((f"{key}_{index}", item) for index, item in enumerate(value))
        else:
            yield key, value
