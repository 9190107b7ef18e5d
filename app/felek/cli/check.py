"""`felek check`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from felek.classroom import limits
from felek.classroom.marks import mark_grids
from felek.classroom.marks.checkup import Checkup
from felek.classroom.marks.feedback_files import check_folder, write_feedback
from felek.classroom.marks.marking import PRACTICE_SEED, Marksheet, mark_class
from felek.classroom.submissions.submission import is_class
from felek.cli.doubts import tell_doubts
from felek.cli.output import add_formats, print_report, workbook_path
from felek.cli.parser import argument_type
from felek.cli.terms import add_terms, read_terms, shown_progress
from felek.core.chance import new_game_number
from felek.core.numerals import number
from felek.core.report import Report
from felek.core.text import language, phrase, use_language

_GAMES_AN_OPPONENT = 100
# Fixed, so that a student who mends a fault tries the same games again.
_TRIAL_SEED = 1


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    what = phrase("a .py file with a subclass of Player, or a whole class as a folder or a zip")
    add("source", metavar="FILE.py|CLASS", help=what)
    games = phrase(
        "for a class, the games behind each mark, by default {marked}; for one file, the games "
        "against each built-in player, by default {tried}"
    )
    add_terms(parser, games.format(marked=number(limits.MARK_GAMES), tried=_GAMES_AN_OPPONENT))
    add_formats(parser)
    workbook = phrase("write a workbook, for spreadsheets")
    add("--xlsx", type=workbook_path, metavar="FILE", help=workbook)
    pages = phrase("write a feedback page for each student into this folder")
    add("--feedback", type=_feedback_folder, metavar="FOLDER", help=pages)


@argument_type
def _feedback_folder(text: str) -> Path:
    return check_folder(Path(text))


def run(arguments: Namespace) -> int:
    report: Callable[[], Report]
    tell_doubts(arguments.source)
    with shown_progress() as progress:
        if is_class(source := Path(arguments.source)):
            terms = read_terms(arguments, limits.MARK_GAMES, new_game_number())
            sheet = mark_class(source, terms, progress)
            report, status = partial(mark_grids.report, sheet), 0
        else:
            terms = read_terms(arguments, _GAMES_AN_OPPONENT, _TRIAL_SEED)
            seed = PRACTICE_SEED if arguments.seed is None else arguments.seed
            checkup = Checkup(arguments.source, terms, seed, progress)
            sheet, report, status = checkup.sheet, checkup.report, 0 if checkup.ok else 1
    # Before any file, so that a long run is not lost with one that cannot be written.
    spoken = language()
    use_language("en" if arguments.json else spoken)
    print_report(report(), arguments.json)
    use_language(spoken)
    if arguments.games and not arguments.json and not is_class(source) and sheet.rows[0].mark:
        words = phrase(
            "--games sets only the games against each built-in player. One file's mark always "
            "comes from {games} games."
        )
        print(words.format(games=number(limits.MARK_GAMES)))
    _hand_back(sheet, arguments)
    return status


def _hand_back(sheet: Marksheet, arguments: Namespace) -> None:
    if arguments.xlsx:
        # XlsxWriter is slow to load.
        from felek.storage.workbook import write_workbook

        write_workbook(arguments.xlsx, mark_grids.sheets(sheet))
    if arguments.feedback:
        write_feedback(arguments.feedback, sheet)
    if not arguments.json:
        for saved in filter(None, (arguments.xlsx, arguments.feedback)):
            print(phrase("Saved as {file}").format(file=saved))
