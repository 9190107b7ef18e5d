"""Segments from rows that were copied in a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

from felek.core.fields import at
from felek.core.refusal import Refusal
from felek.core.text import fold, in_every_language, phrase
from felek.wheel.design import SEGMENTS, SegmentPlan
from felek.wheel.segments import Segment

COLUMNS = ("kind", "amount", "hits", "weight", "label")

# The editor works these out, so they are passed over when its own rows come back.
_DERIVED = ("chance", "change")
_TEXT_LIMIT = 100_000


def column_names() -> list[str]:
    return [
        *(phrase("Kind"), phrase("Amount"), phrase("Hits"), phrase("Weight"), phrase("Label")),
        *(phrase("Chance"), phrase("Change")),
    ]


def read_rows(text: str, draw: int) -> list[Segment]:
    """Without a header, the cells are in the order of `COLUMNS`."""
    if len(text) > _TEXT_LIMIT:
        raise _too_many()
    delimiter = next((sign for sign in "\t;" if sign in text), ",")
    lines = csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=""), delimiter=delimiter)
    rows = [(number, row) for number, row in enumerate(lines, start=1) if "".join(row).strip()]
    columns = _header(rows[0][1]) if rows else None
    rows = rows[1:] if columns else rows
    if not rows:
        raise Refusal(phrase("There is nothing to paste. Copy rows in a spreadsheet first."))
    if len(rows) > SEGMENTS[-1]:
        raise _too_many()
    segments = []
    for number, row in rows:
        with at(phrase("row {number}").format(number=number)):
            segments.append(_plan(dict(zip(columns or COLUMNS, row, strict=False))).build(draw))
    return segments


def read_cell(typed: str, plan: SegmentPlan, key: str) -> int:
    """A number as either language's spreadsheet shows it: 1000, 1.000, 1,000, 40,00, %25 or -30."""
    bare = re.sub(r"^[%+−–-]*|%$", "", "".join(typed.split()))
    found = re.fullmatch(r"([1-9]\d{0,2}(?:[.,]\d{3})+|\d{1,12})(?:[.,]0{1,2})?", bare)
    if not found:
        raise Refusal(phrase("{value} is not a whole number.").format(value=f'"{typed[:20]}"'))
    # A minus is the mark of a loss. Anywhere else it stays, and is refused.
    is_prize = fold(plan.kind) in map(fold, in_every_language("Prize"))
    negative = re.match(r"[\s%]*[−–-]", typed) and (key != "amount" or is_prize)
    return int(re.sub(r"\D", "", found[1])) * (-1 if negative else 1)


def _header(row: Sequence[str]) -> list[str] | None:
    known = {
        fold(name): key for key in COLUMNS + _DERIVED for name in in_every_language(key.title())
    }
    columns = [known.get(fold(cell), "") for cell in row]
    if "kind" not in columns:
        return None
    for cell, column in zip(row, columns, strict=True):
        if cell.strip() and (not column or columns.count(column) > 1):
            reason = phrase("The column {name} is unknown or repeated. The columns are {names}.")
            raise Refusal(
                reason.format(name=cell[:20], names=", ".join(column_names()[: len(COLUMNS)]))
            )
    return columns


def _plan(cells: dict[str, str]) -> SegmentPlan:
    plan = SegmentPlan(
        cells.get("kind", ""), label=re.sub("^'(?=[=+@\"-])", "", cells.get("label", ""))
    )
    for key in ("amount", "hits", "weight"):
        if typed := cells.get(key, "").strip():
            setattr(plan, key, read_cell(typed, plan, key))
    return plan


def _too_many() -> Refusal:
    return Refusal(phrase("A wheel has at most {limit} segments.").format(limit=SEGMENTS[-1]))
