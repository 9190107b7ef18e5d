"""Which rows and columns of a table are proposed as a wheel or a class list."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import TypeVar

from felek.classroom.editing.weights import Share, read_weight
from felek.classroom.pasting.headings import (
    divided,
    find_header,
    is_figure,
    role_of,
    running_numbers,
    upright,
    with_asides,
)
from felek.classroom.pasting.list_lines import rows_of_lines
from felek.classroom.pasting.proposal import WHEEL_ROLES, Aside, Proposal, ProposedRow, Role
from felek.classroom.pasting.table import (
    MOST_COLUMNS,
    MOST_ROWS,
    PICTURE,
    Row,
    Table,
    check_rows,
    filled,
    squared,
)
from felek.core.names import numbered_names, split_names, without_bullet
from felek.core.refusal import Refusal
from felek.wheel.files.design import read_kind

T = TypeVar("T")
_AFTER_A_KIND = (Role.KIND, Role.AMOUNT, Role.HITS, Role.WEIGHT, Role.NAME, Role.COLOUR)
# But not within 2,5.
_AFTER_A_COMMA = re.compile(r"(?<=,)(?!(?<=\d,)\d) ?")
# The title of a list from e-Okul.
_CLASS = re.compile(r"(\d{1,2})\. ?sınıf ?/ ?(\w) şubesi", re.IGNORECASE)


def propose_list(table: Table, offered: Collection[Role] = WHEEL_ROLES) -> Proposal:
    """No column gets a role that is not `offered`."""
    check_rows(sum(map(any, table)))
    table = _plain_rows(upright(divided(_plain_rows(table), _is_grid), WHEEL_ROLES))
    cells = squared(_downward(_in_one_column(squared(table))))
    if _begins_with_kinds(table):
        width = max(map(len, table))
        rows = [ProposedRow([*row, *[""] * (width - len(row))]) for row in table]
        roles = [*_AFTER_A_KIND, *[Role.UNUSED] * width][:width]
    elif len(cells[0]) == 1:
        rows, header = rows_of_lines([line for (line,) in cells])
        roles = _roles_under(header, rows) if header else _divide_labels(rows)
    else:
        rows, header = _rows_of_grid(cells)
        roles = _roles_under(header, rows) if header else _roles_by_content(rows)
    roles = [Role.WEIGHT if role is Role.CHANCE and role not in offered else role for role in roles]
    return Proposal(
        rows, [role if role in offered else Role.UNUSED for role in roles], _title(rows)
    )


def _plain_rows(rows: Table) -> Table:
    return [plain for row in rows if row and any(plain := _plain(row))]


def _plain(row: Row) -> list[str]:
    """Each cell on one line, and no bullet in front."""
    first, *others = (" ".join(cell.replace(PICTURE, "").split()) for cell in row)
    return others if first and not without_bullet(first) else [without_bullet(first), *others]


def _begins_with_kinds(rows: Table) -> bool:
    """Such rows need no header, since their columns have a fixed order."""
    firsts = [row[0] for row in rows]
    if not any(any(row[1:]) for row in rows):
        return all(map(_is_kind, firsts))
    return _mostly(_is_kind, firsts) and find_header(rows, WHEEL_ROLES) is None


def _is_grid(rows: Table, sign: str) -> bool:
    """A comma or a semicolon may be part of a label, so it divides only what is plainly a grid."""
    has_header = any(sum(bool(role_of(cell, WHEEL_ROLES)) for cell in row) > 1 for row in rows)
    is_even = sign == ";" and len(rows) > 1 and all(len(row) > 1 for row in rows)
    return has_header or is_even or all(_is_kind(row[0]) for row in rows)


def _in_one_column(rows: Table) -> Table:
    """Numbered names may be set in columns, with a number typed in front of each."""
    wide = [row for row in rows if len(filled(row)) > 1]
    down = [cell for column in zip(*rows, strict=True) for cell in column if cell]
    if not wide or len(down) > MOST_ROWS:
        return rows
    for cells in (down, [cell for row in rows for cell in filled(row)]):
        numbered = {cells[place] for place in numbered_names(cells)}
        if all(numbered.issuperset(filled(row)) for row in wide):
            return [[cell] for cell in cells]
    return rows


def _downward(rows: Table) -> Table:
    """A list may have been written along one line: Ada, Can, Ece."""
    if len(rows) > 1:
        return rows
    names = split_names(rows[0][0]) if len(rows[0]) == 1 else rows[0]
    is_list = len(names) > 2 and len(set(map(is_figure, names))) == 1
    check_rows(len(names))
    return [[name] for name in names] if is_list else rows


def _rows_of_grid(cells: Table) -> tuple[list[ProposedRow], Row | None]:
    header = find_header(cells, WHEEL_ROLES)
    header = _header_of_figures(cells) if header is None else header
    cells = _blocks_stacked(cells, header)
    numbers = running_numbers([row[0] for row in cells])
    return with_asides(cells, header, numbers), None if header is None else cells[header]


def _header_of_figures(cells: Table) -> int | None:
    """A row of words that stands on a column of figures heads it, whatever it says."""
    first, *below = cells
    has_figures = any(all(map(is_figure, column)) for column in zip(*below, strict=True))
    is_words = all(first) and not any(map(is_figure, first))
    return 0 if len(below) > 1 and is_words and has_figures else None


def _blocks_stacked(cells: Table, header: int | None) -> Table:
    """To fit a page, a list may go on in a second block beside the first."""
    if header is None:
        columns = zip(*cells, strict=True)
        numbers = [
            [int(cell) for cell in each if re.fullmatch(r"\d{1,3}", cell)] for each in columns
        ]
        starts = [0]
        for place, column in enumerate(numbers):
            if column and numbers[starts[-1]][-1:] == [column[0] - 1]:
                starts.append(place)
    else:
        starts = [place for place, cell in enumerate(cells[header]) if cell == cells[header][0]]
    width = len(cells[0]) // len(starts)
    if len(starts) == 1 or width == 1 or starts != list(range(0, len(cells[0]), width)):
        return cells
    top = 0 if header is None else header + 1
    titles = [[" ".join(filled(row)), *[""] * (width - 1)] for row in cells[: header or 0]]
    blocks = [row[start : start + width] for start in starts for row in cells[top:]]
    return [*titles, *(row[:width] for row in cells[len(titles) : top]), *filter(any, blocks)]


def _divide_labels(rows: Sequence[ProposedRow]) -> list[Role]:
    """A figure at either end of the labels gets a column, so that the user can say what it is."""
    labels = [row.cells[1].split() for row in rows if not row.aside]
    roles = [Role.UNUSED, Role.NAME, Role.NAME, Role.NAME]
    leads = _mostly(lambda words: _has_figure_at(0, words), labels)
    trails = all(_has_figure_at(-1, words[leads:]) for words in labels)
    if _mostly(lambda words: len(words) > 1 and _is_share(words[-1]), labels):
        trails, roles[-1] = True, Role.WEIGHT
    for row in rows:
        words = row.cells[1].split()
        first = words.pop(0) if leads and not row.aside and _has_figure_at(0, words) else ""
        last = words.pop() if trails and not row.aside and _has_figure_at(-1, words) else ""
        row.cells = [row.cells[0], first, " ".join(words).removesuffix(" -" if last else ""), last]
    return [*roles[:2], *[Role.NAME] * _divide_at_commas(rows, 2), roles[-1]]


def _divide_at_commas(rows: Sequence[ProposedRow], column: int) -> int:
    """Gives the columns that one became. They make one label, until the user says otherwise.

    "Kaya, Ada" is one pupil and "Ada, Can" is two, and nothing in the text tells which.
    """
    parts = [filled(_AFTER_A_COMMA.split(row.cells[column], MOST_COLUMNS - 4)) for row in rows]
    if not _mostly(lambda cells: len(cells) > 1, parts):
        return 1
    width = max(map(len, parts))
    for row, cells in zip(rows, parts, strict=True):
        blanks = [""] * (width - len(cells))
        row.cells = [*row.cells[:column], *cells, *blanks, *row.cells[column + 1 :]]
    return width


def _has_figure_at(end: int, words: Sequence[str]) -> bool:
    return len(words) > 1 and is_figure(words[end])


def _roles_under(header: Row, rows: Sequence[ProposedRow]) -> list[Role]:
    columns, roles = _columns(rows), list[Role]()
    for heading, column in zip(header, columns, strict=True):
        role = role_of(heading, WHEEL_ROLES) or Role.UNUSED
        only_counts = role is Role.SCHOOL_NUMBER and column[:1] == ["1"] and running_numbers(column)
        roles.append(Role.UNUSED if role in roles or only_counts else role)
    if Role.WEIGHT in roles:
        roles = [Role.UNUSED if role is Role.CHANCE else role for role in roles]
    if Role.KIND in roles and not _mostly(_is_kind, columns[roles.index(Role.KIND)]):
        roles[roles.index(Role.KIND)] = Role.UNUSED
    if {Role.NAME, Role.SURNAME, Role.KIND}.intersection(roles):
        return roles
    # No heading says where the labels are.
    guessed = _roles_by_content(rows, [role not in (Role.UNUSED, Role.COLOUR) for role in roles])
    return [
        guess if guess is Role.NAME or (role is Role.UNUSED and guess not in roles) else role
        for role, guess in zip(roles, guessed, strict=True)
    ]


def _roles_by_content(rows: Sequence[ProposedRow], taken: Sequence[bool] = ()) -> list[Role]:
    columns = _columns(rows)
    roles = [Role.UNUSED] * len(columns)
    is_numbered = any(row.number is not None for row in rows)
    free = {
        place: cells
        for place, column in enumerate(columns)
        if (cells := filled(column)) and not (taken and taken[place])
    }
    # The labels are the fullest column that is words, or else any that has them.
    name = min(free, key=lambda place: _unlike_labels(free[place], len(columns[0])), default=0)
    roles[name] = Role.NAME
    for place, cells in free.items():
        if place == name or (place == 0 and is_numbered):
            continue
        if _mostly(_is_share, cells):
            role = Role.WEIGHT
        elif all(map(str.isdecimal, cells)) and len(set(cells)) == len(columns[place]):
            role = Role.SCHOOL_NUMBER
        else:
            are_words = _mostly(str.isalpha, free[name]) and _mostly(str.isalpha, cells)
            role = Role.SURNAME if place == name + 1 and are_words else Role.UNUSED
        roles[place] = Role.UNUSED if role in roles else role
    return roles


def _columns(rows: Sequence[ProposedRow]) -> list[list[str]]:
    used = [row.cells for row in rows if not row.aside]
    return [[cells[place] for cells in used] for place in range(len(rows[0].cells))]


def _unlike_labels(cells: Sequence[str], rows: int) -> tuple[bool, ...]:
    has_digits = all(re.search(r"\d", cell) for cell in cells)
    return all(map(is_figure, cells)), 2 * len(cells) <= rows, has_digits, len(set(cells)) == 1


def _mostly(holds: Callable[[T], bool], items: Sequence[T]) -> bool:
    return 2 * sum(map(holds, items)) > len(items)


def _is_kind(cell: str) -> bool:
    with suppress(Refusal):
        return bool(read_kind(cell))
    return False


def _is_share(cell: str) -> bool:
    with suppress(Refusal):
        return isinstance(read_weight(cell), Share)
    return False


def _title(rows: Sequence[ProposedRow]) -> str:
    """Of a school's letterhead, the line that names the class."""
    titles = [" ".join(filled(row.cells)) for row in rows if row.aside is Aside.ABOVE]
    if found := _CLASS.search("\n".join(titles)):
        return f"{found[1]}/{found[2]}"
    of_a_class = (title for title in titles if re.search(r"\b\d{1,2} ?[/-] ?[^\W\d]\b", title))
    return next(of_a_class, titles[0] if titles else "")
