"""The three ways in which a command prints its result."""

import json
import sys
from collections.abc import Iterable, Sequence

from felek.storage.spreadsheet import to_csv

Rows = Iterable[Sequence[object]]


def print_table(heading: Sequence[str], rows: Rows) -> None:
    lines = [heading, *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def print_json(value: object) -> None:
    """In ASCII, which every console can carry. A `Fraction` becomes a string such as "13/14"."""
    print(json.dumps(value, default=str))


def print_csv(heading: Sequence[str], rows: Rows) -> None:
    sys.stdout.buffer.write(to_csv([heading, *rows]))
