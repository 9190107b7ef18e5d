"""The rows of a show's setup as questions, and the set that comes with Felek."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from felek.core.fields import at
from felek.core.packaged import RESOURCES
from felek.core.refusal import Refusal, refusals_to
from felek.core.text import alphabetical, language, phrase
from felek.wheel.show.questions import Question, check_question_count, checked_question


class QuestionSet:
    """Takes questions one by one, and refuses any that it has already or has no room for."""

    def __init__(self, first: Iterable[Question] = ()) -> None:
        self._by_text = {alphabetical(question.text): question for question in first}

    def add(self, text: str, answer: str) -> Question:
        question = checked_question(text, answer)
        if (key := alphabetical(question.text)) in self._by_text:
            raise Refusal(phrase("This question is in the list already."))
        check_question_count(len(self._by_text) + 1)
        self._by_text[key] = question
        return question


def sound_questions(
    rows: Mapping[int, Sequence[str]], report: Callable[[str], object]
) -> tuple[Question, ...]:
    """Each numbered row holds a question and its answer. A faulty one is reported and left out."""
    known, found = QuestionSet(), []
    for number, cells in rows.items():
        with refusals_to(report), at(phrase("row {number}").format(number=number)):
            found.append(known.add(*cells))
    return tuple(found)


def sample_questions() -> tuple[Question, ...]:
    _, *lines = (RESOURCES / "questions" / f"{language()}.tsv").read_text("utf-8").splitlines()
    return tuple(Question(*line.split("\t")) for line in lines)
