"""`felek check`."""

from argparse import ArgumentParser, Namespace

from felek.classroom.checkup import Checkup
from felek.cli.output import add_formats, print_report
from felek.cli.terms import add_terms, read_terms
from felek.core.text import phrase, use_language

_GAMES_AN_OPPONENT = 100
# Fixed, so that a student who mends a fault tries the same games again.
_SEED = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.py", help=phrase("a file with a subclass of Player"))
    add_terms(parser, _GAMES_AN_OPPONENT)
    add_formats(parser)


def run(arguments: Namespace) -> int:
    checkup = Checkup(arguments.file, read_terms(arguments, _SEED))
    if arguments.json:
        use_language("en")
    print_report(checkup.report(), arguments.json)
    return 0 if checkup.ok else 1
