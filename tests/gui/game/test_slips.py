"""A slip costs nothing, and one press is one move."""

import json

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.games import PASS, number_opening_with
from tests.gui.driver import LEFT, NO_MODIFIER
from tests.storage.keeping import newest

TO_500 = ("C", "1", "5", "6", "9", "Return")


def results(felek):
    return [(game.score, game.outcome) for game in reversed(newest(felek.main.context.history))]


def open_file(felek, folder):
    file = folder / "game.felek"
    file.write_text(json.dumps({"format": 1, "game": "wheel", "spins": [{"segment": "cut"}]}))
    felek.press("Ctrl+O")
    felek.give_file(file)


def new_game_in_a_replay(felek, _):
    felek.press("Ctrl+H")
    felek.part("tabs").setCurrentIndex(2)
    felek.click(felek.part("replay_button"))
    felek.activate()
    assert felek.page.model.replay
    felek.press("Ctrl+N")


SLIPS = [
    lambda felek, _: felek.press("Ctrl+N"),
    lambda felek, _: felek.press("Ctrl+N", "Ctrl+R", "Ctrl+N", "Ctrl+D"),
    lambda felek, _: felek.press("Ctrl+G", "7", "Return"),
    open_file,
    new_game_in_a_replay,
]


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize("way_back", ["key", "button", "restart"])
def test_a_replaced_game_waits_and_still_counts(start, lucky, tmp_path, slip, way_back):
    felek = start("wheel")
    felek.press(*TO_500)
    slip(felek, tmp_path)
    assert felek.form.scoreboard.score != 500
    if way_back == "key":
        felek.press("Ctrl+Z")
    elif way_back == "button":
        felek.click(felek.form.return_button)
    else:
        felek = start()
    assert not felek.form.return_button.isVisible()
    felek.press("S")
    assert (results(felek), felek.form.ending_detail.text()) == (
        [(500, "stopped")],
        "A new record!",
    )


@pytest.mark.parametrize("key", ["Ctrl+D", "Ctrl+Z"])
def test_a_wheel_game_that_is_helped_keeps_its_score(start, lucky, key):
    felek = start("wheel")
    felek.press(*TO_500, key, "C")
    assert results(felek)[0] == (500, "stopped")


def continue_row(felek, row):
    felek.press("Ctrl+H")
    felek.part("tabs").setCurrentWidget(felek.part("games_tab"))
    felek.part("games").selectRow(row)
    felek.click(felek.part("continue_button"))


@pytest.mark.parametrize("slip", SLIPS)
def test_a_game_that_was_left_is_continued_from_the_history_and_counts(
    start, lucky, tmp_path, slip
):
    felek = start("wheel")
    felek.press(*TO_500)
    slip(felek, tmp_path)
    felek.press("C")
    assert (results(felek)[0], felek.form.return_button.isVisible()) == ((500, None), False)
    continue_row(start("duel"), 1)
    felek = start()
    felek.press("S")
    assert results(felek)[-1] == (500, "stopped")


def test_a_card_in_another_duel_leaves_two_friends_their_match(start):
    felek = start("duel", "--players", "Ada,Deniz", "--rules", "tactical", "--best-of", 3)
    felek.press(*"1" * 10, "Return", "1")
    record = felek.record
    felek.press("Ctrl+0")
    felek.click(felek.part("duel_tile"))
    felek.press(*"11111")
    felek = start()
    assert felek.steps == 0
    felek.press("Ctrl+0")
    felek.click(felek.part("continue_button"))
    assert (felek.record, felek.page.model.live.at_stake) == (record, True)


def test_undo_at_the_start_of_a_game_goes_back_to_the_one_that_it_replaced(start):
    felek = start("duel")
    felek.press("1", "1", "Ctrl+N", "1", "Ctrl+Z", "Ctrl+Z")
    assert (felek.steps, felek.page.model.live.at_stake) == (2, True)


def test_the_history_does_not_take_a_game_from_another_window(start):
    start("duel").press("1")
    continue_row(felek := start("duel", beside=True), 0)
    assert (felek.part("status").text(), felek.steps) == ("That game is open in another window.", 0)


def test_clearing_says_what_it_takes_and_leaves_the_games_on_the_tables(start, lucky):
    start("wheel").press("C")
    felek = start("duel")
    felek.press(*"11111", "Ctrl+N", "1", "Ctrl+N", "1", "Ctrl+N", "1", "1", "Ctrl+H")
    felek.click(felek.part("clear_button"))
    question = felek.part("question").text()
    assert "• 1 past game\n• 2 unfinished games\n" in question
    assert "The 2 unfinished games on the tables stay." in question
    felek.click(felek.part("confirm_button"))
    assert (len(felek.table("games")), start("duel").steps, start("wheel").steps) == (2, 2, 1)


def test_a_computer_s_lead_in_the_new_duel_gives_up_nothing(start, monkeypatch):
    felek = start("duel", "--rules", "tactical")
    felek.press("1")
    record = felek.record
    felek.press("Ctrl+N")
    while not felek.page.model.view.led:
        felek.press("Ctrl+N")
    felek.press("Ctrl+Z")
    assert (felek.record, results(felek)[0][1]) == (record, None)
    felek.press("Ctrl+N", "1")
    assert [outcome for _, outcome in results(felek)] == [None, None]


@pytest.mark.parametrize("key", ["Ctrl+D", "Ctrl+Z", "H"])
def test_a_duel_that_used_help_is_practice(start, key):
    felek = start("duel", "--rules", "tactical")
    felek.press("1")
    assert felek.form.hint_button.accessibleDescription() == "A win won't count"
    felek.press(key)
    assert "(practice)" in felek.window.windowTitle()
    felek.press("Ctrl+H")
    assert felek.table("duels") == []
    assert [row[5][:8] for row in felek.table("games")] == ([] if key == "Ctrl+Z" else ["Practice"])


@pytest.mark.parametrize("restart", [False, True])
def test_coming_to_a_counted_game_turns_reveal_off(start, restart):
    felek = start("duel")
    felek.press("1", "Ctrl+1")
    felek = start("wheel", "--reveal") if restart else felek
    felek.press(*([] if restart else ["Ctrl+D"]), "Ctrl+2")
    assert felek.page.model.live.at_stake
    assert not any(felek.form.far_hand.faces)
    assert not felek.main.form.reveal_action.isChecked()


def test_reveal_in_the_replay_of_a_finished_game_leaves_the_game_under_it_counted(start):
    felek = start("duel")
    felek.press(*"11111", "Ctrl+N", "1", "Ctrl+H")
    felek.part("tabs").setCurrentIndex(2)
    felek.part("games").selectRow(1)
    felek.click(felek.part("replay_button"))
    felek.activate()
    felek.press("Ctrl+D")
    assert all(felek.form.far_hand.faces)
    felek.press("Esc")
    assert (felek.page.model.live.at_stake, any(felek.form.far_hand.faces)) == (True, False)


def test_a_start_with_reveal_reveals_the_stored_game(start):
    start("duel").press("1")
    felek = start("--reveal")
    assert (all(felek.form.far_hand.faces), felek.page.model.live.practice) == (True, "reveal")


def test_a_new_name_changes_no_finished_game_and_none_that_is_out_of_sight(start, lucky):
    felek = start("wheel")
    felek.press("C", "Ctrl+2", *"11111")
    felek.choose("name_action")
    felek.dialog.findChild(QLineEdit).setText("Ada")
    felek.press("Return")
    felek.click(felek.part("keep_button"))
    felek.activate()
    assert [game.player for game in newest(felek.main.context.history)] == ["", ""]
    assert (felek.form.near_plaque.player, felek.steps) == ("Ada", 0)


@pytest.mark.parametrize("game", ["wheel", "duel"])
@pytest.mark.parametrize("clicks", [2, 3, 6])
def test_a_burst_of_clicks_is_one_move(start, game, clicks):
    felek = start(game, "--number", number_opening_with(PASS))
    if game == "wheel":
        point = felek.point(felek.form.spin_button)
    else:
        point = felek.point(felek.form.near_hand, felek.card_point(0))
    for _ in range(clicks):
        for half in (QTest.mousePress, QTest.mouseRelease):
            half(felek.window.windowHandle(), LEFT, NO_MODIFIER, point, 40)
    assert felek.steps == 1
    QTest.mouseClick(felek.window.windowHandle(), LEFT, NO_MODIFIER, point, 600)
    assert felek.steps == 2


@pytest.mark.parametrize(("pause", "steps"), [(0, 1), (100, 3)])
def test_a_held_key_that_is_reported_as_new_presses_is_one_move(start, pause, steps):
    felek = start("duel")
    for press in range(3):
        began = 1000 + press * (30 + pause)
        felek.stroke(QEvent.Type.KeyPress, Qt.Key.Key_1, began)
        felek.stroke(QEvent.Type.KeyRelease, Qt.Key.Key_1, began + 30)
    assert felek.steps == steps


def test_a_quit_asks_first_while_the_disk_takes_neither_a_wheel_nor_a_move(start):
    resource = pytest.importorskip("resource")
    felek, before = start("wheel"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        felek.press("S", "Ctrl+E", "Ctrl+N", "Ctrl+Q")
        question = felek.part("question")
        whole = question.height() >= question.heightForWidth(question.width())
        asked = question.text()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert "• My wheel\n• the latest moves of 1 game\n" in asked
    assert (whole, felek.window.isVisible()) == (True, True)
