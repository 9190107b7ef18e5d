"""Which rows and columns of a table are proposed as the questions of a show."""

import re
from collections.abc import Sequence
from itertools import pairwise

from felek.classroom.pasting.answers import (
    apply_key,
    is_answer,
    split_answer,
    split_key,
    with_plain_marks,
)
from felek.classroom.pasting.headings import (
    divided,
    find_header,
    role_of,
    running_numbers,
    upright,
    with_asides,
)
from felek.classroom.pasting.proposal import (
    QUESTION_ROLES,
    Aside,
    Proposal,
    ProposedRow,
    Role,
    gathered,
)
from felek.classroom.pasting.question_lines import (
    CHOICE,
    NUMBER,
    choices_among,
    numbers_among,
    rows_of_document,
)
from felek.classroom.pasting.table import PICTURE, Row, Table, check_rows, filled, squared
from felek.core.names import counting_up, without_bullet
from felek.wheel.show.questions import CHOICE_LETTERS


def propose_questions(table: Table) -> Proposal:
    """Every answer that is found goes into a last column, where the preview can cover it."""
    table = upright(divided(table, _is_divided), QUESTION_ROLES)
    table, key = split_key(with_plain_marks(table))
    if _header(table) is None and _is_document(table):
        rows, roles = rows_of_document(_lines(table)), [Role.UNUSED, Role.QUESTION, Role.ANSWER]
    else:
        rows, roles = _rows_of_grid(table)
    questions = [row for row in rows if not row.aside and not row.goes_on]
    blanks = [""] * (len(roles) - 1)
    rows += [ProposedRow([*blanks, line], aside) for line, aside in apply_key(key, questions)]
    for first, *rest in gathered(rows):
        if not first.aside and any(PICTURE in cell for row in (first, *rest) for cell in row.cells):
            first.aside = Aside.PICTURE
    titles = (" ".join(row.cells).strip(f"{PICTURE} ") for row in rows if row.aside is Aside.ABOVE)
    return Proposal(rows, roles, next(filter(None, titles), ""))


def _is_divided(rows: Table, sign: str) -> bool:
    """Commas and semicolons belong to the questions, unless they divide a header."""
    return any({Role.QUESTION, Role.ANSWER} <= set(map(role_of, row)) for row in rows)


def _header(table: Table) -> int | None:
    place = find_header(table, QUESTION_ROLES)
    if place is None or len(filled(table[place])) < 2:
        return None
    roles = [role_of(cell) for cell in filled(table[place])]
    # After a question, the word "Soru" may be its answer.
    return place if Role.QUESTION in roles and (roles[0] or sum(map(bool, roles)) > 1) else None


def _is_document(table: Table) -> bool:
    """A word processor puts tabs after numbers and between choices, and they make no columns."""
    rows = [cells for row in table if (cells := _without_tab_stops(row))]
    firsts = [cells[0] for cells in rows]
    numbered = [cells for cells in rows if NUMBER.match(cells[0])]
    if any(map(is_answer, firsts)) or choices_among(firsts) - {0} or _is_in_columns(rows):
        return True
    # A table of figures may stand inside a numbered question.
    asking = numbered if len(numbered) > 1 else rows
    return 3 * sum(len(cells) > 1 for cells in asking) < len(asking)


def _is_in_columns(rows: Table) -> bool:
    """Whether a table only sets numbered questions side by side."""
    wide = [cells for cells in rows if len(cells) > 1]
    return bool(wide) and all(NUMBER.match(cell) and "\n" in cell for row in wide for cell in row)


def _without_tab_stops(row: Row) -> list[str]:
    """The cells, with a number or a bullet joined to the words after it."""
    first, *others = filled(row) or [""]
    if others and (NUMBER.fullmatch(first) or not without_bullet(first.strip())):
        return [f"{first} {others[0]}", *others[1:]]
    if len(others) == 1 and first.strip().isdecimal() and re.search(r"\w \w|\?", others[0]):
        return [f"{first}. {others[0]}"]
    return filled(row)


def _lines(table: Table) -> list[str]:
    rows = [_without_tab_stops(row) for row in table]
    if _is_in_columns(rows):
        above = [cells[0] for cells in rows if len(cells) == 1 and not NUMBER.match(cells[0])]
        cells = [cell for row in rows for cell in row]
        numbers, _ = numbers_among(cells)
        in_order = (cells[place] for place in sorted(numbers, key=numbers.__getitem__))
        return [*above, *(line for cell in in_order for line in cell.split("\n"))]
    # Tabs that every line begins with are blank columns. Any others are indentation.
    tabs = [next((place for place, cell in enumerate(row) if cell), 0) for row in table]
    margin = min(count for count, cells in zip(tabs, rows, strict=True) if cells)
    return ["    " * (n - margin) + " ".join(cells) for n, cells in zip(tabs, rows, strict=True)]


def _rows_of_grid(table: Table) -> tuple[list[ProposedRow], list[Role]]:
    cells = squared(table)
    check_rows(len(cells))
    header = _header(cells)
    if header is None:
        cells = _numbers_apart(cells)
    numbers = running_numbers([row[0] for row in cells])
    rows = with_asides(cells, header, numbers)
    if header is None:
        roles = _roles_by_place(rows, is_numbered=bool(numbers))
    else:
        roles = [role_of(cell, QUESTION_ROLES) or Role.UNUSED for cell in cells[header]]
        _letter_the_answers(rows, roles, cells[header])
    for row in rows:
        row.cells = _answers_apart(row, roles)
    # A sheet is often numbered further than it is filled in.
    for row in reversed(rows if numbers else ()):
        if row.number is not None and any(row.cells[1:]):
            break
        row.aside = row.aside or Aside.BELOW
    # Choices may stand in the rows under their question.
    for above, row in pairwise(rows):
        if not above.aside and row.number is None and re.match(r" *[A-Ea-e]\)", "".join(row.cells)):
            row.aside, row.goes_on = None, True
    return rows, [*roles, Role.ANSWER]


def _numbers_apart(cells: Table) -> list[list[str]]:
    """Running numbers that were typed in front of the questions get a column of their own."""
    numbers, found = numbers_among([row[0] for row in cells])
    rows = [["", without_bullet(row[0]), *row[1:]] for row in cells]
    for place in counting_up(numbers):
        rows[place][:2] = str(numbers[place]), cells[place][0][found[place].end() :]
    return squared(rows)


def _roles_by_place(rows: Sequence[ProposedRow], is_numbered: bool) -> list[Role]:
    """Of exactly two columns, the second holds the answers. Of more, nothing says which does."""
    roles = [Role.UNUSED] * len(rows[0].cells)
    used = [row.cells for row in rows if not row.aside]
    columns = {
        place: cells
        for place in range(int(is_numbered), len(roles))
        if (cells := filled([row[place] for row in used]))
    }
    if len(columns) == 2:
        asks, answers = columns
        roles[asks], roles[answers] = Role.QUESTION, Role.ANSWER
        return roles
    for place, cells in columns.items():
        if all(map(CHOICE.match, cells)):
            roles[place] = Role.CHOICE
    others = [place for place in columns if roles[place] is Role.UNUSED]
    roles[max(others, key=lambda place: len("".join(columns[place])), default=0)] = Role.QUESTION
    return roles


def _letter_the_answers(rows: Sequence[ProposedRow], roles: Sequence[Role], header: Row) -> None:
    """Under choices that are headed 1, 2 and so on, an answer of 2 is the second of them."""
    headings = [cell for cell, role in zip(header, roles, strict=True) if role is Role.CHOICE]
    if not headings or Role.ANSWER not in roles or "1" not in headings[0]:
        return
    place, numbers = roles.index(Role.ANSWER), f"[1-{min(len(headings), len(CHOICE_LETTERS))}]"
    used = [row for row in rows if not row.aside and row.cells[place]]
    if all(re.fullmatch(f"{numbers}(, ?{numbers})*", row.cells[place]) for row in used):
        for row in used:
            letters = row.cells[place].translate(str.maketrans("12345", CHOICE_LETTERS))
            row.cells = [*row.cells[:place], letters, *row.cells[place + 1 :]]


def _answers_apart(row: ProposedRow, roles: Sequence[Role]) -> list[str]:
    """The cells, and after them the answers that were marked in any."""
    if row.aside is Aside.HEADER:
        return [*row.cells, ""]
    cells, answers = [], []
    for cell, role in zip(row.cells, roles, strict=True):
        text, answer = split_answer(cell)
        if role is Role.ANSWER:
            text, answer = "\n".join(filter(None, (text, answer))), None
        cells.append(text)
        answers.append(answer)
    return [*cells, "\n".join(filter(None, answers))]
