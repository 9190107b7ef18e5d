"""Opening a show."""

from felek.core.seat import Seat
from felek.gui.wheel.collection import template_of
from felek.storage.files import write_record
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Prize
from felek.wheel.show.questions import Question
from felek.wheel.show.setup import ShowOptions
from tests.gui.classroom.editor.editing import turn_to

# Every spin brings a question, and after the last a guess.
PRIZES = WheelRules((Prize(100, hits=1), Prize(100, hits=1, twin=1)), name="Quiz")
QUESTIONS = tuple(Question(f"<b>Soru</b> {letter}?", f"gizli-{letter}") for letter in "abcd")


def show_file(folder, teams=2, rounds=2, questions=QUESTIONS, rules=PRIZES):
    options = ShowOptions((Seat(),) * teams, rules, rounds, questions)
    write_record(file := folder / "quiz.felek", template_of(options))
    return file


def set_up(felek):
    felek.choose("show_action")
    return turn_to(felek)


def press(felek, name):
    felek.click(felek.part(name))
    if not felek.dialog:
        felek.activate()
