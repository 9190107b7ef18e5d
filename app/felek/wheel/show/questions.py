"""The questions of a show, and their limits."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from felek.core.refusal import Refusal
from felek.core.text import phrase

MOST_QUESTIONS = 300
TEXT_LIMIT = 400
CHOICE_LETTERS = "ABCDE"
# A sum in brackets is matched too, so that the end of (x + a) is not taken for a choice.
# Only a mark like A) needs no space after it.
_CHOICE = re.compile(
    r"(?<!\S)(?P<mark>\(?(?P<letter>[A-Ea-e])[.)])(?:\s|(?<=[A-E]\))(?<!\(..))|\([^()\n]*\)"
)


class Question(NamedTuple):
    """The answer is empty if the host gave none."""

    text: str
    answer: str = ""


# A change to one question of a set has all of them read again.
@lru_cache(maxsize=2 * MOST_QUESTIONS)
def checked_question(text: str, answer: str) -> Question:
    """The question with its lines and their indentation, or a `Refusal`."""
    question = Question(_tidied(text), _tidied(answer))
    if not question.text:
        raise Refusal(phrase("The question is empty."))
    if (length := max(map(len, question))) > TEXT_LIMIT:
        reason = phrase("A question or an answer has at most {limit} characters, not {length}.")
        raise Refusal(reason.format(limit=TEXT_LIMIT, length=length))
    both = "".join(question).replace("\n", "")
    # `isprintable` is far quicker, and clears nearly every text.
    if not both.isprintable() and any(unicodedata.category(each) in ("Cc", "Cs") for each in both):
        raise Refusal(phrase("A question or an answer is plain text, with no control characters."))
    return question


def check_question_count(count: int) -> None:
    if count > MOST_QUESTIONS:
        raise Refusal(phrase("A show has at most {limit} questions.").format(limit=MOST_QUESTIONS))


@lru_cache(maxsize=2 * MOST_QUESTIONS)
def with_choices_apart(text: str, gap: str = " ") -> str:
    """Each choice on a line of its own, if the question has some that run from A.

    `gap` is put between a choice's letter and its words.
    """
    marks = [mark for mark in _CHOICE.finditer(text) if mark["letter"]]
    first = max("".join(mark["letter"] for mark in marks).upper().rfind("A"), 0)
    letters = [mark["letter"].upper() for mark in marks[first:]]
    # Choices that stood in two columns come as A) C) B) D). With full stops they may be initials.
    if all(mark["mark"].endswith(")") for mark in marks[first:]):
        letters.sort()
    if len(letters) < 2 or not CHOICE_LETTERS.startswith("".join(letters)):
        return text
    ends = [*(mark.start() for mark in marks[first + 1 :]), len(text)]
    choices = {
        mark["letter"].upper(): mark["mark"] + gap + text[mark.end() : end].strip()
        for mark, end in zip(marks[first:], ends, strict=True)
    }
    asks = text[: marks[first].start()].rstrip()
    return "\n".join(filter(None, [asks, *(choices[letter] for letter in letters)]))


def _tidied(text: str) -> str:
    """An accent that was stored apart from its letter is no character of its own."""
    lines = unicodedata.normalize("NFC", text).expandtabs(4).splitlines()
    indented = (" " * (len(line) - len(line.lstrip())) + " ".join(line.split()) for line in lines)
    return "\n".join(line for line in indented if line.strip()).lstrip()
