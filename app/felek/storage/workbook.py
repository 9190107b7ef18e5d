"""Workbooks whose cells have types, so that no spreadsheet has to guess in any language."""

from datetime import datetime
from decimal import Decimal
from io import BytesIO
from pathlib import Path

from xlsxwriter import Workbook
from xlsxwriter.exceptions import XlsxFileError
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from felek.core.grid import Grid
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.files import explain, write_atomically

_WIDEST_COLUMN = 48


def write_workbook(path: Path, sheets: dict[str, Grid]) -> None:
    """A `float` is shown as a per cent, unlike a `Decimal`. A `str` is text, whatever it says."""
    content = BytesIO()
    try:
        # Rows go to a temporary file as they come, so a long history takes no more memory.
        with Workbook(content, {"constant_memory": True}) as book:
            for name, grid in sheets.items():
                _add_sheet(book, name, grid)
    except (OSError, XlsxFileError) as error:
        raise Refusal(f"{path}: {explain(error)}") from None
    write_atomically(path, content.getvalue())


def _add_sheet(book: Workbook, name: str, grid: Grid) -> None:
    sheet = book.add_worksheet(name)
    plain = book.add_format()
    share = book.add_format({"num_format": "0.00##%"})
    amount = book.add_format({"num_format": "0.00##"})
    moment = book.add_format({"num_format": phrase("yyyy-mm-dd hh:mm"), "align": "left"})
    bold = book.add_format({"bold": True, "bottom": 1})
    for column, title in enumerate(grid.heading):
        _write_text(sheet, 0, column, title, bold)
    sheet.freeze_panes(1, 0)
    sheet.fit_to_pages(width=1, height=0)  # On paper, a row stays whole.
    widths = list(map(len, grid.heading))
    for row, cells in enumerate(grid.rows, start=1):
        if row >= sheet.xls_rowmax:
            raise Refusal(phrase("There are more rows than a spreadsheet can hold."))
        for column, cell in enumerate(cells):
            if isinstance(cell, datetime):
                sheet.write_datetime(row, column, cell, moment)
            elif isinstance(cell, int | float):
                sheet.write_number(row, column, cell, share if isinstance(cell, float) else None)
            elif isinstance(cell, Decimal):
                sheet.write_number(row, column, float(cell), amount)
            elif cell:
                _write_text(sheet, row, column, str(cell), plain)
            widths[column] = max(
                widths[column], 9 if isinstance(cell, float | Decimal) else len(str(cell))
            )
    for column, width in enumerate(widths):
        sheet.set_column(column, column, min(width + 3, _WIDEST_COLUMN))


def _write_text(sheet: Worksheet, row: int, column: int, text: str, style: Format) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, unless it comes in pieces.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)
