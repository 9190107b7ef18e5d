"""A class's marks as words for a reader, cells for a spreadsheet and data for a program."""

from felek.classroom.flags import flag_names
from felek.classroom.marks.costs import FULL_MARK, Mark
from felek.classroom.marks.marking import PRACTICE_SEED, Assessment, Marksheet
from felek.classroom.wording import printable, with_line
from felek.core.grid import Grid
from felek.core.numerals import number
from felek.core.report import Report
from felek.core.text import first_few, phrase


def title(sheet: Marksheet) -> str:
    if sheet.terms.seed == PRACTICE_SEED:
        words = phrase("{games} practice games against the perfect player")
    else:
        words = phrase("{games} games against the perfect player, seed {seed}")
    return words.format(games=number(sheet.terms.games), seed=sheet.terms.seed)


def summary(sheet: Marksheet) -> str:
    marked = sum(row.mark is not None for row in sheet.rows)
    count = phrase("{marked} of %n student(s) marked", "", len(sheet.rows)).format(marked=marked)
    return f"{count} · {title(sheet)}"


def legend() -> str:
    return phrase(
        "A random player gets 0 and a perfect one 100. In about 95 runs of 100, a player's mark "
        "over all possible games is within ± of this one."
    )


def mark_in_words(mark: Mark | None) -> str:
    if mark is None:
        return phrase("No mark")
    words = phrase("Mark: {mark} of {full} (±{margin})")
    return words.format(mark=mark.value, full=FULL_MARK, margin=mark.margin)


def time_used_up(row: Assessment) -> str:
    words = phrase("It used up its time, and is marked on the {games} games that it finished.")
    return words.format(games=number(row.games)) if row.out_of_time and row.mark else ""


def solver_used(row: Assessment) -> str:
    return (
        phrase("It lets Felek's own solver or players choose its cards.") if row.used_solver else ""
    )


def for_lecturer(row: Assessment) -> str:
    """What a student's own page leaves out."""
    same = phrase("The same code was sent by: {names}.").format(names=first_few(row.same_as))
    others = phrase("The best of this student's players counts. The others are: {files}.")
    sentences = (
        solver_used(row),
        same if row.same_as else "",
        others.format(files=printable(", ".join(row.others))) if row.others else "",
    )
    return " ".join(filter(None, sentences))


def remark(row: Assessment) -> str:
    """Why there is no mark, and what lies behind each flag."""
    sentences = [
        with_line(row.problem) if row.problem else "",
        for_lecturer(row),
        time_used_up(row),
    ]
    if row.faults:
        words = phrase("It went wrong in %n game(s).", "", row.fault_count)
        sentences += [words, with_line(row.faults[0].problem)]
    return " ".join(filter(None, sentences))


def marks(sheet: Marksheet) -> Grid:
    rows = [
        (
            row.student,
            *((row.mark.value, f"±{row.mark.margin}") if row.mark else ("–", "")),
            flag_names(row.flags),
        )
        for row in sheet.rows
    ]
    return Grid(_heading(), rows)


def report(sheet: Marksheet) -> Report:
    remarks = [f"{row.student}: {remark(row)}" for row in sheet.rows if remark(row)]
    students = [
        {
            "student": row.student,
            "file": row.file,
            **mark_data(row),
            "message": with_line(row.problem) if row.problem else None,
            "games": row.games,
            "same_as": row.same_as,
            "other_files": row.others,
        }
        for row in sheet.rows
    ]
    parts: list[str | Grid] = [summary(sheet), "", marks(sheet), legend()]
    data = {"games": sheet.terms.games, "seed": sheet.terms.seed, "students": students}
    return Report([*parts, "", *remarks] if remarks else parts, data)


def mark_data(row: Assessment) -> dict[str, object]:
    value, margin = row.mark or (None, None)
    return {"mark": value, "margin": margin, "flags": row.flags}


def sheets(sheet: Marksheet) -> dict[str, Grid]:
    rows = [
        (
            row.student,
            *(row.mark or (None, None)),
            flag_names(row.flags),
            row.games or None,
            row.file and printable(row.file),
            remark(row),
        )
        for row in sheet.rows
    ]
    heading = *_heading(), phrase("Games"), phrase("File"), phrase("Remark")
    terms = [(sheet.terms.games, sheet.terms.seed)]
    return {
        phrase("Marks"): Grid(heading, rows),
        phrase("Games and seed"): Grid((phrase("Games"), phrase("Seed")), terms),
    }


def _heading() -> tuple[str, ...]:
    return phrase("Student"), phrase("Mark", "a grade"), "±", phrase("Flags")
