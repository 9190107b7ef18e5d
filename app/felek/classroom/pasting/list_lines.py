"""A list that came as one column of lines, divided into the columns that it shows."""

import re
from collections.abc import Sequence

from felek.classroom.pasting.headings import is_figure, role_of, with_asides
from felek.classroom.pasting.proposal import WHEEL_ROLES, Aside, ProposedRow, Role
from felek.classroom.pasting.table import MOST_COLUMNS, Row
from felek.core.names import numbered_names

_MOST_WORDS_IN_A_HEADING = 3


def rows_of_lines(lines: Sequence[str]) -> tuple[list[ProposedRow], Row | None]:
    """The rows, and the header if they have one. Without one, the first column is the number."""
    numbered = numbered_names(lines)
    if not numbered:
        rows = [ProposedRow(["", line]) for line in lines]
        if len(lines) > 1 and "(" not in lines[0] and role_of(lines[0], WHEEL_ROLES):
            rows[0].aside = Aside.HEADER
        return rows, None
    numbers = {place: int(re.sub(r"\D", "", number)) for place, (number, _) in numbered.items()}
    split = [numbered.get(place, ("", line)) for place, line in enumerate(lines)]
    above = min(numbered) - 1
    headings = _headings(lines[above]) if above >= 0 else []
    roles = [role_of(heading) for heading in headings]
    if Role.NAME not in roles or (len(roles) > 1 and not any(roles[: roles.index(Role.NAME)])):
        return with_asides(split, None, numbers), None
    rows = with_asides(split, above, numbers)
    if len(headings) == 1:
        return rows, None
    _spread(rows, headings, roles.index(Role.NAME))
    return rows, rows[above].cells


def _headings(line: str) -> list[str]:
    """The text of a PDF has only spaces between its headings, and within them."""
    words, headings = line.split(maxsplit=MOST_COLUMNS - 1), []
    while words:
        lengths = range(min(_MOST_WORDS_IN_A_HEADING, len(words)), 1, -1)
        length = next((n for n in lengths if role_of(" ".join(words[:n]), WHEEL_ROLES)), 1)
        headings.append(" ".join(words[:length]))
        del words[:length]
    return headings


def _spread(rows: Sequence[ProposedRow], headings: Sequence[str], name: int) -> None:
    """Each heading takes one word of a numbered row, and the name takes the rest."""
    shortest = min(len(" ".join(row.cells).split()) for row in rows if row.number is not None)
    # Columns at the end may be blank, and must not take their words from the name.
    spare = shortest - name - min(len(headings[name].split()), 2)
    after = max(min(len(headings) - name - 1, spare), 0)
    for row in rows:
        words = " ".join(row.cells).split()
        before = [words.pop(0) if _has_number(row, words) else "" for _ in range(name)]
        end = len(words) - (0 if row.number is None else after)
        cells = [*before, " ".join(words[:end]), *words[end:]]
        blanks = [""] * (len(headings) - len(cells))
        row.cells = headings if row.aside is Aside.HEADER else [*cells, *blanks]


def _has_number(row: ProposedRow, words: Sequence[str]) -> bool:
    return row.number is not None and bool(words) and is_figure(words[0].rstrip(")-–:"))
