"""Correcting and accepting a paste."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QPushButton

from felek.storage.database import history_path
from felek.storage.files import read_record
from tests.gui.board import drag_up
from tests.gui.classroom.editor.editing import cells, click_cell, editor, paste, preview, turn_to
from tests.gui.classroom.show.showing import set_up

CLASS = "7-B\nNo\tAdı\tSoyadı\n53\tAda\t<b>Er\n1\tCan\tSu\n7\tEce\tAk"


def stored():
    files = history_path().with_name("wheels").glob("*.felek")
    return {(setup := read_record(file).setup).rules.name: setup for file in files}


def results(felek):
    return [row[0] for row in felek.table("rows")]


def middle_of(rows, row):
    return rows.visualRect(rows.model().index(row, 0)).center()


def test_nothing_is_stored_until_enter_and_esc_drops_it(start):
    felek = preview(editor(start), CLASS)
    assert results(felek) == ["Above the list", "Headings", "Ada <b>Er", "Can Su", "Ece Ak"]
    felek.press("Esc")
    assert stored() == {}
    preview(turn_to(felek), CLASS).press("Return")
    assert (list(stored()), cells(felek, "weight")) == (["7-B"], ["1"] * 3)
    turn_to(felek).press("Ctrl+Z")
    assert stored() == {}


def test_name_columns_and_rows_are_corrected_by_keys_alone(start):
    felek = preview(editor(start), CLASS)
    felek.press("Down", "Down", "Down", "Space")
    assert felek.part("summary").text() == "Switched off. 2 segments will be on the wheel."
    felek.press("Shift+Tab", "End", "Alt+N", "Ctrl+A", *"8c", "Return")
    assert [each.label for each in stored()["8c"].rules.segments] == ["Ada", "Ece"]


def test_a_row_is_switched_by_a_tap_and_not_by_a_drag(start, board, qtbot):
    felek = preview(editor(start), "\n".join(f"Ad{n}" for n in range(60)))
    rows = felek.part("rows")
    board.tap(rows.viewport(), middle_of(rows, 1))
    drag_up(board, rows)
    qtbot.waitUntil(lambda: rows.verticalScrollBar().value() > 20, timeout=1000)
    assert [n for n, text in enumerate(results(felek)) if text == "Switched off"] == [1]


def test_a_row_that_cannot_be_used_stays_off_and_says_why(start):
    felek = preview(editor(start), "Ada\n" + "x" * 61)
    rows = felek.part("rows")
    felek.click(rows.viewport(), middle_of(rows, 1))
    assert felek.part("summary").text().startswith("A label has at most 60 characters.")
    felek.press("Return")
    assert (felek.part("rows").isVisible(), stored()) == (True, {})


def test_rows_join_the_open_list_only_when_asked_and_leave_its_pupils_as_they_are(start):
    felek = editor(start)
    paste(felek, CLASS)
    before = stored()["7-B"].rules.segments
    paste(felek, "Nur\nEfe", joins=True)
    after = stored()["7-B"].rules.segments
    assert (len(stored()), after[:3], [s.label for s in after[3:]]) == (1, before, ["Nur", "Efe"])


def test_one_value_goes_into_the_selected_cell_and_is_otherwise_added(start):
    felek = editor(start)
    felek.press("Ctrl+N")
    paste(felek, "Ada\nCan")
    paste(felek, "Ece")
    click_cell(felek, 0, "label")
    paste(felek, "Kaya, Nur\n")
    assert (cells(felek, "label"), list(stored())) == (["Kaya, Nur", "Can", "Ece"], ["My wheel"])


def test_a_paste_past_the_limits_opens_no_preview(start):
    felek = preview(editor(start), "a\n" * 1001)
    assert "at most 1,000 rows" in felek.part("problem").text()


def test_no_pixel_and_no_spoken_word_gives_an_answer_away_until_it_is_asked_for(start):
    def seen(answer, *keys):
        preview(felek, f"1. a?\n2. b? Cevap: {answer}\nCevaplar\n1. {answer}").press(*keys)
        table = QAccessible.queryAccessibleInterface(felek.part("rows"))
        words = [table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())]
        picture = felek.part("rows").grab().toImage()
        felek.press("Esc")
        turn_to(felek)
        return picture, words

    felek = set_up(start())
    assert seen("Van") == seen("Kahramanmaraş ve çevresi")
    assert seen("Van", "Shift+Tab", "End") == seen("Bolu", "Shift+Tab", "End")
    assert "Answer: Van" in seen("Van", "Tab", "Space")[1]


def test_a_question_keeps_its_lines_in_the_file_in_editing_and_on_the_board(start):
    felek = set_up(start())
    paste(felek, "Ne yazar?\nif x:\n    y()\nCevap: 1\n\nb?\nCevap: 2")
    table = felek.part("table")
    table.setCurrentCell(1, 0)
    felek.click(felek.part("remove_button"))
    table.setCurrentCell(0, 0)
    table.setFocus()
    felek.press("F2", "Ctrl+End", "Shift+Return", "z", "Return")
    text = "Ne yazar?\nif x:\n    y()\nz"
    assert stored()["My questions"].questions == ((text, "1"),)
    felek.click(felek.part("play_button"))
    felek.activate()
    while not felek.form.card.card.text and not felek.page.model.view.over:
        felek.press("C")
    assert felek.form.card.card.text == text


def test_questions_that_are_in_the_open_set_are_left_out_when_they_join_it(start):
    felek = set_up(start())
    paste(felek, "a?\nb?")
    paste(felek, "c?\nb?", joins=True)
    assert [each.text for each in stored()["My questions"].questions] == ["a?", "b?", "c?"]
    felek.part("table").setCurrentCell(2, 1)
    paste(felek, "42")
    assert stored()["My questions"].questions[2] == ("c?", "42")


@pytest.mark.parametrize("language", ["en", "tr"])
def test_it_is_whole_on_a_projector_and_tab_brings_each_column_into_sight(start, language):
    felek = start("wheel", "--lang", language)
    felek.resize(1024, 768)
    felek.choose("editor_action")
    preview(turn_to(felek), ("\t".join(f"Sütun {n}" for n in range(15)) + "\n") * 3)
    dialog, rows = felek.dialog, felek.part("rows")
    felek.press("Shift+Tab")
    assert QApplication.focusWidget() is rows.boxes[-1]
    for widget in (rows.boxes[-1], *dialog.findChildren(QPushButton)):
        assert dialog.rect().contains(widget.mapTo(dialog, QPoint(widget.width(), widget.height())))
    assert dialog.width() <= 1024


def test_a_passage_is_added_to_the_questions_under_it_by_clicks_or_by_keys(start, qtbot):
    felek = preview(set_up(start()), "Test\nAda 6 yaşında.\n1. Yarısı?\n2. İki katı?")
    rows, button = felek.part("rows"), felek.part("passage_button")
    felek.click(rows.viewport(), middle_of(rows, 1))
    felek.click(button)
    assert results(felek)[2:] == ["Ada 6 yaşında.\nYarısı?", "İki katı?"]
    felek.press("Alt+Q")
    qtbot.waitUntil(lambda: not button.isEnabled())
    felek.press("Return")
    assert [each.text for each in stored()["Test"].questions] == [
        *("Ada 6 yaşında.\nYarısı?", "Ada 6 yaşında.\nİki katı?")
    ]


def test_a_copied_cell_is_not_broken_after_the_letter_of_a_choice(start):
    felek = preview(set_up(start()), "Asal?\nA) 4\nB) 7\nCevap: B")
    assert felek.table("rows")[0][1] == "Asal? A)\N{NO-BREAK SPACE}4 B)\N{NO-BREAK SPACE}7"
