"""`felek odds`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from felek import catalog
from felek.cli.output import add_formats, print_report
from felek.core.experiment import Study


def add_games(parser: ArgumentParser) -> Iterator[tuple[Study, ArgumentParser]]:
    """A subcommand for each game that can be studied. It leaves its study in the arguments."""
    games = parser.add_subparsers(dest="game", required=True)
    for game, study in catalog.studies().items():
        subcommand = games.add_parser(game, help=catalog.reporter(game).title(""))
        subcommand.set_defaults(study=study)
        yield study, subcommand


def add_arguments(parser: ArgumentParser) -> None:
    for study, subcommand in add_games(parser):
        study.add_odds_arguments(subcommand)
        add_formats(subcommand)


def run(arguments: Namespace) -> None:
    print_report(arguments.study.odds(arguments), arguments.json)
