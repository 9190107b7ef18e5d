"""A show on the board."""

import json
import re

import pytest
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QAbstractButton, QMenu

from felek.cli.main import main
from felek.wheel.rules import CLASSIC
from felek.wheel.setup import WheelOptions
from felek.wheel.show.questions import Question
from tests.gui.classroom.show.showing import QUESTIONS, press, show_file


def history(capsys):
    main(["history", "--json"])
    return json.loads(capsys.readouterr().out)


def scores(felek):
    return felek.form.board.view.scores


def test_a_show_by_clicks_ends_on_a_podium_and_the_missed_questions(start, tmp_path):
    felek = start(show_file(tmp_path))
    form, missed = felek.form, []
    for turn, button in enumerate([form.right_button, form.wrong_button] * 2):
        assert form.round_label.text() == f"Round {turn // 2 + 1} of 2"
        assert form.headline.text() == f"{['Blue', 'Yellow'][turn % 2]} team's turn"
        felek.click(form.spin_button)
        assert form.card.card.caption == "For 100 points"
        if button is form.wrong_button:
            missed += [each for each in QUESTIONS if each.text == form.card.card.text]
        felek.click(button)
    assert form.podium.accessibleName() == "1. Blue team 450, 2. Yellow team 250"
    assert form.ending_headline.text() == "Blue team wins"
    assert form.missed.toPlainText() == "\n".join(f"{text}\n→ {answer}" for text, answer in missed)
    assert all(text in form.missed.accessibleName() for question in missed for text in question)
    before = felek.record.setup
    felek.click(form.again_button)
    assert (felek.record.setup.options, felek.steps) == (before.options, 0)
    assert felek.record.setup.number != before.number


@pytest.mark.parametrize("key", ["G", "D", "Y"])
def test_the_answer_is_nowhere_until_it_is_due(start, tmp_path, key):
    felek = start(show_file(tmp_path))
    felek.press("F12", "Ctrl+D", "C", "Return", "Space", "Ctrl+H", "Esc")
    assert "gizli" not in felek.all_text() + felek.form.speaker.sentence
    assert felek.form.card.card.text in felek.form.speaker.sentence
    felek.press(key)
    answer = dict(QUESTIONS)[felek.form.card.card.text]
    assert answer in felek.all_text()
    assert answer in felek.form.speaker.sentence
    felek.press("Ctrl+Z")
    assert "gizli" not in felek.all_text() + felek.form.speaker.sentence


@pytest.mark.parametrize("key", "GDY")
def test_a_letter_in_an_open_menu_is_no_move(start, tmp_path, key):
    felek = start(show_file(tmp_path))
    felek.press("C", "Alt+H", key)
    assert len(felek.record.moves) == 1


def test_no_pixel_depends_on_a_hidden_answer(start, tmp_path, lucky):
    # A long question: Qt does not smooth very large letters the same way each time.
    question, pictures = "Kaç eder? " * 19 + "Neden?", []
    for answer in ("1", "uzun " * 80):
        felek = start(show_file(tmp_path, questions=(Question(question, answer.strip()),)))
        felek.press("C")
        felek.resize(1024, 768)
        QPixmapCache.clear()
        pictures.append(felek.page.widget.grab().toImage())
    assert pictures[0] == pictures[1]


def test_the_question_waits_for_the_wheel_and_the_result_is_announced(start, tmp_path):
    felek = start(show_file(tmp_path), speed="slow")
    felek.press("C")
    assert "Soru" not in felek.all_text()
    felek.press("D")
    assert (felek.steps, "Soru" in felek.all_text()) == (1, True)
    felek.press("D")
    assert felek.form.banner.accessibleName() == "Right! Blue team won 100 points."


@pytest.mark.parametrize("teams", [1, 2])
def test_a_wrong_press_is_undone_in_one_step_at_no_cost(start, tmp_path, capsys, teams):
    felek = start(show_file(tmp_path, teams, rounds=2 // teams))
    felek.press("C", "Y", "C", "G", "Y", "Ctrl+Z")
    assert felek.form.card.card.answer
    assert [game["result"] for game in history(capsys)] == ["unfinished"]
    felek.press("D")
    [game] = history(capsys)
    assert (scores(felek)[-1], game["over"], game["counts_as"]) == (350, True, None)
    assert not felek.form.practice.isVisible()
    felek.press("Ctrl+H")
    assert felek.part("played").text() == "0"
    assert "Blue team" not in felek.main.context.known_names()


def test_after_the_last_question_a_prize_takes_its_guess(start, tmp_path):
    felek = start(show_file(tmp_path, questions=QUESTIONS[:1]))
    felek.press("C", "D", "C", "D")
    assert (felek.steps, felek.form.card.isVisible()) == (3, False)
    felek.click(felek.form.random_button)
    felek.click(felek.form.confirm_button)
    assert sorted(felek.form.drawn.numbers) == list(felek.record.moves[2].drawn)
    assert felek.form.headline.text() == "Blue team's turn"


def test_a_show_goes_on_after_a_quit_and_after_another_class(start, tmp_path):
    felek = start(show_file(tmp_path, teams=3))
    felek.press("C", "D", "C")
    record, card = felek.record, felek.form.card.card
    felek = start()
    assert (felek.record, felek.form.card.card) == (record, card)
    start(show_file(tmp_path, teams=2)).press("C", "Y")
    felek = start()
    felek.choose("show_action")
    box = felek.part("unfinished_box")
    assert box.count() == 2
    assert re.match(r"Quiz · \w{3} \d+ \w{3}, \d\d:\d\d · Blue team 350", box.itemText(1))
    box.setCurrentIndex(1)
    press(felek, "continue_button")
    assert felek.record == record


def test_a_show_is_not_what_the_wheel_or_playing_together_deals(start, tmp_path):
    felek = start(show_file(tmp_path))
    felek.press("C", "Ctrl+1")
    assert felek.page.model.options == WheelOptions()
    felek.press("Ctrl+0", "Ctrl+Shift+N")
    assert felek.part("wheel_box").currentText() == "Classic wheel"
    felek.press("Esc")
    press(felek, "together_button")
    press(felek, "play_button")
    assert (felek.page.mode, felek.record.setup.rules) == ("wheel", CLASSIC)


def test_the_rules_and_the_menus_know_a_show(start, tmp_path):
    felek = start(show_file(tmp_path))
    for menu in felek.window.findChildren(QMenu):
        assert len([each for each in menu.actions() if not each.isSeparator()]) <= 10
    assert not felek.main.form.odds_action.isEnabled()
    felek.press("F1")
    assert "class show" in felek.part("on_table").text()
    assert "answering the next question" in felek.part("wheel_text").toPlainText()
    felek.press("Esc", "Ctrl+Shift+N")
    assert felek.dialog.windowTitle() == "Class show"


@pytest.mark.parametrize("size", [(1024, 768), (1600, 900)])
@pytest.mark.parametrize("text", ["Şğ " * 133 + "?", "W" * 400])
def test_the_longest_question_and_answer_stay_inside_their_card(start, tmp_path, size, text):
    felek = start(show_file(tmp_path, teams=6, questions=(Question(text, text),)))
    felek.resize(*size)
    felek.press("C", "G")
    picture = felek.form.card.grab().toImage()
    band = range(picture.width() // 4, picture.width() * 3 // 4)
    # Words that ran over would be cut by the card's lower edge.
    assert len({picture.pixel(x, picture.height() - 2) for x in band}) == 1
    assert felek.form.card.height() > size[1] * 0.45


@pytest.mark.parametrize(
    "lines",
    [
        ["Hangisi asal?", "A)\xa04", "B)\xa07", "C)\xa09"],
        ["A. Haşim mi, C. Süreya mı, B. Rahmi mi?"],
    ],
)
def test_each_choice_has_a_line_of_its_own(start, tmp_path, lines):
    felek = start(str(show_file(tmp_path, questions=(Question(" ".join(lines)),))))
    felek.press("C")
    assert felek.form.card.card.text.splitlines() == lines


def test_no_key_badge_stands_beside_a_question_like_the_letter_of_a_choice(start, tmp_path):
    felek = start(show_file(tmp_path))
    felek.press("C")
    buttons = felek.form.root.findChildren(QAbstractButton)
    assert {felek.form.right_button, felek.form.tiles[10]} < set(buttons)
    assert not any(button.property("keyCap") for button in buttons)


def test_questions_that_never_came_up_are_listed_at_the_end_without_answers(start, tmp_path):
    felek = start(show_file(tmp_path, rounds=1))
    felek.press("C", "D", "C")
    assert felek.page.model.view.unasked == ()
    felek.press("D")
    asked = [each.text for each in felek.page.model.view.asked]
    left = [each.text for each in QUESTIONS if each.text not in asked]
    assert felek.form.missed.toPlainText().splitlines() == ["2 questions did not come up", *left]
    felek.press("Ctrl+Z")
    assert not any(text in felek.all_text() for text in left)
