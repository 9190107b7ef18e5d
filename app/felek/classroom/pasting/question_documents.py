"""How a quiz is laid out in a document: its heading, numbers, choices and answers.

Unless a function says otherwise, each of its rows has two cells: a text and an answer.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from felek.classroom.pasting.copied_rows import Row
from felek.core.refusal import Refusal
from felek.core.text import bare_letters, phrase

# 1.  1)  1-  (1)  Soru 1:  but not the beginning of 1.5 or of 1 - 2.
_NUMBER = re.compile(
    r"(?:(?:soru|question) ?)?\(?(\d{1,3})(?:\)|[.:-](?!\d)| [-–] (?=[^\W\d])) ?", re.IGNORECASE
)
_BULLET = re.compile(r"[•▪◦·\uf0b7] ?|[-*] (?=[^\W\d])")
_ANSWER = r"(?:doğru )?(?:cevap|yan[ıi]t|answer) ?: ?"
_ANSWER_LINE = re.compile(rf"{_ANSWER}(.*)", re.IGNORECASE)
_ANSWER_AT_THE_END = re.compile(
    rf"(?P<text>.+?)(?: ?\({_ANSWER}(?P<enclosed>.+)\)|(?<=[?.!]) {_ANSWER}(?P<bare>.+))",
    re.IGNORECASE,
)
# A)  b.  III.
_CHOICE = re.compile(r"[A-Ea-e]\)|(?:[A-Ea-e]|I{1,3}|I?V)[.)](?: |$)")
_KEY_HEADINGS = {"cevapanahtari", "yanitanahtari", "cevaplar", "yanitlar", "answerkey", "answers"}
_KEY_LINE = re.compile(r"(\d{1,3})(?: ?[.):–-] ?| )(.+)")
# 1-A 2-C 3-B
_KEY_LETTER = re.compile(r"(\d{1,3}) ?[.):–-]? ?([A-Ea-e])\b[ ,;]*")
_MOST_HEADING_LINES = 8


def split_heading(rows: Sequence[Row]) -> tuple[list[str], Sequence[Row]]:
    """Above a list that begins with its number 1, the lines that ask nothing are its heading.

    The rows may have any number of cells.
    """
    firsts = [row.filled[0] for row in rows]
    numbers = [int(first) if first in ("1", "2") else _number_of(first) for first in firsts]
    plain = takewhile(lambda row: len(row.filled) == 1 and "?" not in row.filled[0], rows)
    most = min(len(list(plain)), _MOST_HEADING_LINES)
    for start in range(1, min(most + 1, len(rows))):
        if [number for number in numbers[start:] if number][:2] == [1, 2] and numbers[start]:
            return firsts[:start], rows[start:]
    return [], rows


def without_tab_stops(rows: Sequence[Row]) -> Sequence[Row]:
    """A word processor puts a tab after each number or letter of a list, and between choices.

    The rows may have any number of cells. If each begins with a number, that is a column.
    """
    if all(is_marker(row.filled[0]) for row in rows) or _CHOICE.match(rows[0].filled[0]):
        return rows

    def as_written(row: Row) -> list[str]:
        first, *others = row.filled
        if _ANSWER_LINE.fullmatch(first) or _CHOICE.fullmatch(first) or _are_choices(row.filled):
            return [" ".join(row.filled)]
        if others and is_marker(first) and not first.isdecimal():
            return [f"{first} {others[0]}", *others[1:]]
        return row.cells

    return [Row(row.number, as_written(row)) for row in rows]


def one_row_each(rows: Sequence[Row]) -> list[Row]:
    """A row for each question, with all of its lines and its answer, and without its number."""
    rows, key = _split_key(rows)
    rows = _joined(_with_answers_below([_with_answer_apart(row) for row in rows]))
    return _without_numbers(_with_key(rows, key))


def is_marker(cell: str) -> bool:
    return bool(
        re.fullmatch(r"\d{0,4}", cell) or _NUMBER.fullmatch(cell) or _BULLET.fullmatch(cell)
    )


def is_running(numbers: Sequence[int]) -> bool:
    steps = [after - before for before, after in pairwise(numbers)]
    return 2 * steps.count(1) >= len(steps) if steps else numbers == [1]


def _are_choices(cells: Sequence[str]) -> bool:
    return all(map(_CHOICE.match, cells))


def _with_answer_apart(row: Row) -> Row:
    """Left in the question, its answer would be on the board at once."""
    text, answer = row.cells
    if not answer and (found := _ANSWER_AT_THE_END.fullmatch(text)):
        return Row(row.number, [found["text"], found["enclosed"] or found["bare"]])
    return row


def _joined(rows: Iterable[Row]) -> list[Row]:
    """The rest of a question, its choices and its answer may stand on the lines under it."""
    joined: list[Row] = []
    for row in rows:
        text, answer = row.cells
        is_open = joined and not joined[-1].cells[1]
        if is_open and not answer and (given := _ANSWER_LINE.fullmatch(text)):
            joined[-1].cells[1] = given[1]
        elif is_open and _goes_on(joined, row):
            joined[-1].cells[:] = f"{joined[-1].cells[0]} {text}", answer
        else:
            joined.append(row)
    return joined


def _goes_on(above: Sequence[Row], row: Row) -> bool:
    """In a numbered list, so does any line without a number until something has been asked."""
    so_far, (text, answer) = above[-1].cells[0], row.cells
    is_numbered = _number_of(so_far) == len(above)
    if _CHOICE.match(text):
        return not _CHOICE.match(so_far) and (is_numbered or (not answer and ")" in text[:2]))
    return is_numbered and _number_of(text) is None and "?" not in so_far


def _with_answers_below(rows: list[Row]) -> list[Row]:
    """If each numbered question has one plain line under it, those lines are the answers."""
    if len(rows) % 2 or any(row.cells[1] for row in rows):
        return rows
    pairs = [(asks, under.cells[0]) for asks, under in zip(rows[::2], rows[1::2], strict=True)]
    for number, (asks, answer) in enumerate(pairs, start=1):
        if _number_of(asks.cells[0]) != number or not _is_plain(answer):
            return rows
    return [Row(asks.number, [asks.cells[0], answer]) for asks, answer in pairs]


def _is_plain(line: str) -> bool:
    return "?" not in line and not any(
        mark.match(line) for mark in (_NUMBER, _CHOICE, _ANSWER_LINE)
    )


def _split_key(rows: Sequence[Row]) -> tuple[Sequence[Row], Sequence[Row]]:
    """The questions, and the lines of the answer key under them."""
    for place, row in enumerate(rows):
        if place and bare_letters("".join(row.cells)) in _KEY_HEADINGS:
            return rows[:place], rows[place + 1 :]
    return rows, ()


def _with_key(rows: list[Row], key: Iterable[Row]) -> list[Row]:
    numbers = [_number_of(row.cells[0]) for row in rows]
    by_number = dict(zip(numbers, rows, strict=True) if any(numbers) else enumerate(rows, start=1))
    for line in key:
        entries = _read_key(" ".join(line.filled))
        if not entries or not by_number.keys() >= entries.keys():
            reason = phrase("An answer in the key must begin with the number of its question.")
            raise Refusal(f"{line.place}: {reason}")
        for number, answer in entries.items():
            by_number[number].cells[1] = answer
    return rows


def _read_key(line: str) -> dict[int, str]:
    if not _KEY_LETTER.sub("", line):
        return {int(number): letter for number, letter in _KEY_LETTER.findall(line)}
    return {int(found[1]): found[2]} if (found := _KEY_LINE.fullmatch(line)) else {}


def _without_numbers(rows: Sequence[Row]) -> list[Row]:
    """Only a running number is dropped: "2. Dünya Savaşı" alone is part of its question."""
    numbers = [number for row in rows if (number := _number_of(row.cells[0])) is not None]
    is_list = len(numbers) == len(rows) or (2 * len(numbers) > len(rows) and numbers[0] == 1)
    marker = _NUMBER if is_list and is_running(numbers) else _BULLET
    found = ((row, marker.match(row.cells[0])) for row in rows)
    return [
        Row(row.number, [row.cells[0][mark.end() :], row.cells[1]]) if mark else row
        for row, mark in found
    ]


def _number_of(text: str) -> int | None:
    return int(found[1]) if (found := _NUMBER.match(text)) else None
