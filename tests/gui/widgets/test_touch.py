"""Everything by finger, on X11 and on Windows, with and without a hand resting on the glass."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QComboBox, QDialogButtonBox, QMenu

from tests.games import rounds_of
from tests.gui.board import CORNER, drag_up
from tests.gui.wheel.turning import PASSING, on_wheel


def tap_action(board, menu, action):
    board.tap(menu, menu.actionGeometry(action).center())


def open_menu(felek, board, *names):
    menu = felek.window.menuBar()
    for name in names:
        parent, menu = menu, felek.window.findChild(QMenu, name)
        tap_action(board, parent, menu.menuAction())
        felek.qtbot.waitUntil(menu.isVisible, timeout=1000)
    return menu


def tap_row(board, view, row):
    index = view.model().index(row, 0, view.rootIndex())
    board.tap(view.viewport(), view.visualRect(index).topLeft() + QPoint(12, 8))


def test_a_tap_opens_a_menu_and_the_next_chooses_from_it(begin, board):
    felek = begin("wheel")
    menu = open_menu(felek, board, "settings_menu", "speed_menu")
    [slow] = [action for action in menu.actions() if "slow" in action.objectName()]
    tap_action(board, menu, slow)
    assert (felek.main.settings.speed.value, QApplication.activePopupWidget()) == ("slow", None)


def test_a_tap_beside_a_menu_closes_it(begin, board):
    felek = begin("wheel")
    menu = open_menu(felek, board, "view_menu")
    board.tap(felek.page.widget, felek.page.widget.rect().bottomRight() - CORNER)
    assert not menu.isVisible()


def test_a_tap_opens_a_drop_down_and_the_next_chooses_from_it(begin, board):
    felek = begin("duel", keys=["Ctrl+L"])
    box = next(each for each in felek.dialog.findChildren(QComboBox) if each.isVisible())
    for row in (2, 0, 1):
        board.tap(box)
        tap_row(board, box.view(), row)
        assert (box.currentIndex(), box.view().isVisible()) == (row, False)


def test_a_long_drop_down_scrolls_by_dragging_and_stays_open(begin, board, qtbot):
    felek = begin("duel", keys=["Ctrl+L"])
    box = next(each for each in felek.dialog.findChildren(QComboBox) if each.isVisible())
    box.addItems([str(number) for number in range(60)])
    chosen = box.currentIndex()
    board.tap(box)
    drag_up(board, box.view())
    qtbot.waitUntil(lambda: box.view().verticalScrollBar().value() > 20, timeout=1000)
    assert (box.currentIndex(), box.view().isVisible()) == (chosen, True)


def test_a_tap_selects_in_a_list_and_a_drag_scrolls_it(begin, board, qtbot):
    felek = begin("wheel", keys=[*["S", "Ctrl+N"] * 30, "Ctrl+H"])
    tabs, games = felek.part("tabs").tabBar(), felek.part("games")
    board.tap(tabs, tabs.tabRect(2).center())
    tap_row(board, games, 3)
    assert games.currentIndex().row() == 3
    drag_up(board, games)
    qtbot.waitUntil(lambda: games.verticalScrollBar().value() > 20, timeout=1000)
    assert felek.dialog is not None


@pytest.mark.usefixtures("slow_double_tap")
def test_a_double_tap_enters_a_folder_and_a_single_one_does_not(begin, board, qtbot, tmp_path):
    (folder := tmp_path / "okul/5-A").mkdir(parents=True)
    (folder / "eski.felek").touch()
    felek = begin("wheel", keys=["Ctrl+O"])
    dialog, files = felek.dialog, felek.part("listView")
    dialog.setDirectory(str(folder.parent))
    qtbot.waitUntil(lambda: files.model().rowCount(files.rootIndex()) == 1)
    tap_row(board, files, 0)
    assert dialog.directory().dirName() == "okul"
    tap_row(board, files, 0)
    assert (dialog.directory().dirName(), dialog.isVisible()) == ("5-A", True)
    board.tap(dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Cancel))
    assert felek.dialog is None


def test_a_card_is_tapped_or_dragged_and_a_tool_is_tapped(begin, board):
    felek = begin("duel", "--number", 42)
    form, tools = felek.form, felek.main.form.tools
    board.tap(form.near_hand, felek.card_point(0))
    card = felek.point(form.near_hand, felek.card_point(2))
    board.drag(felek.window, [card, card - QPoint(0, 60), felek.point(form.near_spot)])
    assert [own for own, _ in rounds_of(felek.record)] == ["Bulbasaur", "Jigglypuff"]
    board.tap(tools.widgetForAction(tools.actions()[0]))
    assert felek.page is None


@pytest.mark.usefixtures("slow_double_tap")
def test_a_double_tap_on_the_wheel_is_one_spin(begin, board):
    felek = begin(*PASSING)
    board.tap(felek.form.wheel)
    board.tap(felek.form.wheel)
    assert felek.steps == 1


def test_a_finger_flicks_the_wheel(begin, board):
    felek = begin(*PASSING)
    board.drag(felek.window, [on_wheel(felek, 25 * step) for step in range(5)])
    assert felek.steps == 1


def test_a_hand_that_rests_on_a_card_does_not_play_it(start, board):
    felek = start("duel", "--number", 42)
    board.rest_hand(felek.form.near_hand, felek.card_point(2))
    board.tap(felek.form.near_hand, felek.card_point(0))
    board.lift_hand()
    assert [own for own, _ in rounds_of(felek.record)] == ["Bulbasaur"]


def test_lifting_a_hand_leaves_a_menu_open(start, board):
    felek = start("wheel")
    board.rest_hand(felek.page.widget, felek.page.widget.rect().bottomRight() - CORNER)
    menu = open_menu(felek, board, "view_menu")
    board.lift_hand()
    assert menu.isVisible()


def test_lifting_a_finger_that_has_rested_is_no_tap(start, board, monkeypatch, qtbot):
    felek = start("duel", "--number", 42)
    with monkeypatch.context() as patch:
        patch.setattr("felek.gui.widgets.touch.REST_MS", 20)
        board.rest_hand(felek.form.near_hand, felek.card_point(2))
        qtbot.wait(40)
        board.lift_hand()
    assert felek.steps == 0
    board.tap(felek.form.near_hand, felek.card_point(0))
    assert felek.steps == 1


def test_the_mouse_works_while_a_hand_rests(start, board):
    felek = start("duel", "--number", 42)
    board.rest_hand(felek.page.widget, CORNER)
    board.tap(felek.form.near_hand, felek.card_point(0))
    felek.click_card(2)
    assert felek.steps == 2


def test_a_hand_s_touch_is_ended_when_a_dialog_blocks_its_window(start, board, monkeypatch):
    # Only a real X server can end it.
    monkeypatch.setattr("felek.gui.widgets.touch._end_touches_on", (ended := []).append)
    felek = start("wheel")
    board.tap(felek.page.widget, CORNER)
    felek.press("F1", "Esc")
    assert ended == []
    board.rest_hand(felek.page.widget, CORNER)
    felek.press("F1")
    assert felek.window.windowHandle() in ended
