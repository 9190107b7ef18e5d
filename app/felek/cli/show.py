"""`felek show`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from felek.cli.output import add_formats, print_report
from felek.core.text import phrase
from felek.games import GAMES
from felek.storage.files import read_record


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=phrase("a saved game"))
    add_formats(parser)


def run(arguments: Namespace) -> None:
    record = read_record(arguments.file)
    print_report(GAMES[record.setup.game].reporter.show(record), arguments.json)
