"""`felek history`."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from itertools import chain

from felek.cli.output import add_formats, as_text, print_csv, print_grid, save_workbook, to_json
from felek.core.text import phrase
from felek.games import MODES
from felek.storage import wording
from felek.storage.database import Database, history_path
from felek.storage.history import newest_first
from felek.storage.stored_game import StoredGame

_CSV_HEADING = "played,game,number,player,score,opponent,result,practice,counts as"


def add_arguments(parser: ArgumentParser) -> None:
    add_formats(parser, tabular=True)
    parser.epilog = phrase("JSON holds whole records, hidden cards included.")


def run(arguments: Namespace) -> None:
    games = newest_first(Database(history_path()).read)
    # A history that cannot be read is refused here, before anything is printed.
    if first := next(games, None):
        games = chain([first], games)
    if arguments.json:
        print(end="[")
        for place, game in enumerate(games):
            print(", " if place else "", to_json(_details(game)), sep="", end="")
        print("]")
    elif arguments.csv:
        print_csv(_CSV_HEADING.split(","), map(_csv_row, games))
    elif arguments.xlsx:
        save_workbook(arguments.xlsx, wording.sheets(games))
    elif first:
        print_grid(wording.grid(games))
    else:
        print(phrase("No games have been played yet."))


def _result(game: StoredGame) -> str:
    return game.ending or ("unfinished" if game.can_continue else "abandoned")


def _csv_row(game: StoredGame) -> tuple[object, ...]:
    keywords = MODES[game.mode].reporter.keywords(game.category) if game.mode in MODES else ""
    kind = f"{game.mode} ({keywords})" if keywords else game.mode
    return (
        *(as_text(wording.played(game)), kind, game.number, game.player, game.score),
        *(game.rival_score, _result(game), game.practice, game.outcome),
    )


def _details(game: StoredGame) -> dict[str, object]:
    record = None
    with suppress(ValueError, RecursionError):
        record = json.loads(game.record)
    return {
        "record": record,
        "over": game.ending is not None,
        "practice": game.practice is not None,
        "aid": game.practice,
        "played": as_text(wording.played(game)),
        "result": _result(game),
        "counts_as": game.outcome,
    }
