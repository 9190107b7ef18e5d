"""What pasting text into a wheel means."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from felek.core.fields import at
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.cells import (
    WRITTEN,
    Column,
    read_weight_cell,
    weighted,
    with_cell,
    with_column,
)
from felek.wheel.copied_rows import Row, split_rows
from felek.wheel.design import SEGMENTS, SegmentPlan, read_kind
from felek.wheel.headers import column_called, find_header
from felek.wheel.rules import WheelRules
from felek.wheel.weights import Weight


class Cell(NamedTuple):
    """`place` is that of its segment."""

    place: int
    column: Column


class Pasted(NamedTuple):
    """The wheel after a paste, and the pasted text that is not in it."""

    rules: WheelRules
    passed_over: list[str]


class _Reading(NamedTuple):
    """For each segment, its row and the text of its columns."""

    segments: list[tuple[Row, dict[Column, str]]]
    passed_over: list[str]


def paste(text: str, rules: WheelRules, selected: Cell | None = None) -> Pasted:
    """One column fills that of the `selected` cell. Rows replace the wheel, and one is added."""
    rows = _rows_of(text)
    if selected and all(len(row.cells) <= 1 for row in rows):
        return _fill_column(rows, rules, selected)
    filled = [row for row in rows if row.filled]
    reading = _under_header(filled) or _in_usual_order(filled)
    if len(reading.segments) == 1:
        place = selected.place + 1 if selected else len(rules.segments)
        return Pasted(_with_rows(reading, rules, place, place), reading.passed_over)
    return Pasted(_with_rows(reading, rules, 0, len(rules.segments)), reading.passed_over)


def _rows_of(text: str) -> list[Row]:
    """A comma may be part of a label or a share, so it divides only rows that are segments."""
    if "\t" in text or ";" in text:
        return split_rows(text, "\t" if "\t" in text else ";")
    rows = split_rows(text, ",")
    filled = [row for row in rows if row.filled]
    has_header = any(sum(map(bool, map(column_called, row.cells))) > 1 for row in filled)
    return rows if has_header or all(map(_begins_with_kind, filled)) else split_rows(text, "\t")


def _begins_with_kind(row: Row) -> bool:
    with suppress(Refusal):
        return bool(read_kind(row.cells[0]))
    return False


def _fill_column(rows: Sequence[Row], rules: WheelRules, selected: Cell) -> Pasted:
    cells, column = ["".join(row.cells) for row in rows], selected.column
    heading = column_called(cells[0]) if len(cells) > 1 else None
    if heading is column or {heading, column} == {Column.WEIGHT, Column.CHANCE}:
        cells, column = cells[1:], heading or column
    return Pasted(with_column(rules, selected.place, column, cells), [])


def _under_header(rows: Sequence[Row]) -> _Reading | None:
    if not (header := find_header(rows)):
        return None
    titles = [" ".join(row.filled) for row in rows if row.number < header.row.number]
    below = [row for row in rows if row.number > header.row.number]
    for row in below:
        _require_no_stray_cell(row, [bool(heading) for heading in header.row.cells])
    return _Reading([(row, header.read(row)) for row in below], titles)


def _in_usual_order(rows: Sequence[Row]) -> _Reading:
    for row in rows:
        _require_no_stray_cell(row, [True] * len(WRITTEN))
    return _Reading([(row, dict(zip(WRITTEN, row.cells, strict=False))) for row in rows], [])


def _require_no_stray_cell(row: Row, in_use: Sequence[bool]) -> None:
    for place, cell in enumerate(row.cells):
        if cell and not (place < len(in_use) and in_use[place]):
            reason = phrase("{value} is in a column that has no heading.")
            raise Refusal(f"{row.place}: " + reason.format(value=f'"{cell[:20]}"'))


def _with_rows(reading: _Reading, rules: WheelRules, start: int, end: int) -> WheelRules:
    """The wheel with the rows in place of its segments from `start` up to `end`."""
    if not reading.segments:
        raise Refusal(phrase("There is nothing to paste. Copy rows in a spreadsheet first."))
    if len(reading.segments) > SEGMENTS[-1]:
        raise Refusal(phrase("A wheel has at most {limit} segments.").format(limit=SEGMENTS[-1]))
    new, written = [], dict[int, Weight]()
    for place, (row, cells) in enumerate(reading.segments, start):
        with at(row.place):
            new.append(_plan(cells).build(rules.draw))
            column = Column.WEIGHT if Column.WEIGHT in cells else Column.CHANCE
            written[place] = read_weight_cell(column, cells.get(column, ""))
    segments = [*rules.segments[:start], *new, *rules.segments[end:]]
    places = [""] * start + [row.place for row, _ in reading.segments]
    return rules._replace(segments=weighted(segments, written, places))


def _plan(cells: dict[Column, str]) -> SegmentPlan:
    plan = with_cell(SegmentPlan(None), Column.KIND, cells[Column.KIND])
    for column in (Column.AMOUNT, Column.HITS, Column.LABEL):
        plan = with_cell(plan, column, cells.get(column, ""))
    return plan
