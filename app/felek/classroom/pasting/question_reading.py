"""The questions that a proposal makes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from felek.classroom.editing.questions import QuestionSet
from felek.classroom.pasting.proposal import (
    Aside,
    Entry,
    Proposal,
    ProposedRow,
    Reading,
    Role,
    gathered,
    passed_over,
)
from felek.classroom.pasting.question_lines import CHOICE
from felek.classroom.pasting.table import PICTURE
from felek.core.refusal import Refusal
from felek.core.text import first_few, phrase
from felek.wheel.show.questions import CHOICE_LETTERS, Question, with_choices_apart

Questions = tuple[Question, ...]
# On the board, where a picture or an equation was.
GAP = "[…]"


def read_questions(proposal: Proposal, beside: Sequence[Question] = ()) -> Reading[Questions]:
    """The new questions. If they join those `beside`, they must differ from those too."""
    known = QuestionSet(beside if proposal.joins else ())
    entries: list[Entry] = []
    questions: list[Question] = []
    lost: list[str] = []
    groups = gathered(proposal.rows)
    for (row, *rest), passage in zip(groups, _passages(proposal, groups), strict=True):
        more = phrase("Belongs to the question above")
        if row.aside:
            entry = passed_over(row.aside)
        elif row.passage_of:
            more = phrase("Added to %n question(s) below", "", row.passage_of)
            entry = Entry(more)
        else:
            try:
                questions.append(known.add(*_texts(proposal, _on([row, *rest]), passage)))
                entry = Entry(questions[-1].text)
            except Refusal as refusal:
                entry = Entry(str(refusal), is_used=False, is_lost=True)
        if entry.is_lost and row.aside is not Aside.UNREAD_KEY:
            lost.append(str(row.number or len(questions) + len(lost) + 1))
            name = phrase("Question {number}").format(number=lost[-1])
            entry = entry._replace(text=f"{name}: {entry.text}")
        entries.append(entry)
        entries += (passed_over(r.aside) if r.aside else Entry(more, entry.is_used) for r in rest)
    return Reading(entries, tuple(questions) or None, _summary(questions, lost, proposal.rows))


def _on(rows: Sequence[ProposedRow]) -> list[ProposedRow]:
    return [row for row in rows if not row.aside]


def _passages(proposal: Proposal, groups: Sequence[Sequence[ProposedRow]]) -> Iterator[list[str]]:
    """For each group of rows, the lines that are put in front of it."""
    by_question, question = defaultdict[int, list[str]](list), 0
    for rows in groups:
        yield by_question[question]
        for later in range(question, question + rows[0].passage_of):
            by_question[later] += (_as_passage(proposal, row) for row in _on(rows))
        question += rows[0].is_question


def _as_passage(proposal: Proposal, row: ProposedRow) -> str:
    """A plain line after an answer stands among the answers, but has no mark that makes it one."""
    cells = (c for n, c in enumerate(row.cells) if row.goes_on or not proposal.holds_answers(n))
    return " ".join(filter(None, cells))


def _texts(
    proposal: Proposal, rows: Sequence[ProposedRow], passage: Sequence[str]
) -> tuple[str, str]:
    def cells(role: Role) -> list[str]:
        return [cell for row in rows for cell in proposal.cells(row, role) if cell]

    asks = "\n".join(cells(Role.QUESTION)).strip()
    choices = _lettered(proposal.cells(rows[0], Role.CHOICE)) if asks else {}
    answers = [_spelt_out(answer, choices) for answer in cells(Role.ANSWER)]
    text, answer = with_choices_apart("\n".join([asks, *choices.values()])), "\n".join(answers)
    return "\n".join([*passage, text]).replace(PICTURE, GAP), answer.replace(PICTURE, GAP)


def _lettered(cells: Sequence[str]) -> dict[str, str]:
    """The choices as they stand on the board, by their letters."""
    if any(cells[len(CHOICE_LETTERS) :]):
        raise Refusal(phrase("A question has at most five choices."))
    are_lettered = all(CHOICE.match(cell) for cell in cells if cell)
    return {
        letter: cell.strip() if are_lettered else f"{letter}) {cell.strip()}"
        for letter, cell in zip(CHOICE_LETTERS, cells, strict=False)
        if cell
    }


def _spelt_out(answer: str, choices: dict[str, str]) -> str:
    """The letter of a choice becomes that choice."""
    letters = re.split(r" ?, ?", answer.strip(" .)").upper())
    if not choices.keys() >= set(letters):
        return answer
    return "\n".join(choices[letter] for letter in letters)


def _summary(
    questions: Sequence[Question], lost: Sequence[str], rows: Sequence[ProposedRow]
) -> str:
    if not questions:
        return phrase("No row gives a question. Check the columns and the rows.")
    sentences = [phrase("%n question(s) will be pasted.", "", len(questions))]
    if unread := sum(row.aside is Aside.UNREAD_KEY for row in rows):
        sentences.append(phrase("%n row(s) cannot be used.", "", unread))
    if (unanswered := sum(not question.answer for question in questions)) == len(questions):
        sentences.append(phrase("No answers were found."))
    elif unanswered:
        sentences.append(phrase("%n question(s) have no answer.", "", unanswered))
    # Last, or its numbers would run into the one with which the next sentence begins.
    if lost:
        words = phrase("These are left out: {numbers}.")
        sentences.append(words.format(numbers=first_few(lost, 10)))
    return " ".join(sentences)
