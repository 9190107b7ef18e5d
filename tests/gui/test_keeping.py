"""Autosave, files, undo, replay and statistics, through the window."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from felek.storage.database import history_path
from felek.storage.files import read_record
from tests.games import DECK, rounds_of
from tests.gui.driver import LEFT, NO_MODIFIER


def save(folder, name="game.felek", **keys):
    (folder / name).write_text(json.dumps({"format": 1, "game": "duel", "deck": DECK, **keys}))
    return folder / name


def test_a_move_is_stored_before_its_animation_and_survives_a_kill(start, lucky):
    felek = start("wheel", speed="slow")
    felek.press("C")
    assert felek.page.animating
    listing = subprocess.check_output([sys.executable, "-m", "felek", "history", "--json"])
    assert json.loads(listing)[0]["record"]["spins"] == [{"segment": "250", "drawn": [1, 5, 6, 9]}]
    felek = start()
    assert (felek.form.headline.text(), felek.page.model.live.practice) == ("Play for 250", None)
    felek.press("1", "5", "6", "9", "Return", "S")
    assert felek.form.ending_detail.text() == "A new record!"


def test_resuming_and_then_restarting_keeps_the_deal(start):
    felek = start("duel")
    felek.press("1")
    setup = felek.record.setup
    felek = start("duel")
    assert felek.steps == 1
    felek.press("Ctrl+R")
    assert felek.record.setup == setup
    assert felek.form.practice.text() == "Practice: a repeated deal"


def test_only_a_matching_game_is_resumed(start):
    start("duel").press("1")
    assert start("duel", "--number", 3).steps == 0
    assert start("duel", "--rules", "tactical").steps == 0
    assert start("duel", "--rules", "classic").steps == 1


def test_a_second_window_gets_a_game_of_its_own(start):
    first = start("duel")
    first.press("1")
    assert start("duel", beside=True).steps == 0


@pytest.mark.parametrize(
    ("game", "moves"), [("wheel", ["C", "1", "2", "3", "4", "Return"]), ("duel", ["1", "2"])]
)
def test_undo_and_redo_bring_back_the_same_screens_and_the_same_chance(start, game, moves):
    felek = start(game, "--number", 42)
    opening = felek.all_text()
    felek.press(*moves)
    record, text = felek.record, felek.all_text()
    felek.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert felek.all_text() == opening
    felek.press("Ctrl+Shift+Z", "Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert felek.all_text() == text
    felek.press("Ctrl+Z", "Ctrl+Z", *moves)
    assert felek.record == record


def test_undo_pauses_two_computers(start):
    felek = start("duel", "--watch")
    felek.press("Right", "Space", "Ctrl+Z")
    assert (felek.steps, felek.form.prompt.text()) == (0, "Paused")


def test_a_past_game_is_replayed_on_the_table_and_the_current_one_stays(start, lucky):
    felek = start("duel")
    felek.press(*"11111", "Ctrl+N", "2")
    current = felek.record
    felek.press("Ctrl+H")
    felek.part("tabs").setCurrentWidget(felek.part("games_tab"))
    assert felek.table("games")[1][3:6] == ["25–0", "Won", "Yes"]
    felek.press("Down", "Return")
    assert "(replay)" in felek.window.windowTitle()
    felek.press("1", "Return", "Right", "Right", "Left")
    assert felek.form.log.count() == 1
    felek.click(felek.part("forward_button"))
    assert felek.part("position").text() == "Replay: move 2 of 5"
    felek.press("End")
    assert felek.form.ending.isVisible()
    felek.press("Esc")
    assert (felek.record, felek.page.model.live.practice) == (current, None)


def test_a_copy_of_a_replay_is_the_whole_game(start, tmp_path):
    felek = start("duel")
    felek.press(*"11111")
    finished = felek.record
    felek.press("Ctrl+N")
    felek.main.pages.open_replay(finished)
    felek.press("Right", "Ctrl+S")
    felek.give_file(file := tmp_path / "old.felek")
    assert read_record(file) == finished


@pytest.mark.parametrize("game", ["wheel", "duel"])
def test_a_number_alone_starts_the_classic_game_whatever_was_chosen(start, game):
    felek = start(game, "--players", "Ada,Can")
    felek.main.pages.deal_and_remember(felek.record.setup.options)
    assert len(start(game).record.setup.people) == 2
    assert len(start(game, "--number", 8).record.setup.people) == 1


def test_the_wheel_s_statistics_chart_a_game_and_can_be_cleared(start, lucky):
    felek = start("wheel")
    felek.press("C", "1", "5", "6", "9", "Return", "S", "Ctrl+N", "S", "Ctrl+H")
    assert [felek.part(name).text() for name in ("played", "best", "average")] == [
        "2",
        "500",
        "375.0",
    ]
    assert [row[1] for row in felek.table("best_scores")] == ["500"]
    assert felek.part("recent").accessibleDescription() == "500, 250"
    felek.part("tabs").setCurrentWidget(felek.part("games_tab"))
    felek.press("Down")
    assert felek.part("chart_place").currentWidget().accessibleDescription() == "250, 500"
    felek.click(felek.part("clear_button"))
    felek.press("Return")
    assert felek.part("played").text() == "2"
    felek.click(felek.part("clear_button"))
    felek.click(felek.part("confirm_button"))
    assert (felek.part("played").text(), felek.table("games")) == ("0", [])


def test_clearing_the_history_takes_its_names_off_the_list(start, lucky):
    start("wheel", "--players", "Ada").press("C", "1", "5", "6", "9", "Return", "S")
    felek = start("wheel", "--players", "Deniz")
    felek.press("Ctrl+H")
    assert felek.part("player").findText("Ada") == 0
    felek.click(felek.part("clear_button"))
    felek.click(felek.part("confirm_button"))
    assert (felek.part("player").count(), felek.part("player").currentText()) == (1, "Deniz")


def test_a_saved_copy_opens_again_from_the_recent_files(start, tmp_path):
    felek = start("duel")
    felek.press("2", "Ctrl+S")
    felek.give_file(tmp_path / "Me&You")
    record = felek.record
    assert rounds_of(read_record(tmp_path / "Me&You.felek")) == rounds_of(record)
    felek = start("wheel")
    menu = felek.main.form.recent_menu
    menu.aboutToShow.emit()
    assert menu.actions()[0].text().startswith("Me&&You.felek")
    menu.actions()[0].trigger()
    assert (felek.record, felek.form.practice.text()) == (record, "Practice: a file")
    felek.press("1")
    assert felek.steps == 2


def test_starting_on_a_file_leaves_the_stored_game_to_be_continued(start, tmp_path):
    start("duel").press("1")
    start(save(tmp_path)).press(*"11111")
    felek = start("duel")
    assert (felek.steps, felek.page.model.live.practice) == (1, None)


def test_a_dropped_file_opens(start, tmp_path):
    felek = start("wheel")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(save(tmp_path)))])
    rest = (Qt.DropAction.CopyAction, data, LEFT, NO_MODIFIER)
    for event in (QDragEnterEvent(QPointF(200, 300), *rest), QDropEvent(QPointF(200, 300), *rest)):
        QApplication.sendEvent(felek.window.windowHandle(), event)
    assert felek.record.setup.deck == DECK


@pytest.mark.parametrize(
    ("language", "reason"),
    [("en", "round 1: Zubat is not in Ada's hand"), ("tr", "1. tur: Zubat, Ada adlı oyuncunun")],
)
def test_a_bad_file_is_explained_and_the_current_game_stays(start, tmp_path, language, reason):
    players = [{"name": "Ada"}, {"kind": "random"}]
    felek = start("duel", "--lang", language)
    felek.press("1", "Ctrl+O")
    record = felek.record
    felek.give_file(save(tmp_path, players=players, rounds=[["Zubat", "Psyduck"]]))
    assert reason in felek.notice
    assert (felek.record, felek.page.model.live.practice) == (record, None)


def test_a_person_in_the_second_seat_sits_near_and_sees_only_that_hand(start, tmp_path):
    felek = start(save(tmp_path, players=[{"kind": "random"}, {"kind": "human"}]))
    assert not any(felek.form.far_hand.faces)
    felek.press("1")
    assert rounds_of(felek.record)[0][1] == "Zubat"


def test_with_a_damaged_history_the_user_is_told_and_can_play(start):
    history_path().parent.mkdir(parents=True)
    history_path().write_text("scribbles" * 99)
    felek = start("duel")
    assert "The damaged file is kept as" in felek.notice
    felek.press("1")
    assert start("duel").steps == 1


def test_a_name_with_a_dot_gets_its_suffix_and_replaces_no_file_unasked(start, tmp_path):
    felek, file = start("wheel"), tmp_path / "ders 1.2.felek"
    file.write_text("old")
    for answer, content in (("keep_button", "old"), ("confirm_button", "{")):
        felek.press("Ctrl+S")
        felek.give_file(tmp_path / "ders 1.2")
        felek.click(felek.part(answer))
        felek.activate()
        assert file.read_text().startswith(content)


def test_the_history_is_exported_with_typed_cells_in_the_user_s_language(
    start, lucky, qtbot, tmp_path, settings_file
):
    settings_file.write_text('[General]\nname="=1+1"')
    felek = start("wheel", "--lang", "tr")
    felek.press("S", "Ctrl+H")
    felek.click(felek.part("export_button"))
    felek.give_file(tmp_path / "oyunlar")
    qtbot.waitUntil(lambda: "oyunlar.xlsx" in felek.part("status").text())
    heading, row = load_workbook(tmp_path / "oyunlar.xlsx")["Geçmiş"].rows
    assert (heading[3].value, row[3].value, row[0].is_date) == ("Puan", 250, True)
    assert (row[7].value, row[7].data_type) == ("=1+1", "s")


def test_one_bad_value_leaves_the_history_window_whole(start, lucky):
    start("wheel").press("S", "Ctrl+N", "S", "Ctrl+2", *"11111")
    with closing(sqlite3.connect(history_path())) as connection, connection:
        connection.execute("UPDATE games SET ending = 'cankrupt', played_at = 1e18 WHERE id = 1")
        connection.execute(
            "UPDATE games SET player = CAST(x'41ff' AS TEXT), score = 'x' WHERE id = 2"
        )
        connection.execute(
            "UPDATE games SET rules = 'x', practice = 7, record = x'00' WHERE id = 3"
        )
    felek = start("wheel")
    felek.press("Ctrl+H")
    felek.part("tabs").setCurrentWidget(felek.part("games_tab"))
    duel, second, first = felek.table("games")
    assert (duel[1], second[2], first[4]) == ("Duel", "A\ufffd", "cankrupt")
    assert "is damaged and cannot be opened" in felek.part("status").text()
