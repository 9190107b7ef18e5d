"""Finding the header among pasted rows, and what each of its columns holds."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from felek.core.refusal import Refusal
from felek.core.text import fold, in_every_language, phrase
from felek.wheel.cells import WRITTEN, Column, column_name
from felek.wheel.copied_rows import Row


class Header(NamedTuple):
    """`columns` has the position of each column that is read."""

    row: Row
    columns: dict[Column, int]

    def read(self, row: Row) -> dict[Column, str]:
        cells = dict(enumerate(row.cells))
        return {column: cells.get(place, "") for column, place in self.columns.items()}


def column_called(heading: str) -> Column | None:
    return _headings().get(fold(heading))


def find_header(rows: Sequence[Row]) -> Header | None:
    for row in rows:
        if Column.KIND in map(column_called, row.cells):
            return Header(row, _columns(row))
    return None


def _columns(row: Row) -> dict[Column, int]:
    columns: dict[Column, int] = {}
    for place, heading in enumerate(row.cells):
        column = column_called(heading)
        if column and column not in columns:
            columns[column] = place
        elif heading:
            reason = phrase("The column {name} is unknown or repeated. The columns are {names}.")
            names = ", ".join(map(column_name, WRITTEN))
            raise Refusal(reason.format(name=heading[:20], names=names))
    return columns


@cache
def _headings() -> dict[str, Column]:
    return {fold(name): column for column in Column for name in in_every_language(column.title())}
