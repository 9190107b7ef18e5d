"""`felek hint`."""

from argparse import ArgumentParser, Namespace

from felek.cli import show
from felek.cli.output import print_report
from felek.core.text import phrase
from felek.games import GAMES
from felek.storage.files import read_record


def add_arguments(parser: ArgumentParser) -> None:
    show.add_arguments(parser)
    parser.add_argument("--led", metavar="CARD", help=phrase("rate the answers to this card"))


def run(arguments: Namespace) -> None:
    record = read_record(arguments.file)
    print_report(GAMES[record.setup.game].reporter.hint(record, arguments.led), arguments.json)
