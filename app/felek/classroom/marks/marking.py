"""An exact mark for one file, or for every student of a class."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from felek.classroom import limits
from felek.classroom.flags import copies_among
from felek.classroom.marks.assessment import Assessment, Marksheet
from felek.classroom.marks.marker import Work
from felek.classroom.marks.markers import mark_all
from felek.classroom.progress import Progress
from felek.classroom.submissions.sources import is_python, text_or_nothing
from felek.classroom.submissions.students import Student, open_class
from felek.classroom.submissions.submission import entries_of, named
from felek.classroom.wording import printable
from felek.core.refusal import Refusal
from felek.core.text import phrase


def mark_file(file: Path, progress: Progress) -> Marksheet:
    """A student's own check."""
    [entry] = named([file])
    return _ready_to_show(Marksheet(mark_all([{entry: printable(file.name)}], progress)))


def mark_class(source: Path, progress: Progress) -> Marksheet:
    with open_class(source) as students:
        _check_size(students)
        works = {student.name: _work_of(student) for student in students if student.players}
        marked = dict(zip(works, mark_all(list(works.values()), progress), strict=True))
        copies = copies_among(entry for work in works.values() for entry in work)
        for name, row in marked.items():
            # Only the file that counts is flagged, and only if it played.
            entry = next(each for each, shown in works[name].items() if shown == row.file)
            if entry in copies and (row.mark is not None or row.out_of_time):
                marked[name] = replace(row, same_as=copies[entry])
        rows = [_row(student, marked.get(student.name)) for student in students]
    return _ready_to_show(Marksheet(rows, printable(source.name)))


def _ready_to_show(sheet: Marksheet) -> Marksheet:
    sheet.replay_examples()
    return sheet


def _check_size(students: Sequence[Student]) -> None:
    if len(students) > limits.STUDENTS:
        reason = phrase("A class has at most {limit} students, and this one has {count}.")
        raise Refusal(reason.format(limit=limits.STUDENTS, count=len(students)))


def _work_of(student: Student) -> Work:
    pairs = zip(entries_of(student), student.players, strict=True)
    return {entry: printable(str(file.shown)) for entry, file in pairs}


def _row(student: Student, marked: Assessment | None) -> Assessment:
    row = marked or Assessment(student.name, problem=student.problem)
    return replace(
        row,
        student=student.name,
        id=student.id,
        site_folder=student.site_folder,
        code=_code_of(student, row.file),
    )


def _code_of(student: Student, first: str | None) -> dict[str, str]:
    """The download may be gone when the lecturer reads it. The file that was marked comes first."""
    files = {printable(str(file.shown)): file for file in student.files if is_python(file.name)}
    code, room = {}, limits.KEPT_CODE_LETTERS
    for name in sorted(files, key=lambda name: name != first):
        text = text_or_nothing(files[name].path).encode(errors="replace").decode()
        code[name] = text if len(text) <= room else f"{text[:room]}…"
        room = max(0, room - len(text))
    return code
