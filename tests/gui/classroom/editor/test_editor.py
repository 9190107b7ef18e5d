"""The wheel editor, and playing on its wheels."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from felek.storage.files import read_record
from felek.wheel.rules import CLASSIC
from felek.wheel.segments import Lose, Prize
from tests.gui.classroom.editor.editing import (
    cell,
    cells,
    choose_wheel,
    classic_editor,
    click_cell,
    editor,
    paste,
    turn_to,
    type_into,
)


def coin(start):
    felek = classic_editor(start)
    felek.press("Ctrl+N")
    paste(felek, "prize\t100\t\t\t<b>Yazı\nlose\t100")
    return felek


def test_an_edit_changes_the_odds_can_be_undone_and_survives_a_quit(start):
    felek = classic_editor(start)
    type_into(felek, 0, "weight", "3")
    assert felek.table("segments")[0] == [
        "",
        "#087a78",
        "Prize",
        "50",
        "1",
        "3",
        "3/8 = 37.5%",
        "3/8 × 46.43 ≈ +17.41",
    ]
    felek.click(felek.part("down_button"))
    felek.click(felek.part("remove_button"))
    felek.press("Ctrl+Z")
    assert cells(editor(start), "weight") == ["1", "3", "1", "1", "1", "1"]


def test_remove_names_the_segment_that_it_took_until_that_is_undone(start):
    felek = editor(start)
    paste(felek, "Ada\nCan\nEce")
    felek.part("segments").clearSelection()
    felek.click(felek.part("remove_button"))
    assert felek.part("problem").text() == "“Ece” is deleted. Undo brings it back."
    felek.press("Ctrl+Z")
    assert (cells(felek, "label"), felek.part("problem").text()) == (["Ada", "Can", "Ece"], "")


def test_a_value_past_a_limit_is_refused_and_the_wheel_stays(start):
    felek = classic_editor(start)
    type_into(felek, 3, "amount", "100")
    assert felek.part("problem").text() == "segment 4: A cut is from 1 to 99, not 100."
    assert cells(felek, "amount")[3] == "⚠ 25"
    felek.part("draw").setValue(2)
    assert "segment 5: The number of hits is from 0 to 2" in felek.part("problem").text()
    assert (felek.part("wheel").dial.segments, felek.part("draw").value()) == (CLASSIC.segments, 4)


def test_a_saved_wheel_deals_counted_games_with_statistics_of_their_own(start, tmp_path):
    felek = coin(start)
    felek.click(felek.part("save_button"))
    felek.give_file(tmp_path / "coin")
    rules = read_record(tmp_path / "coin.felek").setup.rules
    assert rules.segments == (Prize(100, label="<b>Yazı"), Lose(100))
    felek = start(tmp_path / "coin.felek")
    felek.press("C", "S", "Ctrl+N")
    assert (felek.record.setup.rules, felek.page.model.live.practice) == (rules, None)
    felek.press("Ctrl+H")
    assert felek.part("played").text() == "1"
    felek.part("wheels").setFocus()
    felek.press("Up")
    assert felek.part("played").text() == "0"
    felek.press("Esc", "F1")
    assert felek.part("wheel_text").toPlainText().endswith("• <b>Yazı (100)\n• −100")
    felek.press("Esc", "Ctrl+0")
    felek.click(felek.part("wheel_tile"))
    assert felek.record.setup.rules == CLASSIC


def test_a_wheel_goes_on_to_teams_and_to_the_lab(start):
    felek = coin(start)
    felek.click(felek.part("teams_button"))
    felek.click(felek.part("count_3"))
    felek.click(felek.part("play_button"))
    assert (len(felek.record.setup.seats), len(felek.record.setup.rules.segments)) == (3, 2)
    felek.choose("editor_action")
    felek.click(felek.part("lab_button"))
    assert [share.chance for share in felek.part("segments").shares] == [0.5, 0.5]


def test_looking_at_a_lesson_does_not_cost_the_own_wheel(start):
    felek = coin(start)
    felek.part("wheel_box").setFocus()
    felek.press("End")
    assert felek.part("wheel_box").currentText() == "Die"
    assert len(editor(start).table("segments")) == 2


def test_one_click_opens_the_list_of_kinds(start):
    felek = classic_editor(start)
    table = felek.part("segments")
    click_cell(felek, 1, "kind")
    kinds = table.findChild(QComboBox).view()
    felek.qtbot.waitUntil(kinds.isVisible)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(kinds, key)
    felek.qtbot.waitUntil(lambda: cells(felek, "kind")[1] == "Bankrupt")


def test_a_kind_can_be_typed_though_it_begins_like_another(start):
    felek = classic_editor(start)
    type_into(felek, 0, "kind", "PASS")
    type_into(felek, 1, "kind", "KAYIP")
    assert cells(felek, "kind")[:2] == ["Pass", "Lose"]


def test_changing_a_lesson_keeps_the_own_wheel_and_both_can_be_chosen_for_a_game(start):
    felek = coin(start)
    choose_wheel(felek, "One more spin?")
    for amount in ("25", "26"):
        type_into(felek, 0, "amount", amount)
    felek = start("wheel")
    felek.press("Ctrl+Shift+N")
    wheel_box = felek.part("wheel_box")
    own = [wheel_box.itemText(row) for row in range(1, wheel_box.findText("Classic wheel"))]
    assert own == ["My wheel", "One more spin? (2)"]
    wheel_box.setFocus()
    felek.press(*["Up"] * 2)
    felek.click(felek.part("play_button"))
    assert len(felek.record.setup.rules.segments) == 2


def test_a_kind_can_be_typed_while_its_list_is_open(start):
    felek = classic_editor(start)
    table = felek.part("segments")
    click_cell(felek, 1, "kind")
    QTest.keyClick(table.findChild(QComboBox).view(), "i")
    QTest.keyClicks(table.findChild(QComboBox), "flas\r")
    felek.qtbot.waitUntil(lambda: cells(felek, "kind")[1] == "Bankrupt")


def test_one_press_too_many_on_add_removes_nothing(start):
    felek = classic_editor(start)
    felek.part("add_button").setFocus()
    felek.press(*["Space"] * 95)
    assert len(felek.table("segments")) == 100


def test_a_share_typed_or_a_column_pasted_changes_the_chances(start):
    felek = classic_editor(start)
    type_into(felek, 0, "weight", "1/2")
    assert cells(felek, "chance")[:2] == ["1/2 = 50.0%", "1/10 = 10.0%"]
    QApplication.clipboard().setText("6\n5\n4\n")
    felek.press("Ctrl+V")
    assert cells(felek, "weight") == ["6", "5", "4", "1", "1", "1"]
    assert cells(felek, "chance")[0] == "1/3 ≈ 33.3%"


def test_it_opens_simple_and_shows_the_rest_only_for_a_wheel_that_scores(start):
    felek = editor(start)
    assert felek.table("segments")[0] == ["Red", "Red", "1", "1/2 = 50.0% (3 segments together)"]
    parts = [felek.part(name) for name in ("start", "expectation", "teams_button", "remove_box")]
    assert [part.isVisible() for part in parts] == [False, False, False, True]
    for box in ("remove_box", "scores_box"):
        felek.click(felek.part(box))
    assert [part.isVisible() for part in parts] == [True, True, True, False]
    assert cells(felek, "kind") == ["Prize"] * 6
    felek.press("Ctrl+Z")
    assert (len(felek.table("segments")[0]), felek.part("remove_box").isChecked()) == (4, True)


def test_it_shows_its_working_and_says_when_the_game_is_fair(start):
    felek = editor(start)
    paste(felek, "prize\t30\nlose\t10\t\t3")
    assert cells(felek, "change") == ["1/4 × 30 = +7.50", "3/4 × (−10) = −7.50"]
    assert felek.part("verdict").text().startswith("The game is fair")
    type_into(felek, 0, "amount", "34")
    assert felek.part("expectation").text().endswith(": +1")
    assert "fair" not in felek.part("verdict").text()
    type_into(felek, 1, "weight", "2")
    assert felek.part("expectation").text().endswith(": 14/3 ≈ +4.67")


def test_a_swatch_colours_all_equal_labels_until_it_is_cleared(start):
    felek = editor(start)
    click_cell(felek, 1, "colour")
    felek.click(next(b for b in felek.dialog.findChildren(QPushButton) if b.text() == "Green"))
    assert cells(felek, "colour") == ["Red", "Green", "Red", "Yellow", "Red", "Green"]
    turn_to(felek).press("Space")
    assert felek.dialog.focusWidget().text() == "✓ Green"
    felek.click(felek.part("automatic_button"))
    assert cells(felek, "colour")[1::4] == ["Blue", "Blue"]


def test_the_label_of_an_added_segment_is_typed_at_once(start):
    felek = editor(start)
    felek.press("Ctrl+N")
    felek.click(felek.part("add_button"))
    felek.press(*"ADA", "Return")
    felek.click(felek.part("add_button"))
    assert cells(felek, "label") == ["1", "2", "ada", "3"]


def test_a_copy_has_the_label_that_is_being_typed(start, tmp_path):
    felek = editor(start)
    paste(felek, "Ada\nCan")
    felek.part("segments").setCurrentIndex(cell(felek, 1, "label"))
    felek.part("segments").setFocus()
    felek.press(*"ece", "Ctrl+S")
    felek.give_file(file := tmp_path / "copy.felek")
    assert [each.label for each in read_record(file).setup.rules.segments] == ["Ada", "ece"]


@pytest.mark.parametrize("action", ["editor_action", "show_action", "chooser_action"])
def test_play_stands_in_the_lower_right_corner_of_every_dialog(start, action):
    felek = start("wheel")
    felek.choose(action)
    buttons = [each for each in felek.dialog.findChildren(QPushButton) if each.isVisible()]
    places = {each: felek.point(each, each.rect().bottomRight()) for each in buttons}
    assert max(buttons, key=lambda each: places[each].manhattanLength()) is felek.part(
        "play_button"
    )
