"""The clipboard as a table. Its HTML has the cells, numbers and exponents that its text loses."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import (
    QGuiApplication,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextListFormat,
    QTextTable,
)

from felek.classroom.pasting.opendocument import WholeLines
from felek.classroom.pasting.table import (
    HTML_LIMIT,
    MOST_COLUMNS,
    MOST_LINES,
    PICTURE,
    TEXT_LIMIT,
    Table,
    check_amount,
    check_rows,
    lowered,
    raised,
    table_of_text,
    tidied,
)

# LibreOffice's name for its OpenDocument file, on Linux and on Windows.
_OPENDOCUMENT = "Star Embed Source (XML)"
# Qt takes about a second for this many tags, and a thousand rows need far fewer.
_MOST_TAGS = 200_000
# Its time also grows with the square of how deep they lie within each other.
_DEEPEST = 500
_TAG = re.compile(r"<(/?)([a-z][\w:-]*+)[^<>]*+(?<!/)>", re.IGNORECASE)
# These need no end tag, and add nothing to the depth.
_FLAT = {"br", "hr", "img", "meta", "td", "th", "tr"}
_SHIFTS = {
    QTextCharFormat.VerticalAlignment.AlignSuperScript: raised,
    QTextCharFormat.VerticalAlignment.AlignSubScript: lowered,
}
_LETTERED = (QTextListFormat.Style.ListUpperAlpha, QTextListFormat.Style.ListLowerAlpha)
_FOR_QT = (
    # Qt would run the letters of a formula or a drawing together, as if they were words.
    (r"<(?=math\b|svg\b)", "<img src=''><"),
    # It would drop an item that held only an equation, and number the later ones anew.
    (r"(<li\b[^<>]*>\s*<p\b[^<>]*>)\s*(?=</p>)", r"\1&nbsp;"),
    # It reads a list's letters only from the list, and Google Docs gives them with each item.
    (r"<ol(?=[^<>]*>\s*<li[^<>]*list-style-type: ?(?:lower|upper)-alpha)", "<ol type='A'"),
    # Calc's notes on a cell.
    (r"<comment>(?:[^<]|<br/?>)*</comment>", ""),
)


class _SealedDocument(QTextDocument):
    def loadResource(self, kind: int, name: QUrl | str) -> None:
        """Pasted HTML may name any file as a picture or a style sheet."""


def copied_table() -> Table:
    """May raise `Refusal`."""
    copied = QGuiApplication.clipboard().mimeData() or QMimeData()
    if not copied.hasHtml():
        return table_of_text(copied.text())
    files = (copied.data(kind) for kind in copied.formats() if _OPENDOCUMENT in kind)
    html = copied.html()
    check_amount(len(html), HTML_LIMIT)
    check_rows(html.count("<tr") + html.count("<p"), 2 * MOST_LINES)
    check_amount(html.count("<"), _MOST_TAGS)
    _check_depth(html)
    return _table_of_html(html, WholeLines(next((bytes(file.data()) for file in files), b"")))


def _check_depth(html: str) -> None:
    unclosed: list[str] = []
    for tag in _TAG.finditer(html):
        is_end, name = tag[1], tag[2].lower()
        # A paragraph or an item may be ended by the beginning of the next.
        is_next = name in ("p", "li") and unclosed[-1:] == [name]
        if is_end and name in unclosed:
            while unclosed.pop() != name:
                pass
        elif not (is_end or is_next or name in _FLAT):
            unclosed.append(name)
            check_amount(len(unclosed), _DEEPEST)


def _table_of_html(html: str, whole_lines: WholeLines) -> Table:
    for pattern, replacement in _FOR_QT:
        html = re.sub(pattern, replacement, html)
    document = _SealedDocument()
    document.setLayoutEnabled(False)
    document.setHtml(html)
    check_amount(document.characterCount(), TEXT_LIMIT)
    rows: list[list[str]] = []
    last_row = None
    for block in _blocks(document):
        text = _text(block, whole_lines)
        # PySide gives None outside a table, though its annotation does not say so.
        table: QTextTable | None = QTextCursor(block).currentTable()
        if table is None:
            rows += (line.split("\t") for line in text.split("\n"))
            last_row = None
            continue
        cell = table.cellAt(block.position())
        if (this_row := (table.firstPosition(), cell.row())) != last_row:
            rows.append([])
            last_row = this_row
        if text.strip():
            check_amount(column := cell.column(), 10 * MOST_COLUMNS)
            row = rows[-1]
            row += [""] * (column + 1 - len(row))
            row[column] += f"\n{text}"
    check_rows(sum(map(any, rows)), MOST_LINES)
    # Qt puts an empty paragraph in front of a table.
    return tidied(rows[1:] if rows[0] == [""] else rows)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _text(block: QTextBlock, whole_lines: WholeLines) -> str:
    bare, shifted = block.text(), ""
    # Qt counts a character beyond U+FFFF as two.
    units = bare.encode("utf-16-le", "replace")
    for run in block.textFormats():
        words = units[2 * run.start : 2 * (run.start + run.length)].decode("utf-16-le", "replace")
        shift = _SHIFTS.get(run.format.verticalAlignment())
        shifted += shift(words) if shift and PICTURE not in words else words
    lines = zip(bare.split("\u2028"), shifted.split("\u2028"), strict=False)
    return _marker(block) + "\n".join(
        _whole(line, whole_lines.take(plain)) for plain, line in lines
    )


def _whole(line: str, original: str | None) -> str:
    if original is None:
        return line
    return original if PICTURE in original or PICTURE not in line else f"{original} {PICTURE}"


def _marker(block: QTextBlock) -> str:
    """The automatic number of a list's item. HTML does not say which sign follows a letter."""
    items = block.textList()
    if not items or not (mark := items.itemText(block).rstrip(".")):
        return ""
    if items.format().style() in _LETTERED:
        return f"{mark}) "
    # Indented, the numbers of an inner list are not taken for those of the outer one.
    return "  " * (items.format().indent() - 1) + f"{mark}. "
