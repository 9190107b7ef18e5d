"""What LibreOffice leaves out of the HTML that it puts on the clipboard.

Writer drops equations, and Calc drops exponents and pictures as well. Neither marks its tabs or
indentation. Both offer the same lines as OpenDocument too, which has them all.
"""

import io
import zipfile
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from felek.classroom.pasting.table import HTML_LIMIT, PICTURE, check_amount, lowered, raised
from felek.core.refusal import Refusal
from felek.core.text import phrase

_OFFICE, _TEXT, _TABLE, _STYLE, _DRAWING = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "text", "table", "style", "drawing")
)
_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")
_REMARKS = (f"{_OFFICE}annotation", f"{_TEXT}note", f"{_TEXT}tracked-changes")
_SIGNS = {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n", f"{_TEXT}s": " "}
_MOST_SPACES = 80


class WholeLines:
    """The lines of an OpenDocument file, each found by its bare letters, and in its turn."""

    def __init__(self, file: bytes) -> None:
        self._lines = defaultdict[str, deque[str]](deque)
        if not file:
            return
        content = _content(file)
        self._shifts = dict(_shifts(content))
        for bare, whole in self._lines_in(content):
            self._lines[_key(bare)].append(whole)

    def take(self, bare: str) -> str | None:
        """The next line that reads `bare` without its exponents and pictures."""
        alike = self._lines.get(_key(bare))
        return alike.popleft() if alike else None

    def _lines_in(self, content: Element) -> list[tuple[str, str]]:
        """A picture that has no words beside it goes with the line before it."""
        lines: list[tuple[str, str]] = []
        for part, times in _parts(content):
            bare, whole = self._text(part, shifted=False), self._text(part, shifted=True)
            for pair in list(zip(bare.split("\n"), whole.split("\n"), strict=False)) * times:
                if _key(pair[0]):
                    lines.append(pair)
                elif lines and PICTURE in pair[1] and not _key(pair[1]):
                    lines[-1] = lines[-1][0], f"{lines[-1][1]} {PICTURE}"
        return lines

    def _text(self, element: Element, shifted: bool) -> str:
        if element.tag.startswith(_DRAWING):
            return PICTURE
        if element.tag in _REMARKS:
            return ""
        if sign := _SIGNS.get(element.tag):
            return sign * min(int(element.get(f"{_TEXT}c", 1)), _MOST_SPACES)
        inner = (self._text(child, shifted) + (child.tail or "") for child in element)
        text = (element.text or "") + "".join(inner)
        shift = self._shifts.get(element.get(f"{_TEXT}style-name", ""))
        return shift(text) if shift and shifted else text


def _content(file: bytes) -> Element:
    try:
        with zipfile.ZipFile(io.BytesIO(file)) as package:
            check_amount(package.getinfo("content.xml").file_size, HTML_LIMIT)
            return fromstring(package.read("content.xml"))
    except (zipfile.BadZipFile, zlib.error, KeyError, ParseError):
        raise Refusal(phrase("What you copied could not be read. Copy it again.")) from None


def _shifts(content: Element) -> Iterator[tuple[str, Callable[[str], str]]]:
    """The styles that raise or lower their text. A position is "super", "sub" or per cent."""
    for style in content.iter(f"{_STYLE}style"):
        for looks in style.iter(f"{_STYLE}text-properties"):
            position = looks.get(f"{_STYLE}text-position", "0%")
            if not position.startswith("0"):
                is_low = position.startswith(("sub", "-"))
                yield style.get(f"{_STYLE}name", ""), lowered if is_low else raised


def _parts(element: Element, times: int = 1) -> Iterator[tuple[Element, int]]:
    """Paragraphs and drawings. A spreadsheet writes equal neighbours once, with their count."""
    for child in element:
        if child.tag in _PARAGRAPHS or child.tag.startswith(_DRAWING):
            yield child, times
        elif child.tag not in _REMARKS:
            yield from _parts(child, int(child.get(f"{_TABLE}number-columns-repeated", times)))


def _key(line: str) -> str:
    return "".join(line.replace(PICTURE, "").split())
