"""Rows of figures, for a terminal, a dialog or a spreadsheet."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Grid(NamedTuple):
    """Rows of cells under a heading."""

    heading: Sequence[str]
    rows: Iterable[Sequence[object]]
