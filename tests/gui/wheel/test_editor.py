"""The wheel editor, and playing on its wheels."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from felek.storage.files import read_record
from felek.wheel.rules import CLASSIC
from felek.wheel.segments import Lose, Prize
from tests.gui.wheel.editing import editor, type_into


def coin(start):
    felek = editor(start)
    QApplication.clipboard().setText("prize\t100\t\t\t<b>Yazı\nlose\t100")
    felek.press("Ctrl+N", "Ctrl+V")
    return felek


def test_an_edit_changes_the_odds_can_be_undone_and_survives_a_quit(start):
    felek = editor(start)
    type_into(felek, 0, 3, "3")
    assert felek.table("segments")[0] == ["Prize", "50", "1", "3", "", "3/8 = 37.5%", "+46.4"]
    felek.click(felek.part("down_button"))
    felek.click(felek.part("remove_button"))
    felek.press("Ctrl+Z")
    assert [row[3] for row in editor(start).table("segments")] == ["1", "3", "1", "1", "1", "1"]


def test_a_value_past_a_limit_is_refused_and_the_wheel_stays(start):
    felek = editor(start)
    type_into(felek, 3, 1, "100")
    assert felek.part("problem").text() == "segment 4: A cut is from 1 to 99, not 100."
    assert felek.table("segments")[3][1] == "⚠ 25"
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
    assert (felek.record.setup.rules, felek.page.games.live.practice) == (rules, None)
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
    assert [share.exact for share in felek.part("segments").shares] == [0.5, 0.5]


def test_looking_at_a_lesson_does_not_cost_the_own_wheel(start):
    felek = coin(start)
    felek.part("wheel_box").setFocus()
    felek.press("Up")
    assert felek.part("wheel_box").currentText() == "Die"
    assert len(editor(start).table("segments")) == 2


def test_one_click_opens_the_list_of_kinds(start):
    felek = editor(start)
    table = felek.part("segments")
    felek.click(table.viewport(), table.visualRect(table.model().index(1, 0)).center())
    kinds = table.findChild(QComboBox).view()
    felek.qtbot.waitUntil(kinds.isVisible)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(kinds, key)
    felek.qtbot.waitUntil(lambda: felek.table("segments")[1][0] == "Bankrupt")


def test_a_kind_can_be_typed_though_it_begins_like_another(start):
    felek = editor(start)
    type_into(felek, 0, 0, "PASS")
    type_into(felek, 1, 0, "KAYIP")
    assert [row[0] for row in felek.table("segments")[:2]] == ["Pass", "Lose"]


def test_changing_a_lesson_keeps_the_own_wheel_and_both_can_be_chosen_for_a_game(start):
    felek = coin(start)
    felek.part("wheel_box").setFocus()
    felek.press(*["Up"] * 3)
    for amount in ("25", "26"):
        type_into(felek, 0, 1, amount)
    felek = start("wheel")
    felek.press("Ctrl+Shift+N")
    wheel_box = felek.part("wheel_box")
    own = [wheel_box.itemText(row) for row in range(7, wheel_box.count() - 1)]
    assert own == ["My wheel", "One more spin? (2)"]
    wheel_box.setFocus()
    felek.press(*["Down"] * 7)
    felek.click(felek.part("play_button"))
    assert len(felek.record.setup.rules.segments) == 2


def test_a_kind_can_be_typed_while_its_list_is_open(start):
    felek = editor(start)
    table = felek.part("segments")
    felek.click(table.viewport(), table.visualRect(table.model().index(1, 0)).center())
    QTest.keyClick(table.findChild(QComboBox).view(), "i")
    QTest.keyClicks(table.findChild(QComboBox), "flas\r")
    felek.qtbot.waitUntil(lambda: felek.table("segments")[1][0] == "Bankrupt")


def test_one_press_too_many_on_add_removes_nothing(start):
    felek = editor(start)
    felek.part("add_button").setFocus()
    felek.press(*["Space"] * 95)
    assert len(felek.table("segments")) == 100


def test_a_share_typed_or_a_column_pasted_changes_the_chances(start):
    felek = editor(start)
    type_into(felek, 0, 3, "1/2")
    assert [row[5] for row in felek.table("segments")[:2]] == ["1/2 = 50.0%", "1/10 = 10.0%"]
    QApplication.clipboard().setText("6\n5\n4\n")
    felek.press("Ctrl+V")
    assert [row[3] for row in felek.table("segments")] == ["6", "5", "4", "1", "1", "1"]
