"""The lines of a document, gathered into questions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from felek.classroom.pasting.answers import is_answer, split_answer
from felek.classroom.pasting.headings import role_of
from felek.classroom.pasting.proposal import Aside, ProposedRow, Role
from felek.classroom.pasting.table import PICTURE
from felek.core.names import counting_up, without_bullet

# 1.  1)  1-  (1)  S1)  Soru 1:  1. Soru:  but not the beginning of 1.5 or of 1 - 2.
NUMBER = re.compile(
    r"\s*(?:(?:soru|question) ?(\d{1,3})(?:[.):-]|\s|$)"
    r"|(?:\(|[sq][ .-]?)?(\d{1,3})(?:\. ?soru(?::|$)|-?\)|[.:-](?!\d)| [-–] (?=[^\W\d])))\s*",
    re.IGNORECASE,
)
CHOICE = re.compile(r"\s*(?:\* ?)?\(?[A-Ea-e](?:\)|\.(?=\s|$))")
_SECOND_CHOICE = re.compile(r"\s\*?[Bb]\.\s")


@dataclass
class _Question:
    """`loose` are the unmarked lines since its last choice or answer, or since its first line."""

    number: int | None = None
    lines: list[str] = field(default_factory=list)
    answer: list[str] = field(default_factory=list)
    loose: list[str] = field(default_factory=list)
    has_marks: bool = False
    # What follows the answer is hidden with it, up to the next choice.
    is_answering: bool = False

    def add(self, line: str, is_choice: bool) -> None:
        text, answer = split_answer(line)
        if self.lines and not is_choice and answer is None and PICTURE not in line:
            self.loose.append(line)
            return
        self.settle()
        self.is_answering = self.is_answering and not is_choice
        (self.answer if self.is_answering else self.lines).append(text)
        if answer is not None:
            self.answer.append(answer)
            # A star on a choice, or an answer in brackets, does not end the question.
            self.is_answering = not text.strip() or not (is_choice or line.endswith((")", "]")))
        self.has_marks = self.has_marks or is_choice or answer is not None

    def settle(self) -> None:
        (self.answer if self.is_answering else self.lines).extend(self.loose)
        self.loose = []

    def rows(self) -> Iterator[ProposedRow]:
        """Nothing shows that the loose lines belong to it, so each can be switched off."""
        if not any(self.lines) and self.loose and not self.is_answering:
            self.lines.append(self.loose.pop(0))
        texts = ("\n".join(filter(str.strip, lines)) for lines in (self.lines, self.answer))
        yield ProposedRow([str(self.number or ""), *texts], number=self.number)
        for line in self.loose:
            yield ProposedRow(["", "", line] if self.is_answering else ["", line, ""], goes_on=True)


def rows_of_document(lines: Sequence[str]) -> list[ProposedRow]:
    """Each row has three cells: a number, a question with its choices, and an answer."""
    lines = [_picture_last(_without_bullet_on_choice(line)) for line in lines]
    choices = choices_among(lines)
    numbers, found = numbers_among(lines)
    for place in _steps_among(numbers, lines, choices):
        del numbers[place], found[place]
    if not (starts := _outermost(counting_up(numbers), numbers, found)):
        return list(_unnumbered(lines, choices))
    questions = []
    for start, end in pairwise([*starts, len(lines)]):
        questions.append(question := _Question(numbers[start]))
        margin = " " * (len(lines[start]) - len(lines[start].lstrip()))
        question.add(lines[start][found[start].end() :], is_choice=False)
        for place in filter(lines.__getitem__, range(start + 1, end)):
            question.add(lines[place].removeprefix(margin), place in choices)
    spare = _spare_lines(questions)
    rows = [_aside(line, Aside.ABOVE) for line in lines[: starts[0]] if line]
    rows += (row for question in questions for row in question.rows())
    for row in rows[len(rows) - spare :]:
        row.aside = Aside.BELOW
    return rows


def _without_bullet_on_choice(line: str) -> str:
    """A star is no bullet here, since it marks the right choice."""
    bare = without_bullet(line.strip())
    return bare if CHOICE.match(bare) and not line.lstrip().startswith("*") else line


def _picture_last(line: str) -> str:
    """A picture that floats beside a question is copied in front of its number."""
    words = line.lstrip(f"{PICTURE} ")
    is_marked = NUMBER.match(words) or CHOICE.match(words)
    return f"{words} {PICTURE}" if is_marked and PICTURE in line[: -len(words)] else line


def numbers_among(lines: Sequence[str]) -> tuple[dict[int, int], dict[int, re.Match[str]]]:
    """By their places, the numbers that lines begin with, and how each is written."""
    marks = {place: mark for place, line in enumerate(lines) if (mark := NUMBER.match(line))}
    return {place: int(mark[1] or mark[2]) for place, mark in marks.items()}, marks


def choices_among(lines: Sequence[str]) -> set[int]:
    """Their places. "A. Haşim" is a choice only beside another."""
    places = [place for place, line in enumerate(lines) if line]
    marks = [None, *(CHOICE.match(lines[place]) for place in places), None]
    return {
        place
        for place, before, mark, after in zip(places, marks, marks[1:], marks[2:], strict=False)
        if mark and (")" in mark[0] or before or after or _SECOND_CHOICE.search(lines[place]))
    }


def _steps_among(numbers: dict[int, int], lines: Sequence[str], choices: set[int]) -> list[int]:
    """The places of lines that count from 1 between two questions whose own numbers go on.

    So do the questions between two numbered sections, but then the section asks nothing itself.
    """

    def asks(start: int, end: int) -> bool:
        return any(
            n in choices or "?" in lines[n] or is_answer(lines[n]) for n in range(start, end)
        )

    counting = groupby(enumerate(numbers), key=lambda each: numbers[each[1]] - each[0])
    runs = [[place for _, place in run] for _, run in counting]
    steps = []
    for (*_, question), run, (following, *_) in zip(runs, runs[1:], runs[2:], strict=False):
        is_between = numbers[run[0]] == 1 and numbers[following] == numbers[question] + 1
        if is_between and len(run) > 1 and not asks(run[0], run[-1] + 1):
            steps += run if asks(question, following) else []
    return steps


def _outermost(
    places: Sequence[int], numbers: dict[int, int], marks: dict[int, re.Match[str]]
) -> list[int]:
    """The places of the questions. A list inside one may have its numbers written otherwise."""
    if not places:
        return []
    styles = {place: re.sub(r"\d+", "", mark[0]).rstrip() for place, mark in marks.items()}
    first = next(place for place in marks if numbers[place] == 1 or place == places[0])
    alike = counting_up({n: numbers[n] for n in marks if styles[n] == styles[first]})
    in_order = [numbers[place] for place in places]
    return alike if alike and in_order != sorted(set(in_order)) else list(places)


def _spare_lines(questions: Sequence[_Question]) -> int:
    """By how many unmarked lines the last question is longer than any like it."""
    *earlier, last = questions
    alike = (each for each in earlier if each.has_marks == last.has_marks)
    # A number that stands alone on its line has its question under it.
    most = max(not any(last.lines), *(len(each.loose) for each in alike), 0)
    return max(len(last.loose) - most, 0)


def _unnumbered(lines: Sequence[str], choices: set[int]) -> Iterator[ProposedRow]:
    """Each line is a question, unless it is a choice or an answer, or leads up to them."""
    groups = groupby(range(len(lines)), key=lambda place: bool(lines[place]))
    blocks = [list(places) for has_text, places in groups if has_text]
    if len(lines) > 1 and role_of(lines[blocks[0][0]], [Role.QUESTION]):
        yield _aside(lines[blocks[0].pop(0)], Aside.HEADER)
    questions: list[_Question] = []
    for block in blocks:
        marked = [place for place in block if place in choices or is_answer(lines[place])]
        # Where blank lines divide the questions, all that leads up to the choices is one.
        stem = range(block[0], marked[0]) if marked and len(blocks) > 1 else range(0)
        is_one = sum("?" in lines[place] for place in stem) <= 1
        going_on = {*marked, *(stem[1:] if is_one else ())}
        # So is what follows the answer, unless it asks something itself.
        tail = range(marked[-1] + 1, block[-1] + 1) if marked and len(blocks) > 1 else range(0)
        if tail and is_answer(lines[marked[-1]]) and not any("?" in lines[n] for n in tail):
            going_on.update(tail)
        going_on.update(n + 1 for n in marked if is_answer(lines[n]) and lines[n].endswith(":"))
        for place in block:
            if not (questions and place in going_on):
                questions.append(_Question())
            questions[-1].add(without_bullet(lines[place]), place in choices)
    yield from (row for question in questions for row in question.rows())


def _aside(line: str, why: Aside) -> ProposedRow:
    text, answer = split_answer(line.strip())
    return ProposedRow(["", text, answer or ""], why)
