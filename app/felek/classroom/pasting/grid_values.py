"""What is pasted straight into the editor's cells, as in any grid, with no preview."""

from felek.classroom.editing.cells import Column, with_column
from felek.classroom.pasting.headings import is_figure, role_of
from felek.classroom.pasting.proposal import Role
from felek.classroom.pasting.table import Table, only_value
from felek.wheel.rules import WheelRules

_OF_NUMBERS = (Column.WEIGHT, Column.CHANCE, Column.AMOUNT, Column.HITS)
_HEADED = {Role.WEIGHT: Column.WEIGHT, Role.CHANCE: Column.CHANCE}


def with_values(table: Table, rules: WheelRules, place: int, column: Column) -> WheelRules | None:
    """The wheel with one value, or a column of numbers, typed in from the cell at `place` down.

    None if the table is anything else.
    """
    if (value := only_value(table)) is not None:
        return with_column(rules, place, column, [" ".join(value.split())])
    if column not in _OF_NUMBERS or any(any(row[1:]) for row in table):
        return None
    cells = ["".join(row).strip() for row in table]
    if column in _HEADED.values() and (role := role_of(cells[0], _HEADED)):
        cells, column = cells[1:], _HEADED[role]
    are_numbers = all(is_figure(cell) for cell in cells if cell)
    return with_column(rules, place, column, cells) if are_numbers else None
