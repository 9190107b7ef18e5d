"""A class's marks as words for a reader, cells for a spreadsheet and data for a program."""

from collections.abc import Sequence

from felek.classroom import limits
from felek.classroom.flags import flag_names
from felek.classroom.marks.assessment import Assessment, Marksheet, Rival
from felek.classroom.marks.walk import FULL_MARK
from felek.classroom.wording import printable, with_line
from felek.core.grid import Grid
from felek.core.numerals import number
from felek.core.report import Report
from felek.core.text import first_few, phrase


def summary(sheet: Marksheet) -> str:
    marked = sum(row.mark is not None for row in sheet.rows)
    count = phrase("{marked} of %n student(s) marked", "", len(sheet.rows)).format(marked=marked)
    return f"{count} · {legend(sheet)}" if sheet.sample else count


def legend(sheet: Marksheet) -> str:
    if sheet.sample:
        words = phrase(
            "An earlier Felek estimated these marks from {games} games, with the seed {seed}. "
            "Marking again gives exact ones."
        )
        return words.format(games=number(sheet.sample.games), seed=sheet.sample.seed)
    return phrase(
        "A random player gets 0 and a perfect one 100. The mark is taken over every deal, so the "
        "same file always gets the same mark."
    )


def mark_in_words(row: Assessment) -> str:
    if row.mark is None:
        return phrase("No mark")
    words = phrase("Mark: {mark} of {full}").format(mark=row.mark, full=FULL_MARK)
    return words if row.margin is None else f"{words} (±{row.margin})"


def whose_mark(row: Assessment) -> str:
    """The class and the file that the mark, or the want of one, belongs to."""
    if row.player:
        words = phrase("The class {player} in {file}")
    else:
        words = phrase("File: {file}") if row.file else ""
    return printable(words.format(player=row.player, file=row.short_name(row.file or "")))


def marks_lost(row: Assessment) -> Grid | None:
    """With the mark, they add up to the full mark."""
    if row.mark is None or not any(row.lost):
        return None
    shares = zip(_shared_out(FULL_MARK - row.mark, row.lost), row.lost, strict=True)
    cells = ["<1" if lost and not share else number(share) for share, lost in shares]
    rounds = map(str, range(1, len(row.lost) + 1))
    return Grid((phrase("Round"), *rounds), [(phrase("Marks lost"), *cells)])


def _shared_out(total: int, weights: Sequence[float]) -> list[int]:
    """In whole numbers. What rounding down leaves over goes to the largest remainders."""
    exact = [total * weight / sum(weights) for weight in weights]
    shares = list(map(int, exact))
    places = sorted(range(len(exact)), key=lambda place: shares[place] - exact[place])
    for place in places[: total - sum(shares)]:
        shares[place] += 1
    return shares


def time_used_up(row: Assessment) -> str:
    words = phrase("It used up its time, and is marked on the deals that it finished.")
    return words if row.out_of_time and row.mark is not None else ""


def solver_used(row: Assessment) -> str:
    words = phrase("It lets Felek's own solver or players choose its cards.")
    return words if row.used_solver else ""


def other_players(row: Assessment) -> str:
    tried = ", ".join(_rival(row, each) for each in row.others if not each.left_out)
    left_out = ", ".join(_rival(row, each) for each in row.others if each.left_out)
    too_many = phrase("Only {limit} classes are marked, so these were not: {players}.")
    sentences = (
        tried and phrase("The other players do not count: {players}.").format(players=tried),
        left_out and too_many.format(limit=limits.MARKED_CLASSES, players=left_out),
    )
    return printable(" ".join(filter(None, sentences)))


def _rival(row: Assessment, rival: Rival) -> str:
    file = row.short_name(rival.file)
    name = phrase("{player} in {file}").format(player=rival.player, file=file)
    name = name if rival.player else file
    outcome = with_line(rival.problem) if rival.problem else rival.mark
    return name if outcome is None else f"{name} ({outcome})"


def for_lecturer(row: Assessment) -> str:
    """What a student's own page leaves out."""
    same = phrase("The same code was sent by: {names}.").format(names=first_few(row.same_as))
    return " ".join(filter(None, (solver_used(row), same if row.same_as else "")))


def remark(row: Assessment) -> str:
    """Why there is no mark, and what lies behind each flag."""
    sentences = [
        with_line(row.problem) if row.problem else "",
        for_lecturer(row),
        other_players(row),
        time_used_up(row),
    ]
    if row.faults:
        words = phrase("It went wrong on %n turn(s).", "", row.fault_count)
        sentences += [words, with_line(row.faults[0].problem)]
    return " ".join(filter(None, sentences))


def marks(sheet: Marksheet) -> Grid:
    rows = [(row.student, _or_dash(row.mark), flag_names(row.flags)) for row in sheet.rows]
    return Grid(_heading(), rows)


def report(sheet: Marksheet) -> Report:
    rows = [
        (*cells, printable(row.player or ""), printable(row.file or ""))
        for cells, row in zip(marks(sheet).rows, sheet.rows, strict=True)
    ]
    table = Grid((*_heading(), *_player_heading()), rows)
    remarks = [f"{row.student}: {remark(row)}" for row in sheet.rows if remark(row)]
    students = [
        {
            "student": row.student,
            "id": row.id,
            "file": row.file,
            **mark_data(row),
            "message": with_line(row.problem) if row.problem else None,
            "same_as": row.same_as,
            "other_files": list(dict.fromkeys(e.file for e in row.others if e.file != row.file)),
        }
        for row in sheet.rows
    ]
    parts: list[str | Grid] = [summary(sheet), "", table, legend(sheet)]
    return Report([*parts, "", *remarks] if remarks else parts, {"students": students})


def mark_data(row: Assessment) -> dict[str, object]:
    others = [{"file": each.file, "player": each.player, "mark": each.mark} for each in row.others]
    return {"player": row.player, "mark": row.mark, "flags": row.flags, "other_players": others}


def sheets(sheet: Marksheet) -> dict[str, Grid]:
    """The site's number stays text, since it may begin with a 0 or be a user name."""
    rows = [
        (
            row.student,
            row.mark,
            flag_names(row.flags),
            row.id and printable(row.id),
            row.player,
            row.file and printable(row.file),
            remark(row),
        )
        for row in sheet.rows
    ]
    heading = *_heading(), phrase("Site's number"), *_player_heading(), phrase("Remark")
    return {phrase("Marks"): Grid((*heading, legend(sheet)) if sheet.sample else heading, rows)}


def _or_dash(mark: int | None) -> int | str:
    return "–" if mark is None else mark


def _heading() -> tuple[str, ...]:
    return phrase("Student"), phrase("Mark", "a grade"), phrase("Flags")


def _player_heading() -> tuple[str, ...]:
    return phrase("Player"), phrase("File")
