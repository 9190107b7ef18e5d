"""The class on the picker's page: who has come up, who is to come, and who is absent."""

from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QTableWidget

from felek.gui.wheel.collection import record_of
from felek.storage.files import write_record
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Plain
from tests.gui.classroom.editor.editing import choose_wheel
from tests.gui.classroom.picker.picking import (
    absent,
    choose_class,
    classes,
    come_up,
    edit,
    on_wheel,
    paste_class,
    pick_a_name,
    tap,
    tile_of,
    to_come,
)

NAMES = ["Ada", "<b>Can", "Işıl", "Ece"]


@pytest.fixture
def clock(monkeypatch):
    """Its only item is the time."""
    time = [datetime(2027, 9, 20, 9)]
    monkeypatch.setattr("felek.gui.classroom.picker.clock.now", lambda: time[0])
    return time


@pytest.fixture
def felek(start, clock):
    return paste_class(pick_a_name(start), NAMES)


def test_the_first_time_there_is_nothing_to_spin_and_paste_is_offered(start):
    felek = pick_a_name(start)
    felek.press("C")
    felek.click(felek.form.wheel.viewport())
    assert (felek.dialog, felek.steps, felek.form.spin_button.isVisible()) == (None, 0, False)
    QApplication.clipboard().clear()
    felek.click(felek.form.first_paste_button)
    assert felek.notice
    paste_class(felek, NAMES)
    assert (on_wheel(felek), classes(felek)) == (NAMES, ["7-A Sınıfı"])


def test_it_opens_on_the_last_class_and_offers_only_lists_of_labels(felek, start):
    paste_class(felek, ["Efe", "Nur"], "8-B")
    choose_class(felek, "7-A Sınıfı")
    choose_wheel(edit(felek), "A fair game")
    felek.click(felek.part("duplicate_button"))
    choose_wheel(felek, "Die")
    felek.click(felek.part("play_button"))
    felek = pick_a_name(start)
    assert (felek.dialog, on_wheel(felek), classes(felek)) == (None, NAMES, ["7-A Sınıfı", "8-B"])


def test_an_absent_pupil_is_off_the_wheel_and_keeps_their_turn(felek, start, clock):
    tap(felek, "Işıl")
    assert (absent(felek), on_wheel(felek)) == (["Işıl"], ["Ada", "<b>Can", "Ece"])
    felek.press(*"CCCCC")
    assert sorted(come_up(felek)) == ["<b>Can", "Ada", "Ece"]
    assert felek.form.headline.text() == "Everyone who is here has come up."
    assert absent(start()) == ["Işıl"]
    clock[0] += timedelta(days=1)
    felek = start()
    assert (absent(felek), on_wheel(felek)) == ([], ["Işıl"])
    felek.press("C")
    assert (come_up(felek)[-1], felek.form.ending.isVisible()) == ("Işıl", True)


def test_a_second_tap_or_undo_ends_an_absence_and_a_double_click_is_one_tap(felek):
    felek.double_click(*tile_of(felek, "Ada"))
    assert absent(felek) == ["Ada"]
    tap(felek, "Ada")
    tap(felek, "Ece")
    assert absent(felek) == ["Ece"]
    felek.press("Ctrl+Z")
    assert to_come(felek) == on_wheel(felek) == NAMES


def test_a_tap_that_cuts_a_spin_short_marks_nobody(felek, start):
    felek = start(speed="normal")
    tap(felek, "Ada")
    tap(felek, "Ada")
    felek.click_table()
    felek.press("C")
    felek.click(*tile_of(felek, "Ada"))
    assert (felek.page.animating, absent(felek)) == (False, [])


def test_a_finger_marks_an_absence_and_chooses_a_class(felek, board):
    paste_class(felek, ["Efe", "Nur"], "8-B")
    board.tap(*tile_of(felek, "Nur"))
    felek.qtbot.waitUntil(lambda: absent(felek) == ["Nur"])
    board.tap(box := felek.form.class_box)
    rows = box.view()
    felek.qtbot.waitUntil(rows.isVisible)
    felek.qtbot.wait(QApplication.doubleClickInterval() + 50)
    board.tap(rows.viewport(), rows.visualRect(box.model().index(1, 0)).center())
    felek.qtbot.waitUntil(lambda: on_wheel(felek) == NAMES)


def test_the_absent_are_back_at_midnight_on_a_board_that_is_left_on(felek, clock):
    clock[0] = datetime(2027, 9, 20, 23, 59, 59, 950_000)
    tap(felek, "Ada")
    clock[0] += timedelta(seconds=1)
    felek.qtbot.waitUntil(lambda: on_wheel(felek) == NAMES)


@pytest.mark.parametrize("spins", [2, 4])
@pytest.mark.parametrize("way", ["button", "key", "name"])
def test_whoever_has_just_come_up_gets_their_turn_back(felek, start, spins, way):
    felek.press(*"C" * spins)
    *earlier, last = come_up(felek)
    if way == "button":
        felek.click(felek.form.absent_button)
    elif way == "key":
        felek.press("Y")
    else:
        tap(felek, last)
    felek = start()
    assert (come_up(felek), absent(felek), felek.form.card.segment) == (earlier, [last], None)
    tap(felek, earlier[-1])
    tap(felek, last)
    assert (come_up(felek), last in to_come(felek)) == (earlier, True)


def test_yesterdays_last_pupil_gets_no_second_turn_by_being_absent_today(felek, start, clock):
    felek.press("C")
    [last] = come_up(felek)
    clock[0] += timedelta(days=1)
    tap(felek := start(), last)
    assert (come_up(felek), absent(felek)) == ([last], [last])


def test_b_puts_everyone_back_after_the_last_turn_and_the_absent_stay_off(felek):
    felek.press(*"CCCC")
    tap(felek, first := come_up(felek)[0])
    felek.press("B")
    assert (come_up(felek), absent(felek), len(on_wheel(felek))) == ([], [first], 3)


def test_with_everyone_absent_nothing_spins(felek):
    for name in NAMES:
        tap(felek, name)
    felek.press("C")
    assert (come_up(felek), on_wheel(felek)) == ([], ["–"])


def test_clicking_on_where_spin_was_neither_starts_over_nor_marks_anyone(felek):
    spot = felek.form.spin_button.mapTo(felek.page.widget, felek.form.spin_button.rect().center())
    for _ in range(8):
        felek.click_table()
        felek.click(felek.page.widget, spot)
    assert (len(come_up(felek)), absent(felek)) == (4, [])


def test_absences_are_marked_by_keys_and_are_spoken(felek):
    felek.form.roster.setFocus(Qt.FocusReason.TabFocusReason)
    felek.press("Right", "Space", "Left", "Space")
    assert absent(felek) == ["Ada", "<b>Can"]
    assert felek.form.speaker.sentence == "Ada, still to come, absent. 2 of 4 still to come."
    assert felek.form.roster.item(1).text() == "<b>Can, still to come, absent"


def test_namesakes_differ_on_the_wheel_and_in_the_result(start, tmp_path):
    pupils = tuple(Plain(label="Can") for _ in range(2))
    write_record(file := tmp_path / "a.felek", record_of(WheelRules(pupils, remove=True)))
    felek, results = start(file), set()
    assert on_wheel(felek) == ["Can", "Can (2)"]
    felek.choose("odds_action")
    odds = felek.window.findChild(QTableWidget, "outcomes")
    assert [odds.item(row, 0).text() for row in range(odds.rowCount())] == ["Can", "Can (2)"]
    for _ in pupils:
        felek.press("C")
        results.add(felek.form.card.segment.label)
    assert results == {"Can", "Can (2)"}


def test_a_large_wheel_follows_its_list(start):
    names = [f"Ad{letter}{other}" for letter in "abcdef" for other in "abcde"]
    felek = paste_class(pick_a_name(start), names)
    tap(felek, names[1])
    felek.qtbot.waitUntil(lambda: on_wheel(felek) == [names[0], *names[2:]])


@pytest.mark.parametrize("size", [(1024, 700), (1600, 900), (1920, 1080)])
@pytest.mark.parametrize("count", [32, 40, 100])
def test_the_tiles_fill_the_width_and_a_usual_class_is_all_in_sight(start, size, count):
    felek = paste_class(pick_a_name(start), [f"Ad{number}x" for number in range(count)])
    felek.resize(*size)
    roster = felek.form.roster
    tiles = [roster.visualItemRect(roster.item(row)) for row in range(count)]
    assert roster.viewport().width() - max(tile.right() for tile in tiles) < 10
    all_in_sight = tiles[-1].bottom() <= roster.viewport().height()
    assert all_in_sight != roster.verticalScrollBar().isVisible()
    assert all_in_sight or count == 100 or size[0] == 1024


def test_when_only_the_absent_are_left_the_page_says_that_they_keep_their_turn(felek):
    tap(felek, to_come(felek)[0])
    felek.press(*"C" * len(to_come(felek)))
    assert felek.form.detail.text() == "Those who are absent keep their turn."


def test_a_finished_draw_offers_only_to_put_everyone_back(felek):
    felek.press(*"C" * len(to_come(felek)))
    assert felek.form.again_button.isVisible()
    assert not felek.form.repeat_button.isVisible()
