"""A show by finger, on X11 and on Windows, with and without a hand resting on the glass."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from felek.wheel.show.questions import Question
from tests.gui.board import CORNER, drag_up
from tests.gui.classroom.show.showing import show_file
from tests.gui.wheel.turning import on_wheel


def moves(felek):
    return [type(move).__name__ for move in felek.record.moves]


def flick(felek, board):
    board.drag(felek.window, [on_wheel(felek, 25 * step) for step in range(5)])


def test_a_show_is_played_by_taps_and_flicks(begin, board, tmp_path):
    felek = begin(show_file(tmp_path))
    form = felek.form
    board.tap(form.spin_button)
    board.tap(form.answer_button)
    board.tap(form.right_button)
    board.tap(form.wheel)
    board.tap(form.wrong_button)
    flick(felek, board)  # It begins on the banner.
    board.tap(form.right_button)
    flick(felek, board)
    board.tap(form.wrong_button)
    assert form.podium.accessibleName() == "1. Blue team 450, 2. Yellow team 250"
    board.tap(form.again_button)
    assert felek.steps == 0


def test_a_show_is_set_up_by_taps(begin, board, tmp_path):
    felek = begin(show_file(tmp_path), keys=["Ctrl+Shift+N"])
    QGuiApplication.clipboard().setText("Bir?\t1\nİki?\t2\nÜç?\t3")
    board.tap(felek.part("counts").findChildren(type(felek.part("play_button")))[2])
    board.tap(felek.part("paste_button"))
    # The X server ends every touch as a dialog opens.
    board.lift_hand()
    board.tap(felek.part("accept_button"))
    board.tap(felek.part("play_button"))
    options = felek.record.setup.options
    assert (len(options.seats), len(options.questions)) == (3, 3)


@pytest.mark.usefixtures("slow_double_tap")
@pytest.mark.parametrize("name", ["answer_button", "right_button", "wrong_button"])
def test_a_double_tap_is_one_move(begin, board, tmp_path, name):
    felek = begin(show_file(tmp_path))
    for button in (felek.form.spin_button,) * 2 + (getattr(felek.form, name),) * 2:
        board.tap(button)
    assert felek.steps == 2


@pytest.mark.usefixtures("slow_double_tap")
@pytest.mark.parametrize("name", ["right_button", "wrong_button"])
def test_a_double_tap_on_the_last_judgement_keeps_the_podium(begin, board, tmp_path, name):
    felek = begin(show_file(tmp_path, rounds=1), keys="CDC")
    place = felek.point(getattr(felek.form, name))
    board.tap(felek.window, place)
    board.tap(felek.window, place)
    assert felek.form.podium.isVisible()


def test_a_flick_does_not_pass_over_a_question(begin, board, tmp_path):
    felek = begin(show_file(tmp_path), keys="C")
    angle = felek.form.wheel.angle
    flick(felek, board)
    board.tap(felek.form.wheel)
    assert (moves(felek), felek.form.wheel.angle) == (["Ask"], angle)


def test_a_hand_on_the_disabled_answer_button_shows_no_answer(start, board, tmp_path):
    felek = start(show_file(tmp_path))
    board.rest_hand(felek.form.answer_button)
    board.tap(felek.form.spin_button)
    board.lift_hand()
    assert moves(felek) == ["Ask"]


def test_a_tap_undoes_a_wrong_press(begin, board, tmp_path):
    felek = begin(show_file(tmp_path), keys="CY")
    tools = felek.main.form.tools
    [undo] = [each for each in tools.actions() if "undo" in each.objectName()]
    board.tap(tools.widgetForAction(undo))
    board.tap(felek.form.right_button)
    assert felek.form.board.view.scores == (350, 250)


def test_the_missed_questions_scroll_by_dragging(begin, board, tmp_path, qtbot):
    questions = tuple(Question(f"Soru {n} " + "uzun " * 20, "cevap") for n in range(12))
    felek = begin(show_file(tmp_path, rounds=6, questions=questions), keys="CY" * 12)
    drag_up(board, felek.form.missed)
    qtbot.waitUntil(lambda: felek.form.missed.verticalScrollBar().value() > 20, timeout=1000)
    assert not felek.form.missed.textCursor().hasSelection()


def test_the_questions_scroll_by_dragging(start, board, qtbot):
    felek = start("wheel")
    felek.choose("show_action")
    QGuiApplication.clipboard().setText("\n".join(f"Soru {n}?\tc{n}" for n in range(60)))
    board.tap(felek.part("paste_button"))
    board.tap(felek.part("accept_button"))
    drag_up(board, table := felek.part("table"))
    qtbot.waitUntil(lambda: table.verticalScrollBar().value() > 20, timeout=1000)


@pytest.mark.parametrize("name", ["spin_button", "wheel"])
def test_a_double_tap_does_not_cut_the_spin_short(start, board, tmp_path, name):
    felek = start(show_file(tmp_path), speed="slow")
    place = felek.point(getattr(felek.form, name))
    board.tap(felek.window, place)
    board.tap(felek.window, place + QPoint(8, 6))
    assert (felek.steps, felek.page.animating) == (1, True)


def test_a_hand_that_lands_does_not_cut_the_spin_short(start, board, tmp_path):
    felek = start(show_file(tmp_path), speed="slow")
    flick(felek, board)
    board.rest_hand(felek.page.widget, CORNER)
    assert (felek.steps, felek.page.animating) == (1, True)


def test_a_tap_finishes_the_spin_and_makes_no_move(start, board, tmp_path):
    felek = start(show_file(tmp_path), speed="slow")
    felek.press("C")
    board.tap(felek.form.card)
    assert (felek.steps, felek.page.animating) == (1, False)
