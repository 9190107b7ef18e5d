"""Finding the header among pasted rows, and reading the rows under it."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from felek.classroom.editing.cells import WRITTEN, Column, column_name
from felek.classroom.pasting.copied_rows import Row
from felek.core.refusal import Refusal
from felek.core.text import bare_letters, in_every_language, phrase, quoted


class Reading(NamedTuple):
    """For each pasted segment, its row and the text of its columns.

    `titles` are the rows above them, and `passed_over` has any other text that was not used.
    """

    segments: list[tuple[Row, dict[Column, str]]]
    titles: Sequence[str] = ()
    passed_over: Sequence[str] = ()


class _ClassList(Enum):
    """The columns of a school's list of pupils."""

    NAME = auto()
    SURNAME = auto()
    NUMBER = auto()


_Meaning = Column | _ClassList | None

# Beside the editor's own headings, in both languages.
_OTHER_HEADINGS: dict[Column | _ClassList, str] = {
    _ClassList.NAME: "ad, adı, isim, isimler, ad soyad, adı soyadı, adı ve soyadı, isim soyisim, "
    "öğrenci, öğrenciler, öğrenci adı, öğrencinin adı, öğrenci adı soyadı, öğrencinin adı soyadı, "
    "name, names, first name, full name, student, students, student name, pupil",
    _ClassList.SURNAME: "soyad, soyadı, soyisim, öğrenci soyadı, surname, last name, family name",
    _ClassList.NUMBER: "no, s.no, sıra, sıra no, numara, okul no, öğrenci no, number, id",
    Column.WEIGHT: "adet, sıklık, dilim sayısı, count",
    Column.CHANCE: "yüzde, probability",
    Column.COLOUR: "color",
}
_SUBJECTS = {Column.KIND, Column.LABEL, Column.COLOUR, _ClassList.NAME}
_TOTALS = ("toplam", "total")


def column_called(heading: str) -> Column | None:
    meaning = _meaning(heading)
    if meaning is _ClassList.NAME:
        return Column.LABEL
    return meaning if isinstance(meaning, Column) else None


def known_headings(row: Row) -> int:
    return sum(_meaning(cell) is not None for cell in row.cells)


def read_under_header(rows: Sequence[Row]) -> Reading | None:
    """None if the rows, none of which is blank, have no header."""
    start = next((place for place, row in enumerate(rows) if _is_header(row, place)), None)
    if start is None:
        return None
    header, segments = _Header(rows[start]), []
    passed_over = list(header.unread)
    for row in rows[start + 1 :]:
        if row.filled == header.row.filled:  # A long list repeats it on each page.
            continue
        is_total = row is rows[-1] and bare_letters(row.filled[0]) in _TOTALS
        if not is_total and (cells := header.read(row)):
            segments.append((row, cells))
        else:
            passed_over.append(" ".join(row.filled))
    return Reading(segments, [" ".join(row.filled) for row in rows[:start]], passed_over)


def stray_cell(row: Row, cell: str) -> Refusal:
    reason = phrase("{value} is in a column that has no heading.")
    return Refusal(f"{row.place}: {reason.format(value=quoted(cell))}")


def _is_header(row: Row, rows_above: int) -> bool:
    """Further down a list, one word such as Colour is more likely a label than a heading."""
    meanings = [_meaning(cell) for cell in row.filled]
    if any(not any(map(str.isalpha, cell)) for cell in row.filled if cell != "#"):
        return False
    if len(meanings) == 2 and None in meanings and {Column.WEIGHT, Column.CHANCE} & {*meanings}:
        return True
    if not _SUBJECTS.intersection(meanings):
        return False
    names_a_list = rows_above <= 2 and _ClassList.NAME in meanings
    return rows_above == 0 or names_a_list or known_headings(row) > 1


class _Header:
    """Knows where each column is. The label may be made of several, such as name and surname."""

    def __init__(self, row: Row) -> None:
        self.row = row
        places: dict[_Meaning, int] = {}
        for place, heading in enumerate(row.cells):
            if heading:
                places.setdefault(_meaning(heading), place)
        self._columns = {key: [place] for key, place in places.items() if isinstance(key, Column)}
        names = [places[key] for key in (_ClassList.NAME, _ClassList.SURNAME) if key in places]
        self._is_class_list = bool(names) and Column.KIND not in places
        if names:
            self._columns.setdefault(Column.LABEL, names)
        elif Column.KIND not in places:
            subject = places.get(None, places.get(Column.COLOUR, 0))
            self._columns.setdefault(Column.LABEL, [subject])
        read = {place for column in self._columns.values() for place in column}
        self.unread = [cell for place, cell in enumerate(row.cells) if cell and place not in read]
        unknown = [cell for cell in self.unread if _meaning(cell) is not _ClassList.NUMBER]
        if unknown and Column.KIND in places:
            reason = phrase("The column {name} is unknown or repeated. The columns are {names}.")
            known = ", ".join(map(column_name, WRITTEN))
            raise Refusal(reason.format(name=unknown[0][:20], names=known))

    def read(self, row: Row) -> dict[Column, str] | None:
        """None for a row of a class list that names nobody, such as its count of pupils."""
        cells, headings = dict(enumerate(row.cells)), dict(enumerate(self.row.cells))
        found = {
            column: " ".join(cells.get(place, "") for place in places).strip()
            for column, places in self._columns.items()
        }
        if self._is_class_list:
            return found if found[Column.LABEL] else None
        for place, cell in cells.items():
            if cell and not headings.get(place):
                raise stray_cell(row, cell)
        return found


def _meaning(heading: str) -> _Meaning:
    return _ClassList.NUMBER if heading == "#" else _meanings().get(bare_letters(heading))


@cache
def _meanings() -> dict[str, Column | _ClassList]:
    own = [(name, column) for column in Column for name in in_every_language(column.title())]
    others = [(name, key) for key, names in _OTHER_HEADINGS.items() for name in names.split(",")]
    return {bare_letters(name): meaning for name, meaning in (*own, *others)}
