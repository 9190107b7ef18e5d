"""Text that was copied in a spreadsheet or a document, as rows of cells."""

import csv
import io
import unicodedata
from typing import NamedTuple

from felek.core.refusal import Refusal
from felek.core.text import phrase

# Room for the most questions that a show can have, at their longest.
_TEXT_LIMIT = 250_000


class Row(NamedTuple):
    """`number` counts from 1, as the spreadsheet does, and `cells` are one line each."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def place(self) -> str:
        """What a message calls it."""
        return phrase("row {number}").format(number=self.number)


def split_rows(text: str, separator: str) -> list[Row]:
    """Blank rows are kept, but for those at the end."""
    if len(text) > _TEXT_LIMIT:
        raise Refusal(phrase("That is too much text to paste."))
    # Text from a Mac may have each accent apart from its letter.
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff"))
    try:
        lines = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True))
    except csv.Error:  # No spreadsheet wrote it, so its quotation marks are part of the text.
        lines = [line.split(separator) for line in text.splitlines()]
    rows = [
        Row(number, [" ".join(cell.split()) for cell in cells])
        for number, cells in enumerate(lines, start=1)
    ]
    while rows and not rows[-1].filled:
        rows.pop()
    if not rows:
        raise Refusal(phrase("There is nothing to paste. Copy rows in a spreadsheet first."))
    return rows
