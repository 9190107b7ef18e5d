"""Questions as a teacher has them: typed in rows, or copied from a spreadsheet or a document."""

from collections.abc import Callable, Iterable, Sequence
from textwrap import shorten
from typing import NamedTuple

from felek.classroom.pasting.copied_rows import Row, split_rows
from felek.classroom.pasting.question_documents import (
    is_marker,
    is_running,
    one_row_each,
    split_heading,
    without_tab_stops,
)
from felek.core.fields import at
from felek.core.packaged import RESOURCES
from felek.core.refusal import Refusal, refusals_to
from felek.core.text import alphabetical, bare_letters, language, phrase
from felek.wheel.show.questions import Question, check_question_count, checked_question

_QUESTION_HEADINGS = {"question", "questions", "soru", "sorular", "sorumetni"}
_ANSWER_HEADINGS = {
    *("answer", "answers", "correctanswer", "rightanswer", "result", "sonuc"),
    *("cevap", "cevaplar", "cevabi", "dogrucevap", "yanit", "yanitlar", "dogruyanit"),
}
_NUMBER_HEADINGS = {"no", "nr", "number", "numara", "sira", "sirano", "soruno"}
_REMARK_LETTERS = 100


class PastedQuestions(NamedTuple):
    """`title` stood above them, and `remarks` name what was passed over."""

    questions: tuple[Question, ...]
    title: str
    remarks: str


def sample_questions() -> tuple[Question, ...]:
    text = (RESOURCES / "questions" / f"{language()}.tsv").read_text("utf-8")
    return read_pasted(text).questions


def sound_questions(
    rows: Iterable[Row], report: Callable[[str], object], before: Sequence[Question] = ()
) -> tuple[Question, ...]:
    """Each row holds a question and its answer. A faulty one is reported, and left out.

    They are to join the questions `before`.
    """
    found: list[Question] = []
    known = {_key(question) for question in before}
    for row in rows:
        with refusals_to(report), at(row.place):
            question = checked_question(*row.cells)
            if _key(question) in known:
                raise Refusal(phrase("This question is in the list already."))
            check_question_count(len(before) + len(found) + 1)
            known.add(_key(question))
            found.append(question)
    return tuple(found)


def read_pasted(text: str, before: Sequence[Question] = ()) -> PastedQuestions:
    """All of the questions, or a `Refusal` that names the first faulty row."""
    rows = [row for row in split_rows(text, _separator(text)) if row.filled]
    header = next((place for place, row in enumerate(rows[:3]) if _is_header(row.cells)), None)
    if header is None:
        heading, below = split_heading(rows)
        title = "".join(heading[:1])
        rows, remarks = _by_position(below)
        if unused := shorten("; ".join(heading[1:]), _REMARK_LETTERS, placeholder="…"):
            words = phrase("These lines were passed over: {lines}").format(lines=unused)
            remarks = f"{remarks} {words}".strip()
    else:
        title = " ".join(cell for row in rows[:header] for cell in row.filled)
        rows, remarks = _by_header(rows[header], rows[header + 1 :])
    rows = one_row_each(rows)
    # A sheet is often numbered further than it is filled in.
    while rows and not rows[-1].filled:
        rows.pop()
    faults: list[str] = []
    questions = sound_questions(rows, faults.append, before)
    if faults or not questions:
        raise Refusal(next(iter(faults), phrase("There are no questions under the header.")))
    return PastedQuestions(questions, title, remarks)


def _key(question: Question) -> str:
    return alphabetical(question.text)


def _separator(text: str) -> str:
    """Commas and semicolons belong to the questions, unless a header is divided by them."""
    first_line = text.strip().partition("\n")[0]
    signs = (sign for sign in ";," if sign in first_line and "\t" not in text)
    for sign in signs:
        cells = first_line.split(sign)
        if _is_header(cells) and not _ANSWER_HEADINGS.isdisjoint(map(bare_letters, cells)):
            return sign
    return "\t"


def _is_header(cells: Sequence[str]) -> bool:
    """One heading after other cells could be chance, such as the answer to a question."""
    names = [name for name in map(bare_letters, cells) if name]
    has_another = not (_ANSWER_HEADINGS | _NUMBER_HEADINGS).isdisjoint(names)
    return not _QUESTION_HEADINGS.isdisjoint(names) and (
        names[0] in _QUESTION_HEADINGS or has_another
    )


def _by_header(header: Row, rows: Sequence[Row]) -> tuple[list[Row], str]:
    names = [bare_letters(cell) for cell in header.cells]
    asks = next(place for place, name in enumerate(names) if name in _QUESTION_HEADINGS)
    answers = next((place for place, name in enumerate(names) if name in _ANSWER_HEADINGS), None)
    if answers is None and not any(names[asks + 1 :]):
        return _by_position(rows)
    unused = [
        _cell(header, column) or str(column + 1)
        for column in range(max(len(row.cells) for row in (header, *rows)))
        if column not in (asks, answers) and _says_something(column, header, rows)
    ]
    words = phrase("These columns were passed over: {columns}.")
    pairs = [Row(row.number, [_cell(row, asks), _cell(row, answers)]) for row in rows]
    return pairs, words.format(columns=", ".join(unused)) if unused else ""


def _says_something(column: int, header: Row, rows: Sequence[Row]) -> bool:
    """An empty column does not, nor does one that numbers the rows."""
    cells = [_cell(row, column) for row in rows]
    numbers = bare_letters(_cell(header, column)) in ("", *_NUMBER_HEADINGS)
    return any(cells) and not (numbers and all(map(is_marker, cells)))


def _by_position(rows: Sequence[Row]) -> tuple[list[Row], str]:
    """The question comes first and then its answer, after any column of numbers or bullets."""
    rows = without_tab_stops(rows)
    width = max((len(row.cells) for row in rows), default=0)
    columns = [each for each in range(width) if any(_cell(row, each) for row in rows)]
    if len(columns) > 1 and _is_numbering([_cell(row, columns[0]) for row in rows], len(columns)):
        del columns[0]
    asks, answers, *unused = *columns, None, None
    pairs = [Row(row.number, [_cell(row, asks), _cell(row, answers)]) for row in rows]
    longer = next((row for row in rows if any(_cell(row, each) for each in unused)), None)
    words = phrase("Only a question and its answer are taken, so the rest was passed over.")
    return pairs, f"{longer.place}: {words}" if longer else ""


def _is_numbering(cells: Sequence[str], columns: int) -> bool:
    """Of two columns, bare numbers that do not count up are themselves the questions."""
    if not all(map(is_marker, cells)):
        return False
    bare = [int(cell) for cell in cells if cell.isdecimal()]
    return columns > 2 or not bare or is_running(bare)


def _cell(row: Row, column: int | None) -> str:
    return row.cells[column] if column is not None and column < len(row.cells) else ""
