"""`felek check`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from felek.classroom.marks import mark_grids
from felek.classroom.marks.assessment import Marksheet
from felek.classroom.marks.checkup import Checkup
from felek.classroom.marks.feedback_files import check_folder, check_zip, write_pages, write_zip
from felek.classroom.marks.marking import mark_class
from felek.classroom.submissions.archive import is_zip
from felek.classroom.submissions.submission import is_class
from felek.cli.doubts import tell_doubts
from felek.cli.output import add_formats, print_report, workbook_path
from felek.cli.parser import argument_type
from felek.cli.terms import add_terms, read_terms, shown_progress
from felek.core.refusal import Refusal
from felek.core.report import Report
from felek.core.text import language, phrase, use_language
from felek.duel.rules import Rules

_GAMES_AN_OPPONENT = 100
# Fixed, so that a student who mends a fault tries the same games again.
_TRIAL_SEED = 1


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    what = phrase("a .py file with a subclass of Player, or a whole class as a folder or a zip")
    add("source", metavar="FILE.py|CLASS", help=what)
    games = phrase("for one file, the trial games against each built-in player; by default {count}")
    seed = phrase("for one file, the seed of those games; it changes no mark")
    add_terms(parser, games.format(count=_GAMES_AN_OPPONENT), seed)
    add_formats(parser)
    workbook = phrase("write a workbook, for spreadsheets")
    add("--xlsx", type=workbook_path, metavar="FILE", help=workbook)
    pages = phrase("write a feedback page for each student into this folder, or a zip for Moodle")
    add("--feedback", type=_feedback_place, metavar="FOLDER|FILE.zip", help=pages)


@argument_type
def _feedback_place(text: str) -> Path:
    place = Path(text)
    return check_zip(place) if is_zip(place.name) else check_folder(place)


def run(arguments: Namespace) -> int:
    report: Callable[[], Report]
    if whole_class := is_class(source := Path(arguments.source)):
        _refuse_terms(arguments)
    tell_doubts(arguments.source)
    with shown_progress() as progress:
        if whole_class:
            sheet = mark_class(source, progress)
            report, status = partial(mark_grids.report, sheet), 0
        else:
            terms = read_terms(arguments, _GAMES_AN_OPPONENT, _TRIAL_SEED)
            checkup = Checkup(arguments.source, terms, progress)
            sheet, report, status = checkup.sheet, checkup.report, 0 if checkup.ok else 1
    # Before any file, so that a long run is not lost with one that cannot be written.
    spoken = language()
    use_language("en" if arguments.json else spoken)
    print_report(report(), arguments.json)
    use_language(spoken)
    _hand_back(sheet, arguments)
    return status


def _refuse_terms(arguments: Namespace) -> None:
    if arguments.rules != Rules.TACTICAL:
        raise Refusal(phrase("A classic duel is pure luck, so it gives no marks."))
    if arguments.games is not None or arguments.seed is not None:
        raise Refusal(phrase("A mark is exact, so a class takes neither --games nor --seed."))


def _hand_back(sheet: Marksheet, arguments: Namespace) -> None:
    if arguments.xlsx:
        # XlsxWriter is slow to load.
        from felek.storage.workbook import write_workbook

        write_workbook(arguments.xlsx, mark_grids.sheets(sheet))
    if place := arguments.feedback:
        (write_zip if is_zip(place.name) else write_pages)(place, sheet)
    if not arguments.json:
        for saved in filter(None, (arguments.xlsx, arguments.feedback)):
            print(phrase("Saved as {file}").format(file=saved))
