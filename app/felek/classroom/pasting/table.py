"""Whatever was copied, as one plain table of cells."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from felek.core.numerals import number
from felek.core.refusal import Refusal
from felek.core.text import phrase

# A cell may have several lines. A row may be shorter than the others, or blank.
Row = Sequence[str]
Table = Sequence[Row]

# Stands in a cell where a picture or an equation was.
PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"
TEXT_LIMIT, HTML_LIMIT = 2_000_000, 20_000_000
MOST_ROWS, MOST_COLUMNS = 1000, 100
# The lines of one question become one row, so more lines than rows may be copied.
MOST_CELLS = MOST_ROWS * MOST_COLUMNS
MOST_LINES = 10 * MOST_ROWS

# Excel quotes only a cell that holds a line break, a tab or a quotation mark. So a cell that
# merely begins with a quotation mark is plain text.
_CELL = r'(?:"(?P<quoted>(?:[^"]|"")*+)"|(?P<plain>[^{sign}\n]*))(?P<end>[{sign}\n])'
_UNSEEN = dict.fromkeys(map(ord, "\0\ufeff\N{ZERO WIDTH SPACE}\N{SOFT HYPHEN}"))
_RAISED = dict(
    zip(
        "0123456789+-−–=()abcdefghijklmnoprstuvwxyz",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
        strict=True,
    )
) | {sign: sign for sign in "°º′″'®™"}
_LOWERED = dict(
    zip("0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)


def table_of_text(text: str) -> Table:
    """Tabs divide the cells, as a spreadsheet writes them."""
    check_amount(len(text), TEXT_LIMIT)
    text = re.sub("\r\n?", "\n", text).rstrip() + "\n"
    check_rows(text.count("\n"), MOST_LINES)
    check_amount(text.count("\t"), MOST_CELLS)
    return tidied(cells_of(text.removeprefix("\ufeff"), "\t"))


def cells_of(text: str, sign: str) -> Table:
    """Of lines that each end in a line break. Between quotation marks, nothing divides."""
    rows: list[list[str]] = [[]]
    for cell in re.finditer(_CELL.format(sign=sign), text):
        rows[-1].append(cell["plain"] or (cell["quoted"] or "").replace('""', '"'))
        if cell["end"] == "\n":
            rows.append([])
    return rows[:-1]


def tidied(rows: Iterable[Row]) -> Table:
    """Without what nobody can see, and without the blank rows at the end."""
    table = [[_tidied_cell(cell) for cell in row] for row in rows]
    while table and not any(table[-1]):
        table.pop()
    if not table:
        raise nothing_copied()
    return table


def only_value(table: Table) -> str | None:
    """What was copied, if that is a single cell."""
    cells = [cell for row in table for cell in filled(row)]
    return cells[0].replace(PICTURE, "").strip() if len(cells) == 1 else None


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def squared(rows: Table) -> list[list[str]]:
    """Rows of one length, with no row and no column that is blank."""
    rows = [row for row in rows if any(row)]
    used = sorted({place for row in rows for place, cell in enumerate(row) if cell})
    check_amount(len(used), MOST_COLUMNS)
    if not used:
        raise nothing_copied()
    return [[row[place] if place < len(row) else "" for place in used] for row in rows]


def raised(text: str) -> str:
    return _shifted(text, _RAISED, "^")


def lowered(text: str) -> str:
    return _shifted(text, _LOWERED, "_")


def nothing_copied() -> Refusal:
    return Refusal(phrase("There is nothing to paste. Copy a list or a table first."))


def check_amount(amount: int, limit: int) -> None:
    if amount > limit:
        raise Refusal(phrase("That is too much text to paste."))


def check_rows(count: int, limit: int = MOST_ROWS) -> None:
    if count > limit:
        reason = phrase("That is too much to paste. Copy at most {limit} rows.")
        raise Refusal(reason.format(limit=number(MOST_ROWS)))


def _shifted(text: str, letters: dict[str, str], sign: str) -> str:
    """In Unicode's own letters if it has them all, and otherwise as ^(1/2)."""
    if not (words := text.strip()):
        return text
    bare = "".join(words.split())
    has_all = letters.keys() >= set(bare)
    return text.replace(
        words, "".join(map(letters.__getitem__, bare)) if has_all else f"{sign}({words})"
    )


def _tidied_cell(cell: str) -> str:
    # Text from a Mac may have each accent apart from its letter.
    text = unicodedata.normalize("NFC", cell).translate(_UNSEEN).replace("\N{NO-BREAK SPACE}", " ")
    return "\n".join(line.rstrip() for line in text.splitlines() if line.strip())
