"""Marks in the window: a lecturer's for a class, and a student's own."""

import json
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from felek.classroom.marks.kept import kept_marks, marks_path
from felek.cli.main import main
from tests.gui.driver import LEFT, NO_MODIFIER
from tests.players import BODY, MINIMAX, THRIFTY, source, write, zipped


@pytest.fixture
def download(tmp_path):
    files = {
        "Ödev/Çağla_1_assignsubmission_file/p.py": source(MINIMAX),
        "Ödev/Deniz_2_assignsubmission_file/p.py": source(MINIMAX),
        "Ödev/Can_3_assignsubmission_file/p.ipynb": "",
    }
    return zipped(tmp_path / "ödev.zip", files)


def drop(path, widget):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, NO_MODIFIER)
        QApplication.sendEvent(widget, event)
    QApplication.processEvents()


def run(felek):
    felek.click(felek.part("run_button"))
    felek.qtbot.waitUntil(felek.part("run_button").isEnabled, timeout=60_000)


def saved(felek):
    felek.qtbot.waitUntil(lambda: "saved" in felek.part("status").text().lower())


def test_a_dropped_zip_is_marked_as_the_command_would_and_handed_back(start, download, capsys):
    felek = start("wheel")
    drop(download, felek.main.form.centre)
    felek.qtbot.waitUntil(lambda: felek.part("class_name").text() == "ödev.zip: 3 students")
    run(felek)
    main(["check", str(download), "--json"])
    row = json.loads(capsys.readouterr().out)["students"][1]
    figures = [str(row["mark"]), "copy"]
    table = [["Can", "–", ""], ["Çağla", *figures], ["Deniz", *figures]]
    assert felek.table("students") == table
    assert "only: p.ipynb" in felek.part("feedback").toPlainText()
    felek.press("Esc", "Ctrl+Shift+K")
    assert felek.table("students") == table
    felek.part("students").selectRow(1)
    assert felek.part("remark").text() == "The same code was sent by: Deniz."
    felek.click(felek.part("workbook_button"))
    felek.give_file(download.with_name("marks"))
    saved(felek)
    assert load_workbook(download.with_name("marks.xlsx"))["Marks"]["B3"].value == row["mark"]
    (pages := download.with_name("pages")).mkdir()
    felek.click(felek.part("feedback_button"))
    felek.give_file(pages)
    saved(felek)
    assert {page.stem for page in pages.iterdir()} == {"Can", "Çağla", "Deniz"}
    felek.click(felek.part("feedback_zip_button"))
    felek.give_file(download.with_name("back"))
    felek.qtbot.waitUntil(lambda: felek.part("status").text() == "Saved as back.zip")
    with ZipFile(download.with_name("back.zip")) as back:
        assert back.namelist()[0] == "Can_3_assignsubmission_file/Can.html"
    felek.press("Esc", "Ctrl+Shift+T")
    felek.qtbot.waitUntil(lambda: felek.part("class_name").text() == "ödev.zip: 3 students")


def test_a_player_file_that_is_dropped_on_the_window_is_offered_for_a_check(start, tmp_path):
    (file := tmp_path / "ada.py.txt").write_text(source(THRIFTY))
    felek = start("wheel")
    drop(file, felek.main.form.centre)
    assert felek.part("file_name").text().endswith("ada.py.txt")
    assert felek.part("run_button").isEnabled()
    assert felek.part("hint").isVisible()


def marked(start, download):
    felek = start("wheel")
    drop(download, felek.main.form.centre)
    run(felek)
    return felek


def all_that_is_shown(felek):
    shown = [felek.part("status").text(), felek.table("students")]
    for row in range(felek.part("students").rowCount()):
        felek.part("students").selectRow(row)
        shown += [felek.part("remark").text(), felek.part("feedback").toPlainText()]
    return shown


def reopened(start):
    felek = start("wheel")
    felek.choose("marks_action")
    felek.qtbot.waitUntil(lambda: bool(felek.part("status").text()), timeout=20_000)
    return felek


def test_marks_outlive_a_quit_with_their_pages_and_code(start, tmp_path):
    faulty = source("assert view.hands[0][0].damage > 20\nreturn self.hand[0]")
    files = {"ada.py": faulty, "bora.py": faulty, "can.py": "(", "ece.pdf": ""}
    felek = marked(start, download := zipped(tmp_path / "ödev.zip", files))
    shown = all_that_is_shown(felek)
    assert ("AssertionError" in shown[3], "instead of" in shown[3]) == (True, True)
    download.unlink()
    felek = reopened(start)
    assert all_that_is_shown(felek) == shown
    assert felek.part("workbook_button").isEnabled()
    felek.part("students").selectRow(2)
    felek.part("students").setFocus()
    felek.press("Return")
    assert (felek.part("code").isVisible(), felek.part("code").toPlainText()) == (True, "1  (")
    assert felek.dialog.windowTitle() == "Mark a class"


def test_earlier_marks_do_not_pass_for_those_of_a_class_that_is_chosen_next(start, download):
    felek = marked(start, download)
    drop(zipped(download.with_name("b.zip"), {"Nil.py": source()}), felek.dialog)
    felek.qtbot.waitUntil(lambda: felek.part("hint").text().startswith("Nil"))
    assert (felek.part("hint").isVisible(), felek.part("workbook_button").isEnabled()) == (
        True,
        False,
    )
    felek.press("Esc", "Ctrl+Shift+K")
    assert felek.part("status").text().startswith("ödev.zip · 2 of 3 students marked")


@pytest.fixture
def kept_by_an_earlier_felek():
    shutil.copytree(Path(__file__).parents[3] / "fixtures" / "results-1", marks_path().parent)


@pytest.mark.usefixtures("kept_by_an_earlier_felek")
def test_a_new_run_asks_before_it_replaces_the_kept_marks(start, download):
    felek, before = reopened(start), marks_path().read_bytes()
    assert "An earlier Felek estimated" in felek.part("status").text()
    drop(download, felek.dialog)
    felek.click(felek.part("run_button"))
    assert felek.part("question").text().endswith("Replace those of odev3?")
    felek.press("Return")
    assert (felek.part("cancel_button").isEnabled(), marks_path().read_bytes()) == (False, before)
    felek.click(felek.part("run_button"))
    felek.click(felek.part("confirm_button"))
    felek.qtbot.waitUntil(felek.part("run_button").isEnabled, timeout=60_000)
    assert (len(felek.table("students")), kept_marks().source) == (3, "ödev.zip")


@pytest.mark.usefixtures("kept_by_an_earlier_felek")
@pytest.mark.parametrize("first", ["marks_action", "tournament_action"])
def test_one_button_forgets_the_marks_and_the_tournament(start, first):
    felek = start("wheel")
    for action in ("marks_action", "tournament_action", first):
        felek.press("Esc")
        felek.choose(action)
        felek.qtbot.waitUntil(felek.part("workbook_button").isEnabled, timeout=20_000)
    felek.click(felek.part("forget_button"))
    felek.click(felek.part("confirm_button"))
    assert not list(marks_path().parent.glob("*.json"))
    for action in ("marks_action", "tournament_action", first):
        assert felek.part("hint").isVisible()
        assert not any(felek.part(f"{name}_button").isEnabled() for name in ("forget", "workbook"))
        felek.activate()
        felek.press("Esc")
        felek.choose(action)


def test_the_watch_button_is_translated(start, tmp_path):
    felek = start("wheel", "--lang", "tr")
    drop(write(tmp_path, "ada"), felek.main.form.centre)
    run(felek)
    assert "İzle" in felek.part("feedback").toPlainText()


def test_watch_replays_a_costly_choice_and_the_check_comes_back(start, tmp_path):
    felek = start("wheel")
    drop(write(tmp_path, "ada"), felek.main.form.centre)
    run(felek)
    page = felek.part("feedback").toPlainText()
    assert ("felek duel" in page, "Watch" in page) == (False, True)
    felek.part("feedback").setFocus()
    felek.press("Tab", "Return")
    last = felek.page.model.replay.record.moves[-1]
    assert (felek.dialog, f"{last.card} " in felek.notice.split("instead of")[0]) == (None, True)
    felek.activate()
    felek.press("Esc")
    felek.qtbot.waitUntil(lambda: felek.dialog is not None)
    assert felek.part("feedback").toPlainText() == page


def test_a_game_from_the_marking_has_no_number_in_its_title(start, tmp_path):
    felek = start("duel", "--watch", "--number", "1")
    assert felek.window.windowTitle().startswith("Two computers, game 1")
    drop(write(tmp_path, "ada"), felek.main.form.centre)
    run(felek)
    felek.part("feedback").setFocus()
    felek.press("Tab", "Return")
    assert felek.window.windowTitle() == "Two computers (replay) — Felek"


@pytest.mark.parametrize("hand_rests", [False, True])
def test_a_finger_presses_watch(start, board, tmp_path, hand_rests):
    felek = start("wheel")
    drop(write(tmp_path, "ada"), felek.main.form.centre)
    run(felek)
    page = felek.part("feedback")
    page.find("Watch")
    page.verticalScrollBar().setValue(page.verticalScrollBar().value() + 40)
    if hand_rests:
        board.rest_hand(felek.part("status"))
    board.tap(page.viewport(), page.cursorRect().center())
    felek.qtbot.waitUntil(lambda: felek.dialog is None)
    assert felek.page.model.replay


def test_the_feedback_never_scrolls_sideways(start, tmp_path):
    felek = start("wheel")
    drop(write(tmp_path, "ada"), felek.main.form.centre)
    run(felek)
    page = felek.part("feedback")
    assert "Marks lost" in page.toPlainText()
    for width in range(800, 830):
        page.setFixedWidth(width)
        QApplication.processEvents()
        assert page.horizontalScrollBar().maximum() == 0


def test_marks_that_cannot_be_kept_are_still_shown(start, download):
    marks_path().mkdir(parents=True)
    felek = marked(start, download)
    assert "will be lost when Felek quits" in felek.part("status").text()
    assert len(felek.table("students")) == 3


def test_kept_marks_that_are_damaged_are_explained(start):
    marks_path().parent.mkdir(parents=True)
    marks_path().write_text('{"version": 1}')
    assert "damaged" in reopened(start).part("status").text()


def test_a_damaged_zip_is_refused_with_the_reason(start, download):
    download.write_text("?")
    felek = start("wheel")
    felek.choose("marks_action")
    drop(download, felek.dialog)
    felek.qtbot.waitUntil(lambda: "damaged" in felek.part("status").text())
    assert not felek.part("run_button").isEnabled()


def test_a_student_sees_the_mark_of_the_command_after_mending_a_fault(start, tmp_path, capsys):
    felek = start("wheel")
    felek.press("Ctrl+K")
    felek.click(felek.part("file_button"))
    felek.give_file(file := write(tmp_path, "ada", "return 1 / 0"))
    run(felek)
    assert f"Line {BODY}: It raised ZeroDivisionError" in felek.part("feedback").toPlainText()
    write(tmp_path, "ada", THRIFTY)
    run(felek)
    main(["check", str(file), "--games=2", "--json"])
    data = json.loads(capsys.readouterr().out)
    assert f"Mark: {data['mark']} of 100" in felek.part("feedback").toPlainText()


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("action", ["check_action", "marks_action", "tournament_action"])
def test_no_two_controls_share_a_letter(start, action, language):
    felek = start("wheel", "--lang", language)
    felek.choose(action)
    controls = [*felek.dialog.findChildren(QAbstractButton), *felek.dialog.findChildren(QLabel)]
    letters = re.findall("&(.)", " ".join(each.text() for each in controls).lower())
    assert len(set(letters)) == len(letters) > 2


def test_a_guess_about_whose_files_are_whose_is_shown_before_marking(start, tmp_path):
    files = dict.fromkeys(["Salı/ada.py", "Salı/can.py", "Ece/p.py"], source())
    felek = start("wheel")
    drop(zipped(tmp_path / "ödev.zip", files), felek.main.form.centre)
    doubt = "• ada.py, can.py: taken as the work of one student, Salı."
    felek.qtbot.waitUntil(lambda: doubt in felek.part("hint").text())
