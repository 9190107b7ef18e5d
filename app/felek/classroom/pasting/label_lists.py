"""Reading a pasted list that has no header as the labels of a picker."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from felek.classroom.editing.cells import Column
from felek.classroom.pasting.copied_rows import Row
from felek.classroom.pasting.headers import Reading, stray_cell
from felek.core.text import bare_letters

_FIGURE = r"%?[-−]?\d[\d.,/]*\s?[%°º]?"
_BULLET = r"[•·*–-]"
_NUMBERED = re.compile(r"(?P<number>\d{1,6})(?P<sign>\s?[.)]|\s?[-–:,;]|\s)\s?(?P<text>\D.*)")
_WEIGHED = re.compile(rf"(?P<text>.*?[^\d\s,;:])[\s,;:]+(?P<weight>{_FIGURE})")
_WORDS_OF_A_TITLE = re.compile("liste|sinif|sube|classlist")


def read_labels(rows: Sequence[Row]) -> Reading:
    """A running number before the text is dropped, and a number after it is its weight."""
    rows = _downward(rows)
    titles = _count_titles(rows)
    segments = [(row, _read_row(row)) for row in rows[titles:]]
    labels = without_numbering([cells[Column.LABEL] for _, cells in segments])
    weighed = not any(cells[Column.WEIGHT] for _, cells in segments) and _split_weights(labels)
    for place, (_, cells) in enumerate(segments):
        cells[Column.LABEL] = labels[place]
        if weighed:
            cells[Column.LABEL], cells[Column.WEIGHT] = weighed[place]
    return Reading(segments, [" ".join(row.filled) for row in rows[:titles]])


def without_numbering(labels: Sequence[str]) -> list[str]:
    """Drop a document's bullets and numbers, but not those of "5 points" or "1. Group"."""
    labels = [re.sub(rf"^{_BULLET}\s", "", label) for label in labels]
    found = [each for each in map(_NUMBERED.fullmatch, labels) if each]
    numbers, texts = [int(each["number"]) for each in found], [each["text"] for each in found]
    counts_up = numbers == list(range(1, len(numbers) + 1))
    is_marked = all(each["sign"].strip() in (".", ")") for each in found)
    if len(found) == len(labels) and (counts_up or is_marked) and len(set(texts)) > 1:
        return texts
    return labels


def _downward(rows: Sequence[Row]) -> Sequence[Row]:
    """A list may have been written along one line: Ada, Can, Ece."""
    if len(rows) > 1:
        return rows
    first, *others = cells = rows[0].filled
    if not others:
        cells = [cell.strip() for cell in re.split("[,;]", first) if cell.strip()]
    if len(cells) > 2 and len(set(map(_is_figure, cells))) == 1:
        return [Row(rows[0].number, [cell]) for cell in cells]
    return rows


def _count_titles(rows: Sequence[Row]) -> int:
    """A title lacks the number that all the rows below it have, or says that this is a list."""

    def is_numbered(row: Row) -> bool:
        first, *others = row.filled
        return bool(_NUMBERED.fullmatch(first) or (others and _is_figure(first)))

    def sounds_like_a_title(row: Row) -> bool:
        return bool(_WORDS_OF_A_TITLE.search(bare_letters("".join(row.cells))))

    for count in range(min(3, len(rows) - 2), 0, -1):
        above, below = rows[:count], rows[count:]
        starts_at_one = re.match(r"1\b", below[0].filled[0]) and all(map(is_numbered, below))
        if starts_at_one and not any(_is_figure(row.filled[0]) for row in above):
            return count
        if sounds_like_a_title(above[-1]) and not any(map(sounds_like_a_title, below)):
            return count if count == 1 or below[0].number > above[-1].number + 1 else 0
    first, *others = (row.filled for row in rows)
    heads_weights = all(len(cells) == len(first) > 1 and _is_figure(cells[-1]) for cells in others)
    return int(len(others) > 1 and heads_weights and not _is_figure(first[-1]))


def _read_row(row: Row) -> dict[Column, str]:
    cells = list(dropwhile(lambda cell: re.fullmatch(rf"\d+[.)]?|{_BULLET}", cell), row.filled))
    first, *others = cells if not all(map(_is_figure, cells)) else row.filled
    figures = [cell for cell in others if _is_figure(cell)]
    if len(figures) > 1:
        raise stray_cell(row, figures[1])
    words = [cell for cell in others if cell not in figures]
    return {Column.LABEL: " ".join([first, *words]), Column.WEIGHT: "".join(figures)}


def _split_weights(labels: Sequence[str]) -> list[tuple[str, str]] | None:
    """Part "Red 3" and "Blue 2", but not "Group 1" and "Group 2", or one "Ali 2" in a class."""
    found = [_WEIGHED.fullmatch(label) for label in labels]
    texts = [each["text"] for each in found if each]
    if len(texts) < max(2, len(labels) / 2) or len(set(texts)) < len(texts):
        return None
    pairs = zip(found, labels, strict=True)
    return [(each["text"], each["weight"]) if each else (label, "") for each, label in pairs]


def _is_figure(cell: str) -> bool:
    return bool(re.fullmatch(_FIGURE, cell))
