"""The headings that Felek knows, and finding the header of a table."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import zip_longest

from felek.classroom.pasting.proposal import Aside, ProposedRow, Role
from felek.classroom.pasting.table import MOST_CELLS, MOST_COLUMNS, Row, Table, cells_of, filled
from felek.core.names import NAME_HEADINGS, counting_up
from felek.core.text import bare_letters

_HEADINGS = {
    Role.UNUSED: "s.no, sn, sıra, sıra no, soru no, question no, cinsiyet, cinsiyeti, gender",
    Role.NAME: f"{NAME_HEADINGS}, label, etiket",
    Role.SURNAME: "soyad, soyadı, soyisim, öğrenci soyadı, surname, last name, family name",
    Role.SCHOOL_NUMBER: "no, nr, numara, numarası, okul no, okul numarası, öğrenci no, "
    "öğrenci numarası, number, id, id number, student id, student no, student number",
    Role.WEIGHT: "weight, ağırlık, adet, sıklık, frekans, dilim sayısı, count, frequency",
    Role.CHANCE: "chance, olasılık, yüzde, probability",
    Role.COLOUR: "colour, color, renk",
    Role.KIND: "kind, tür",
    Role.AMOUNT: "amount, miktar",
    Role.HITS: "hits, isabet",
    Role.QUESTION: "question, questions, question text, soru, sorular, soru metni, soru kökü",
    Role.ANSWER: "answer, answers, correct, correct answer, correct option, right answer, result, "
    "solution, explanation, cevap, cevaplar, cevabı, doğru cevap, doğru seçenek, doğru şık, yanıt, "
    "yanıtlar, doğru yanıt, cevap anahtarı, sonuç, çözüm, açıklama",
}
_CHOICE_WORD = "(?:answer|option|choice|cevap|secenek|secenegi|secenekler|sik|sikki|siklar)"
_CHOICE = re.compile(f"{_CHOICE_WORD}?[a-e]|{_CHOICE_WORD}[1-5]?|[a-e1-5]{_CHOICE_WORD}")
_FIGURE = re.compile(r"%?[-−]?\d[\d.,/]* ?[%°º]?")
_LONGEST_HEADING = 80
_MOST_ROWS_ABOVE = 30


def role_of(heading: str, roles: Collection[Role] = tuple(Role)) -> Role | None:
    """None unless it is the heading of one of `roles`. A remark in brackets is no part of it."""
    if len(heading) > _LONGEST_HEADING:
        return None
    key = bare_letters(re.split(r"\(| [-–] ", heading)[0])
    role = Role.UNUSED if heading == "#" else _known().get(key)
    role = role or (Role.CHOICE if _CHOICE.fullmatch(key) else None)
    return role if role and role in roles else None


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def find_header(rows: Table, roles: Collection[Role]) -> int | None:
    """The place of the row that has the most headings of `roles`, and is unlike those below it."""

    def known(row: Row) -> int:
        count = sum(bool(role_of(cell, roles)) for cell in row)
        # Beside figures, one known word is a label. With more, the figures are days or weeks.
        return 0 if count == 1 and any(map(is_figure, row)) else count

    counts = [known(row) for row in rows[:_MOST_ROWS_ABOVE]]
    place = counts.index(most := max(counts))
    header, below = rows[place], counts[place + 1 :]
    # One known word further down a table is more likely a label or an answer.
    is_first = all(len(filled(row)) < len(filled(header)) for row in rows[:place])
    stands_out = 2 * below.count(most) <= len(below)
    return place if most and (most > 1 or is_first) and stands_out else None


def upright(rows: Table, roles: Collection[Role]) -> Table:
    """A table that has its headings down its first column is turned, to have them on top."""
    used = [row for row in rows if any(row)]
    if not 1 < len(used) <= MOST_COLUMNS or len(filled(used[0])) < 3:
        return rows
    down, across = (
        {role_of(cell, roles) for cell in cells if cell} - {None}
        for cells in ([row[0] for row in used], used[0])
    )
    is_sideways = len(across) <= 1 and 2 * len(down) > len(used)
    if is_sideways and down & {Role.NAME, Role.QUESTION}:
        return list(zip_longest(*used, fillvalue=""))
    return rows


def with_asides(rows: Table, header: int | None, numbers: dict[int, int]) -> list[ProposedRow]:
    """What stands above the header, and above and below the numbered rows, is passed over."""
    first = min(numbers, default=0) if header is None else header + 1
    last = max(numbers, default=len(rows))
    above = {tuple(row) for row in rows[:first]}

    def aside(place: int, row: Row) -> Aside | None:
        if header is not None and row == rows[header]:
            return Aside.HEADER
        # A long list repeats its title on each page.
        if tuple(row) in above:
            return Aside.ABOVE
        return Aside.BELOW if place > last else None

    return [ProposedRow(row, aside(n, row), numbers.get(n)) for n, row in enumerate(rows)]


def running_numbers(cells: Sequence[str]) -> dict[int, int]:
    """By their places, if this is a column that numbers its rows."""
    found = (re.fullmatch(r"(\d{1,6})[.)]?", cell.strip()) for cell in cells)
    numbers = {place: int(each[1]) for place, each in enumerate(found) if each}
    # A table that has been sorted by another column still has all of its numbers.
    is_sorted_anew = len(numbers) > 1 and {*numbers.values()} == {*range(1, len(numbers) + 1)}
    return numbers if is_sorted_anew or 3 * len(counting_up(numbers)) > 2 * len(numbers) else {}


def divided(rows: Table, is_grid: Callable[[Table, str], bool]) -> Table:
    """One column, divided at semicolons or commas if `is_grid` says so of the rows and the sign."""
    if all(len(row) <= 1 for row in rows):
        text = "".join(f"{''.join(row)}\n" for row in rows)
        for sign in (each for each in ";," if 0 < text.count(each) <= MOST_CELLS):
            cells = [[cell.strip() for cell in row] for row in cells_of(text, sign)]
            if any(len(row) > 1 for row in cells) and is_grid(cells, sign):
                return cells
    return rows


@cache
def _known() -> dict[str, Role]:
    named = ((name, role) for role, names in _HEADINGS.items() for name in names.split(","))
    return {bare_letters(name): role for name, role in named}
