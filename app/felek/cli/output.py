"""The ways in which a command gives its result."""

import csv
import io
import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from felek.cli.parser import argument_type
from felek.core.grid import Grid
from felek.core.report import Report
from felek.core.text import phrase
from felek.storage.exports import export_path

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def add_formats(parser: ArgumentParser, tabular: bool = False) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help=phrase("print JSON, for programs"))
    if tabular:
        add("--csv", action="store_true", help=phrase("print CSV, for programs"))
        meaning = phrase("write a workbook, for spreadsheets")
        add("--xlsx", type=workbook_path, metavar="FILE", help=meaning)


@argument_type
def workbook_path(text: str) -> Path:
    """Checked as the arguments are read, so that no long run is made in vain."""
    return export_path(Path(text), ".xlsx")


def print_report(report: Report, as_json: bool) -> None:
    if as_json:
        print(to_json(report.data))
        return
    for part in report.parts:
        if isinstance(part, Grid):
            print_grid(part)
        else:
            print(part)


def print_grid(grid: Grid) -> None:
    lines = [grid.heading, *(list(map(as_text, row)) for row in grid.rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def as_text(cell: object) -> str:
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M}"
    return "" if cell is None else str(cell)


def to_json(value: object) -> str:
    """In ASCII, which every console can carry. A `Fraction` becomes a string such as "13/14"."""
    return json.dumps(value, default=str)


def print_csv(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    # Without the byte order mark, Excel guesses a code page and garbles Turkish letters.
    sys.stdout.write("\N{BYTE ORDER MARK}")
    writer = csv.writer(sys.stdout)
    writer.writerow(heading)
    writer.writerows(map(_not_a_formula, row) for row in rows)


def _not_a_formula(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell


def save_workbook(file: Path, sheets: dict[str, Grid]) -> None:
    # XlsxWriter is slow to load.
    from felek.storage.workbook import write_workbook

    write_workbook(file, sheets)
    print(phrase("Saved as {file}").format(file=file))
