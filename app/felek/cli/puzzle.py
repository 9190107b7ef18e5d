"""`felek puzzle`."""

from argparse import ArgumentParser, Namespace

from felek.core.text import phrase
from felek.duel.puzzles import check_puzzle_number
from felek.gui.platform.launch import Launch


def add_arguments(parser: ArgumentParser) -> None:
    which = phrase("the number of the puzzle; by default the next that is unsolved")
    parser.add_argument("puzzle", nargs="?", type=int, metavar="N", help=which)


def complete(launch: Launch, given: Namespace) -> Launch:
    number = launch.number if given.puzzle is None else given.puzzle
    return launch._replace(number=None if number is None else check_puzzle_number(number))
