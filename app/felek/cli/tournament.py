"""`felek tournament`."""

import sys
from argparse import ArgumentParser, Namespace

from felek.classroom import limits
from felek.classroom.submissions.submission import gather
from felek.classroom.tournament import grids
from felek.classroom.tournament.results import Results
from felek.classroom.tournament.round_robin import hold_tournament
from felek.cli.doubts import tell_doubts
from felek.cli.output import add_formats, print_csv, print_report, save_workbook
from felek.cli.terms import add_terms, read_terms, shown_progress
from felek.core.chance import new_game_number
from felek.core.grid import Grid
from felek.core.refusal import Refusal
from felek.core.report import Report
from felek.core.text import phrase, use_language

_CSV_HEADING = ("rank", "name", "win", "draw", "loss", "faults")


def add_arguments(parser: ArgumentParser) -> None:
    players = phrase("random, thrifty, perfect, a .py file, or a class as a folder or a zip")
    parser.add_argument("players", nargs="+", metavar="PLAYER", help=players)
    games = phrase("games for each pair; by default {count}").format(count=limits.USUAL_GAMES)
    add_terms(parser, games, phrase("repeat the run with this seed"))
    add_formats(parser, tabular=True)


def run(arguments: Namespace) -> None:
    terms = read_terms(arguments, limits.USUAL_GAMES, new_game_number())
    tell_doubts(*arguments.players)
    with gather(arguments.players) as field, shown_progress() as progress:
        results = hold_tournament(field, terms, progress)
    # JSON is in English, but this refusal is still for the user.
    too_few = Refusal(phrase("Fewer than two players loaded, so no game was played."))
    if arguments.json:
        use_language("en")
    if arguments.csv:
        print_csv(
            _CSV_HEADING,
            [(s.rank, s.player.name, *s.tally, s.fault_count) for s in results.standings],
        )
        # The CSV has only those who played.
        for name, reason in grids.left_out(results):
            print(f"{name}: {reason}", file=sys.stderr)
    else:
        # Also before a workbook, so that a long run is not lost with a file that cannot be written.
        print_report(Report(_parts(results), grids.data(results)), arguments.json)
    if len(results.standings) < 2:
        raise too_few
    if arguments.xlsx:
        save_workbook(arguments.xlsx, grids.sheets(results))


def _parts(results: Results) -> list[str | Grid]:
    parts: list[str | Grid] = [grids.summary(results)]
    if len(results.standings) > 1:
        parts += ["", grids.ranking(results), grids.legend(), "", grids.cross_table(results)]
    if results.faults or results.unranked:
        parts += ["", grids.faults(results)]
    return parts
