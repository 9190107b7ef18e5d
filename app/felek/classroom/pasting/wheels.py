"""What pasting text into a wheel means."""

import re
from collections.abc import Sequence
from contextlib import suppress
from textwrap import shorten
from typing import NamedTuple

from felek.classroom.editing.cells import (
    WRITTEN,
    Column,
    read_weight_cell,
    weighted,
    with_cell,
    with_column,
)
from felek.classroom.editing.weights import Weight
from felek.classroom.pasting.copied_rows import Row, split_rows
from felek.classroom.pasting.headers import (
    Reading,
    column_called,
    known_headings,
    read_under_header,
    stray_cell,
)
from felek.classroom.pasting.label_lists import read_labels, without_numbering
from felek.core.fields import at
from felek.core.refusal import Refusal
from felek.core.text import bare_letters, phrase
from felek.wheel.files.design import SEGMENTS, SegmentPlan, read_kind
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Plain

_REMARK_LETTERS = 200
_HEAD_COUNT = re.compile("ogrencisayisi|toplamogrenci|sinifmevcu|(numberof|total)(pupils|students)")


class Cell(NamedTuple):
    """A cell of the editor: in this column, and in the row of the segment at `place`."""

    place: int
    column: Column


class Pasted(NamedTuple):
    """The wheel after a paste. If `is_whole`, none of its old segments is left.

    `remarks` tell the user what was not taken as they may have meant it.
    """

    rules: WheelRules
    is_whole: bool = False
    title: str = ""
    remarks: str = ""


def paste(text: str, rules: WheelRules, selected: Cell | None = None) -> Pasted:
    """One column is pasted downward from the `selected` cell, if there is one.

    Otherwise several rows replace the whole wheel, and a single row is added to it.
    """
    rows = _rows_of(text)
    if selected and all(len(row.cells) <= 1 for row in rows):
        return Pasted(_fill_column(rows, rules, selected))
    reading = _read([row for row in rows if row.filled])
    if len(reading.segments) == 1:
        place = selected.place + 1 if selected else len(rules.segments)
        return Pasted(_with_rows(reading, rules, place, place), remarks=_remarks(reading))
    rules = _with_rows(reading, rules, 0, len(rules.segments))
    title, *subtitles = reading.titles or [""]
    return Pasted(rules, True, title, _remarks(reading._replace(titles=subtitles)))


def _rows_of(text: str) -> list[Row]:
    """A comma or a semicolon may be part of a label, so it divides only what is plainly a grid."""
    if "\t" in text:
        return split_rows(text, "\t")
    for separator in ";,":
        rows = split_rows(text, separator)
        filled = [row for row in rows if row.filled]
        is_grid = separator == ";" and len(filled) > 1 and all(len(r.cells) > 1 for r in filled)
        has_header = any(known_headings(row) > 1 for row in filled)
        if separator in text and (is_grid or has_header or all(map(_begins_with_kind, filled))):
            return rows
    return split_rows(text, "\t")


def _read(rows: Sequence[Row]) -> Reading:
    counts = [row for row in rows[1:] if _counts_pupils(row)]
    rows = [row for row in rows if row not in counts]
    reading = read_under_header(rows) or _read_kinds(rows) or read_labels(rows)
    passed_over = [*reading.passed_over, *(" ".join(row.filled) for row in counts)]
    return reading._replace(passed_over=passed_over)


def _counts_pupils(row: Row) -> bool:
    """A school's list ends in such a line, which may well stand in the column of names."""
    has_figure = re.search(r"\d$", row.filled[-1])
    return bool(has_figure and _HEAD_COUNT.search(bare_letters("".join(row.cells))))


def _begins_with_kind(row: Row) -> bool:
    with suppress(Refusal):
        return bool(read_kind(row.cells[0]))
    return False


def _fill_column(rows: Sequence[Row], rules: WheelRules, selected: Cell) -> WheelRules:
    cells, column = ["".join(row.cells) for row in rows], selected.column
    heading = column_called(cells[0]) if len(cells) > 1 else None
    if heading is column or {heading, column} == {Column.WEIGHT, Column.CHANCE}:
        cells, column = cells[1:], heading or column
    if column is Column.LABEL and rules.is_picker:  # It grows to take them all.
        cells = without_numbering([cell for cell in cells if cell])
        _check_count(selected.place + len(cells))
        more = (Plain(label=cell) for cell in cells[len(rules.segments) - selected.place :])
        rules = rules.with_segments((*rules.segments, *more))
    return with_column(rules, selected.place, column, cells)


def _read_kinds(rows: Sequence[Row]) -> Reading | None:
    if not all(map(_begins_with_kind, rows)):
        return None
    for row in rows:
        if stray := next(filter(None, row.cells[len(WRITTEN) :]), ""):
            raise stray_cell(row, stray)
    return Reading([(row, dict(zip(WRITTEN, row.cells, strict=False))) for row in rows])


def _remarks(reading: Reading) -> str:
    remarks = []
    if unused := [*reading.titles, *reading.passed_over]:
        texts = shorten("; ".join(unused), _REMARK_LETTERS, placeholder="…")
        remarks.append(phrase("Not on the wheel: {texts}").format(texts=texts))
    labels = [row for row, cells in reading.segments if Column.KIND not in cells]
    odd = [row for row in labels if not _begins_with_kind(row)]
    if 0 < len(odd) <= len(labels) / 2:
        words = phrase("Row {number} does not begin with a kind, so all are taken as labels.")
        remarks.append(words.format(number=odd[0].number))
    return "\n".join(remarks)


def _check_count(segments: int) -> None:
    if segments > SEGMENTS[-1]:
        raise Refusal(phrase("A wheel has at most {limit} segments.").format(limit=SEGMENTS[-1]))


def _with_rows(reading: Reading, rules: WheelRules, start: int, end: int) -> WheelRules:
    """The wheel with the rows in place of its segments from `start` up to `end`."""
    if not reading.segments:
        raise Refusal(phrase("There is nothing to paste. Copy rows in a spreadsheet first."))
    _check_count(len(reading.segments))
    new, written = [], dict[int, Weight]()
    for place, (row, cells) in enumerate(reading.segments, start):
        with at(row.place):
            new.append(_plan(cells).build(rules.draw))
            column = Column.WEIGHT if Column.WEIGHT in cells else Column.CHANCE
            written[place] = read_weight_cell(column, cells.get(column, ""))
    segments = [*rules.segments[:start], *new, *rules.segments[end:]]
    places = [""] * start + [row.place for row, _ in reading.segments]
    return rules.with_segments(weighted(segments, written, places))


def _plan(cells: dict[Column, str]) -> SegmentPlan:
    plan = SegmentPlan()
    for column in (Column.KIND, Column.AMOUNT, Column.HITS, Column.LABEL, Column.COLOUR):
        plan = with_cell(plan, column, cells.get(column, ""))
    return plan
