"""List the games that were played, newest first."""

import json
from argparse import ArgumentParser, Namespace
from datetime import datetime
from typing import NoReturn

from felek.cli.output import print_csv, print_json, print_table
from felek.core.refusal import Refusal
from felek.storage.entry import Entry
from felek.storage.history import History

_HEADING = (
    "played",
    "game",
    "number",
    "player",
    "score",
    "opponent",
    "result",
    "practice",
    "counts as",
)


def add_arguments(parser: ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="whole records, hidden cards included")
    form.add_argument("--csv", action="store_true", help="for a spreadsheet")


def run(arguments: Namespace) -> None:
    entries = History.of_user(_refuse, repair=False).newest()
    if arguments.json:
        print_json([_details(entry) for entry in entries])
    elif arguments.csv:
        print_csv(_HEADING, map(_row, entries))
    elif entries:
        print_table(_HEADING, map(_row, entries))
    else:
        print("No games have been played yet.")


def _refuse(trouble: str) -> NoReturn:
    raise Refusal(trouble)


def _played(entry: Entry) -> str:
    return f"{datetime.fromtimestamp(entry.played_at):%Y-%m-%d %H:%M}"


def _result(entry: Entry) -> str:
    return entry.ending or ("unfinished" if entry.holder else "abandoned")


def _row(entry: Entry) -> tuple[object, ...]:
    return (
        _played(entry),
        f"{entry.kind} ({entry.variant})" if entry.variant else entry.kind,
        entry.number,
        entry.player,
        entry.score,
        "" if entry.rival_score is None else entry.rival_score,
        _result(entry),
        entry.practice or "",
        entry.outcome or "",
    )


def _details(entry: Entry) -> dict[str, object]:
    try:
        record = json.loads(entry.record)
    except ValueError:
        record = None
    return {
        "record": record,
        "over": entry.ending is not None,
        "practice": entry.practice is not None,
        "aid": entry.practice,
        "played": _played(entry),
        "result": _result(entry),
        "counts_as": entry.outcome,
    }
