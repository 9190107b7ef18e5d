"""`felek simulate`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from tqdm import tqdm

from felek.cli.odds import add_games
from felek.cli.output import add_formats, print_csv, print_report, save_workbook
from felek.core.chance import new_game_number
from felek.core.numerals import number
from felek.core.report import Report
from felek.core.text import phrase
from felek.lab.results import Results
from felek.lab.simulation import simulate

_SECONDS_BEFORE_PROGRESS = 1


def add_arguments(parser: ArgumentParser) -> None:
    for study, subcommand in add_games(parser):
        study.add_experiment_arguments(subcommand)
        add = subcommand.add_argument
        add("--games", type=int, required=True, metavar="N", help=phrase("how many to play"))
        add("--seed", type=int, metavar="S", help=phrase("repeat the run with this seed"))
        add_formats(subcommand, tabular=True)


def run(arguments: Namespace) -> None:
    experiment, games = arguments.study.experiment(arguments), arguments.games
    seed = new_game_number() if arguments.seed is None else arguments.seed
    results, tallies = Results(experiment, games, seed), simulate(experiment, games, seed)
    # With `disable=None` there is a bar only at a terminal.
    progress = tqdm(total=games, unit="", delay=_SECONDS_BEFORE_PROGRESS, leave=False, disable=None)
    with closing(tallies), progress:
        for tally in tallies:
            results.add(tally)
            progress.update(tally.games - progress.n)
    summary = {"games": games, **results.tallies[-1].counts, "seed": seed}
    if arguments.xlsx:
        save_workbook(arguments.xlsx, results.sheets())
    elif arguments.csv:
        print_csv(list(summary), [list(summary.values())])
    else:
        size = phrase("Games: {games}; seed: {seed}").format(games=number(games), seed=seed)
        parts = [] if arguments.json else [experiment.title, size, results.rates()]
        print_report(Report(parts, summary), arguments.json)
