"""`felek odds`."""

from argparse import ArgumentParser, Namespace

from felek import catalog
from felek.cli.output import add_formats, print_report


def add_arguments(parser: ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True)
    for game, study in catalog.studies().items():
        subcommand = games.add_parser(game, help=catalog.reporter(game).title(""))
        subcommand.set_defaults(study=study)
        study.add_odds_arguments(subcommand)
        add_formats(subcommand)


def run(arguments: Namespace) -> None:
    print_report(arguments.study.odds(arguments), arguments.json)
