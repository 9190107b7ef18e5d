"""`felek puzzles`."""

from argparse import ArgumentParser, Namespace

from felek.cli.output import add_formats, print_grid, to_json
from felek.core.grid import Grid
from felek.core.text import alphabetical, phrase
from felek.duel.puzzles import puzzles
from felek.storage.database import Database, history_path
from felek.storage.statistics import solved_puzzles


def add_arguments(parser: ArgumentParser) -> None:
    add_formats(parser)


def run(arguments: Namespace) -> None:
    if arguments.json:
        print(to_json([{"record": record, "level": level} for level, record in puzzles()]))
        return
    solved: set[tuple[str, int]] = Database(history_path()).read(solved_puzzles, set())

    def solvers(number: int) -> str:
        names = sorted((name for name, each in solved if each == number), key=alphabetical)
        return ", ".join(name or phrase("Yes") for name in names)

    rows = [(number, each.level, solvers(number)) for number, each in enumerate(puzzles(), 1)]
    print_grid(Grid((phrase("Puzzle"), phrase("Level"), phrase("Solved")), rows))
