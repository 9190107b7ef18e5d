"""`felek puzzles`."""

from argparse import ArgumentParser, Namespace

from felek import catalog
from felek.cli.output import add_formats, print_grid, to_json
from felek.core.grid import Grid
from felek.core.text import phrase
from felek.storage.database import Database, history_path
from felek.storage.statistics import achievers


def add_arguments(parser: ArgumentParser) -> None:
    add_formats(parser)


def run(arguments: Namespace) -> None:
    found = [each for game in catalog.GAMES for each in catalog.reporter(game).puzzles()]
    if arguments.json:
        print(to_json([{"record": record, "level": level} for level, record in found]))
        return
    solved: dict[str, list[str]] = Database(history_path()).read(achievers, {})
    rows = [
        (number, level, ", ".join(n or phrase("Yes") for n in solved.get(f"puzzle {number}", ())))
        for number, (level, _) in enumerate(found, start=1)
    ]
    print_grid(Grid((phrase("Puzzle"), phrase("Level"), phrase("Solved")), rows))
