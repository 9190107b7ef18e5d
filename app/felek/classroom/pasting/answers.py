"""Where a test keeps its answers: after a word that says so, at a star, or in a key."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from felek.classroom.pasting.proposal import Aside, ProposedRow
from felek.classroom.pasting.table import MOST_ROWS, Row, Table, filled
from felek.core.text import bare_letters

_WORD = r"(?:(?:doğru|correct|right) )?(?:cevap|cevabı|yanıt|answer|ans)|doğru (?:seçenek|şık)"
# A solution keeps its word, which tells it from the answer above it.
_MARK = re.compile(
    rf"(?P<bracket>[(\[] ?)?\b(?:(?:{_WORD})(?: ?[:=]|[ –-]+(?=(?-i:[A-E])[.)\]]?$))"
    r"|(?=(?:çözüm|solution) ?:))",
    re.IGNORECASE | re.MULTILINE,
)
_STAR = re.compile(r"(?<!\S)\*(?=([A-Ea-e])[.)]\s)|^\* (?=([A-Ea-e])\)\s)")
_DASH = re.compile(r"(?<=\?) [-–→] ")
_ASKS = re.compile(r"(?:Q|S|Question|Soru) ?: ?")
# S1) and C1), or Question 1: and Answer 1:
_PAIRED = re.compile(
    r"\s*(?:(?P<asks>[QS]|Question|Soru)|[AC]|Answer|Cevap|Yanıt)[ .-]?(?P<number>\d{1,3})"
    r" ?(?:-?\)|[.:-](?!\d))",
    re.IGNORECASE,
)
# Plain text from a chat writes **Answer:** for bold. A power such as 2**3 stays.
_BOLD = re.compile(r"(?<!\S)\*\*([^\s*][^*\n]*)\*\*(?![\w*])")
_KEY_HEADING = re.compile(
    r"(?P<title>[^?]{0,60}?)\b(?:(?:cevap|yanıt) anahtarı|answer key)\b:?|"
    r"(?:cevaplar|yanıtlar|answers)(?::|$)",
    re.IGNORECASE,
)
# 1-A 2-C 3-B
_KEY_LETTER = re.compile(r"(\d{1,3}) ?[.):–-]? ?([A-Ea-e])\b[ ,;/–-]*")
_KEY_LINE = re.compile(r"(?P<number>\d{1,3})(?:(?P<sign> ?[.):–-] ?)| )(?P<answer>.+)")


def split_answer(text: str) -> tuple[str, str | None]:
    """The text without its answer, and the answer, which is None if nothing marks one."""
    starred = ", ".join((one or other).upper() for one, other in _STAR.findall(text))
    text = _STAR.sub("", text)
    if not (mark := _MARK.search(text)):
        return text, starred or None
    before, answer, after = text[: mark.start()].rstrip(), text[mark.end() :], ""
    end = re.match(r"((?:[^()\]]|\([^()]*\))*)[)\]]", answer) if mark["bracket"] else None
    if end and not _MARK.search(answer):
        answer, after = end[1], answer[end.end() :]
    # A line of dots is room for the pupil's answer.
    return before + after, answer.strip() if answer.strip(" ._…\n") else starred


def is_answer(line: str) -> bool:
    text, answer = split_answer(line)
    return answer is not None and not text.strip()


def with_plain_marks(table: Table) -> Table:
    """Without the stars of bold text, and with the short marks Q: and A:, or S: and C:, read."""
    rows = [[_BOLD.sub(r"\1", cell) for cell in row] for row in table]
    for above, row in pairwise(filter(any, rows)):
        if (asks := _ASKS.match(above[0])) and (answers := re.match("[AC] ?:", row[0])):
            above[0], row[0] = above[0][asks.end() :], f"Answer:{row[0][answers.end() :]}"
    _read_numbered_pairs(rows)
    # Where every line is "Capital? - Ankara", the dash stands for a tab.
    if all(len(row) == 1 and _DASH.search(row[0]) for row in filter(any, rows)):
        return [_DASH.split("".join(row), maxsplit=1) for row in rows]
    return rows


def _read_numbered_pairs(rows: Sequence[list[str]]) -> None:
    """C1) is an answer only under S1), since it may also be a note or a cell of a spreadsheet."""
    asked = None
    for row in filter(any, rows):
        if mark := _PAIRED.match(row[0]):
            if not mark["asks"] and mark["number"] == asked:
                row[0] = f"Answer:{row[0][mark.end() :]}"
            asked = mark["number"] if mark["asks"] else None


def split_key(table: Table) -> tuple[Table, Table]:
    """The questions, and the rows of the answer key under them."""
    lines = [_line(row) for row in table]
    asking = [place for place, line in enumerate(lines) if "?" in line] or [len(lines)]
    first = next((place for place, line in enumerate(lines) if line), 0)
    for place in range(first + 1, len(lines)):
        heading = None if "?" in lines[place] else _KEY_HEADING.match(lines[place])
        # The title of the whole test may speak of its key.
        is_heading = heading and (place > asking[0] or not heading["title"])
        if is_heading or (place > asking[-1] and _is_key_of_letters(table[place : place + 2])):
            return table[:place], [row for row in table[place:] if any(row)]
    return table, ()


def apply_key(key: Table, questions: Sequence[ProposedRow]) -> Iterator[tuple[str, Aside]]:
    """Put each answer into the last cell of its question, and give the lines of the key."""
    waiting = defaultdict[int, deque[ProposedRow]](deque)
    is_numbered = any(row.number is not None for row in questions)
    for place, row in enumerate(questions, start=1):
        waiting[(row.number or 0) if is_numbered else place].append(row)
    for place, (line, entries) in enumerate(_key_lines(key)):
        fits = bool(entries) or place == 0 or bare_letters(line) in ("sorucevap", "questionanswer")
        for number, answer in entries:
            if waiting[number]:
                row = waiting[number].popleft()
                known = "" if row.cells[-1] == answer else row.cells[-1]
                row.cells = [*row.cells[:-1], f"{answer}\n{known}".strip()]
            else:
                fits = False
        yield line, Aside.KEY if fits else Aside.UNREAD_KEY


def _line(row: Row) -> str:
    return " ".join(" ".join(row).split())


def _is_key_of_letters(rows: Table) -> bool:
    """Such a key needs no heading."""
    _, entries = next(_key_lines(rows))
    are_letters = all(re.fullmatch("[A-Ea-e]", answer) for _, answer in entries)
    return bool(entries) and entries[0][0] == 1 and are_letters


def _key_lines(key: Table) -> Iterator[tuple[str, list[tuple[int, str]]]]:
    """Each line with its numbers and answers. A row of numbers and the row under it are one."""
    rows = deque(key)
    while rows:
        row = rows.popleft()
        line = _line(row)
        if rows and (entries := _across(row, rows[0])):
            yield f"{line}\n{_line(rows.popleft())}", entries
        else:
            heading = _KEY_HEADING.match(line)
            yield line, _along(row, line[heading.end() :].strip() if heading else line)


def _across(above: Row, below: Row) -> list[tuple[int, str]]:
    if len(filled(above)) == 1:
        above, below = _line(above).split(), _line(below).split()
    pairs = [
        (top.strip(" ."), under.strip()) for top, under in zip_longest(above, below, fillvalue="")
    ]
    pairs = [pair for pair in pairs if pair[0]]
    entries = [(int(top), under) for top, under in pairs if re.fullmatch(r"\d{1,3}", top)]
    # The first cell may say what the row is.
    if len(entries) < 2 or not all(top.isdecimal() for top, _ in pairs[1:]):
        return []
    numbers = [number for number, _ in entries]
    counts_up = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    runs_down = len(entries) == 2 and entries[0][1] == str(numbers[0] + 1)
    return entries if counts_up and not runs_down else []


def _along(row: Row, line: str) -> list[tuple[int, str]]:
    if not _KEY_LETTER.sub("", line):
        return [(int(number), letter) for number, letter in _KEY_LETTER.findall(line)]
    cells = [cell.strip() for cell in filled(row)]
    if len(cells) % 2 == 0 and all(re.fullmatch(r"\d{1,3}[.)]?", cell) for cell in cells[::2]):
        return [(int(n.strip(".)")), a) for n, a in zip(cells[::2], cells[1::2], strict=True)]
    found = [_KEY_LINE.fullmatch(cell) for cell in cells]
    found = found if len(found) > 1 and all(found) else [_KEY_LINE.fullmatch(line)]
    return [entry for each in found if each for entry in _running_on(each)]


def _running_on(entry: re.Match[str]) -> Iterator[tuple[int, str]]:
    """An answer ends at the next number, if that is written as its own was: 1) 4, 2) 12."""
    number, sign, rest = int(entry["number"]), entry["sign"], entry["answer"]
    while sign and number < MOST_ROWS and (end := f" {number + 1}{sign}") in rest:
        answer, rest = rest.split(end, maxsplit=1)
        yield number, answer.rstrip(" ,;")
        number += 1
    yield number, rest
