"""The questions of a show, and their limits."""

import re
import unicodedata
from typing import NamedTuple

from felek.core.refusal import Refusal
from felek.core.text import phrase

MOST_QUESTIONS = 300
TEXT_LIMIT = 400
_BEFORE_A_CHOICE = re.compile(r" (?=[A-Ea-e][.)] )")


class Question(NamedTuple):
    """The answer is empty if the host gave none."""

    text: str
    answer: str = ""


def checked_question(text: str, answer: str) -> Question:
    """The question with each of its texts on one line, or a `Refusal`."""
    question = Question(_one_line(text), _one_line(answer))
    if not question.text:
        raise Refusal(phrase("The question is empty."))
    if (length := max(map(len, question))) > TEXT_LIMIT:
        reason = phrase("A question or an answer has at most {limit} characters, not {length}.")
        raise Refusal(reason.format(limit=TEXT_LIMIT, length=length))
    both = "".join(question)
    # `isprintable` is far quicker, and clears nearly every text.
    if not both.isprintable() and any(unicodedata.category(each) in ("Cc", "Cs") for each in both):
        raise Refusal(phrase("A question or an answer is plain text, with no control characters."))
    return question


def check_question_count(count: int) -> None:
    if count > MOST_QUESTIONS:
        raise Refusal(phrase("A show has at most {limit} questions.").format(limit=MOST_QUESTIONS))


def with_choices_apart(text: str) -> str:
    """Each choice on a line of its own, if the question has some that run from A."""
    asks, *choices = _BEFORE_A_CHOICE.split(text)
    letters = "".join(choice[0] for choice in choices).upper()
    return "\n".join([asks, *choices]) if len(letters) > 1 and "ABCDE".startswith(letters) else text


def _one_line(text: str) -> str:
    """An accent that was stored apart from its letter is no character of its own."""
    return " ".join(unicodedata.normalize("NFC", text).split())
