"""What a show adds to a saved wheel game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from felek.core.fields import at, missing, read_as
from felek.core.game import Move
from felek.core.seat import Seat
from felek.core.text import phrase
from felek.wheel.rules import WheelRules
from felek.wheel.show.game import Judge, ShowAnswer
from felek.wheel.show.questions import Question, check_question_count, checked_question
from felek.wheel.show.setup import ShowOptions, ShowSetup, usual_rounds


@dataclass
class SavedShow:
    rounds: int | None = None
    questions: Sequence[Any] = ()


@dataclass
class SavedQuestion:
    question: str
    answer: str = ""


def write_show(setup: ShowSetup) -> dict[str, Any]:
    questions = [
        {"question": text} | ({"answer": answer} if answer else {})
        for text, answer in setup.questions
    ]
    return {"rounds": setup.rounds, "questions": questions}


def read_show(data: object, seats: tuple[Seat, ...], rules: WheelRules) -> ShowOptions:
    saved = read_as(SavedShow, data)
    check_question_count(len(saved.questions))
    questions = tuple(_question(*each) for each in enumerate(saved.questions, start=1))
    rounds = usual_rounds(len(questions), len(seats)) if saved.rounds is None else int(saved.rounds)
    return ShowOptions(seats, rules, rounds, questions)


def host_moves(shown: bool, right: bool | None, is_last: bool) -> list[Move]:
    """What the host did with a question. Only the last may still wait to be judged."""
    if right is None and not is_last:
        raise missing("right")
    moves: list[Move] = [ShowAnswer()] if shown else []
    return moves if right is None else [*moves, Judge(bool(right))]


def _question(number: int, entry: object) -> Question:
    with at(phrase("question {number}").format(number=number)):
        saved = read_as(SavedQuestion, entry)
        return checked_question(saved.question, saved.answer)
