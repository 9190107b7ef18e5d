"""A numbered show is the same show in every release."""

from felek.core.seat import Seat
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Prize
from felek.wheel.show.game import Judge
from felek.wheel.show.questions import Question
from felek.wheel.show.setup import ShowOptions


def order_of(number):
    questions = tuple(Question(f"Soru {place}?", "") for place in range(8))
    prizes = WheelRules((Prize(100), Prize(200)))
    game = ShowOptions((Seat(),) * 2, prizes, 4, questions).deal(number).start()
    while not game.over:
        game.apply(game.next_turn())
        game.apply(Judge(right=True))
    return [asked.place for asked in game.view().asked]


def test_a_number_fixes_the_order_of_the_questions():
    assert order_of(1) == [7, 6, 4, 0, 5, 2, 1, 3]
    assert order_of(42) == [2, 7, 6, 3, 1, 0, 5, 4]
