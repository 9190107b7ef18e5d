"""The questions that a proposal makes."""

import re
from collections.abc import Sequence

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
    for row, *rest in gathered(proposal.rows):
        try:
            if not row.aside:
                parts = [row, *(each for each in rest if not each.aside)]
                questions.append(known.add(*_texts(proposal, parts)))
            entry = passed_over(row.aside) if row.aside else Entry(questions[-1].text)
        except Refusal as refusal:
            entry = Entry(str(refusal), is_used=False, is_lost=True)
        if entry.is_lost and row.aside is not Aside.UNREAD_KEY:
            lost.append(str(row.number or len(questions) + len(lost) + 1))
            name = phrase("Question {number}").format(number=lost[-1])
            entry = entry._replace(text=f"{name}: {entry.text}")
        more = Entry(phrase("Belongs to the question above"), entry.is_used)
        entries += [entry, *(passed_over(each.aside) if each.aside else more for each in rest)]
    return Reading(entries, tuple(questions) or None, _summary(questions, lost, proposal.rows))


def _texts(proposal: Proposal, rows: Sequence[ProposedRow]) -> tuple[str, str]:
    def cells(role: Role) -> list[str]:
        return [cell for row in rows for cell in proposal.cells(row, role) if cell]

    asks = "\n".join(cells(Role.QUESTION)).strip()
    choices = _lettered(proposal.cells(rows[0], Role.CHOICE)) if asks else {}
    answers = [_spelt_out(answer, choices) for answer in cells(Role.ANSWER)]
    text, answer = with_choices_apart("\n".join([asks, *choices.values()])), "\n".join(answers)
    return text.replace(PICTURE, GAP), answer.replace(PICTURE, GAP)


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
    if lost:
        words = phrase("These are left out: {numbers}.")
        sentences.append(words.format(numbers=first_few(lost, 10)))
    if unread := sum(row.aside is Aside.UNREAD_KEY for row in rows):
        sentences.append(phrase("%n row(s) cannot be used.", "", unread))
    if (unanswered := sum(not question.answer for question in questions)) == len(questions):
        sentences.append(phrase("No answers were found."))
    elif unanswered:
        sentences.append(phrase("%n question(s) have no answer.", "", unanswered))
    return " ".join(sentences)
