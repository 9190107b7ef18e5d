"""The tournament in the window."""

import json
import multiprocessing
import shutil

import pytest
from openpyxl import load_workbook

from felek.classroom.tournament.kept import results_path
from felek.cli.main import main
from tests.players import AT_RANDOM, BODY, LEFTMOST, MINIMAX, THRIFTY, write


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "class", "ada", AT_RANDOM)
    write(tmp_path / "class", "can", "assert view.round_number < 3\n" + LEFTMOST)
    write(tmp_path / "class", "broken", "return (")
    return tmp_path / "class"


def begin(start, folder, games=6):
    felek = start("wheel")
    felek.choose("tournament_action")
    assert not felek.part("run_button").isEnabled()
    felek.click(felek.part("folder_button"))
    felek.give_file(folder)
    felek.part("games").setValue(games)
    felek.part("seed").setValue(7)
    felek.click(felek.part("run_button"))
    return felek


def finish(felek):
    felek.qtbot.waitUntil(felek.part("run_button").isEnabled, timeout=60_000)
    assert not multiprocessing.active_children()
    return felek


def test_it_gives_the_table_of_the_command_and_a_workbook(start, folder, capsys):
    felek = finish(begin(start, folder))
    players = [str(folder), "random", "thrifty", "perfect"]
    main(["tournament", *players, "--games", "6", "--seed", "7", "--json"])
    standings = json.loads(capsys.readouterr().out)["standings"]
    expected = [[each["name"], str(each["win"])] for each in standings]
    assert [[row[1], row[4]] for row in felek.table("ranking")] == [*expected, ["broken", ""]]
    assert felek.table("cross_table")[-1] == ["−6"] * 4 + [""]
    assert [row[0] for row in felek.table("faults")] == ["can", "broken"]
    assert "1 file did not load" in felek.part("status").text()
    felek.click(felek.part("workbook_button"))
    felek.give_file(folder / "marks")
    felek.qtbot.waitUntil(lambda: "Saved" in felek.part("status").text())
    assert load_workbook(folder / "marks.xlsx")["Ranking"]["B2"].value == expected[0][0]


def test_the_ranking_has_a_column_of_flags_only_if_somebody_is_flagged(start, folder):
    def headings():
        ranking = felek.part("ranking")
        shown = [n for n in range(ranking.columnCount()) if not ranking.isColumnHidden(n)]
        return [ranking.horizontalHeaderItem(n).text() for n in shown]

    felek = finish(begin(start, folder, games=2))
    without = headings()
    for name in ("ece", "su"):
        write(folder, name, MINIMAX)
    felek.click(felek.part("run_button"))
    finish(felek)
    assert headings() == [*without, "Flags"]


def test_a_fault_and_a_game_are_replayed_and_the_results_come_back(start, folder):
    felek = finish(begin(start, folder))
    felek.part("TournamentResults").setCurrentIndex(2)
    felek.click(felek.part("replay_button"))
    assert (felek.dialog, len(felek.page.model.view.results)) == (None, 2)
    assert felek.notice.startswith(f"can: Line {BODY}: It raised AssertionError")
    felek.activate()
    felek.press("Esc")
    assert felek.page.mode == "wheel"
    felek.part("TournamentResults").setCurrentIndex(3)
    felek.part("game_list").setCurrentRow(3)
    line = felek.part("game_list").currentItem().text()
    felek.click(felek.part("replay_button"))
    felek.page.model.go_to(felek.page.model.replay.length)
    assert line.startswith(f"{felek.notice}: ")
    setup, winner = felek.record.setup, felek.page.model.view.winner
    assert line.startswith(f"Game {setup.number}, ")
    seat = None if winner is None else setup.seats[winner]
    assert line.endswith(f": {seat.name or seat.kind} wins" if seat else "Draw")
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("button", ["cancel_button", "close_button"])
def test_a_file_that_never_loads_does_not_hold_up_leaving(start, folder, monkeypatch, button):
    monkeypatch.setattr("felek.classroom.limits.LOAD_SECONDS", 600)
    write(folder, "a", before="while True: pass\n")
    felek = begin(start, folder)
    felek.qtbot.waitUntil(lambda: bool(multiprocessing.active_children()))
    felek.click(felek.part(button))
    if button == "close_button":
        felek.click(felek.part("confirm_button"))
        assert felek.dialog is None
    else:
        assert "cancelled" in finish(felek).part("status").text()
    assert not multiprocessing.active_children()


def test_an_odd_number_of_games_is_explained(start, folder):
    assert "even number" in finish(begin(start, folder, games=5)).part("status").text()


def test_closing_the_dialog_keeps_its_results(start, folder):
    felek = finish(begin(start, folder))
    summary = felek.part("status").text()
    felek.press("Esc", "Ctrl+Shift+T")
    assert (felek.part("status").text(), felek.part("workbook_button").isEnabled()) == (
        summary,
        True,
    )


def test_it_comes_back_with_its_choices_and_enter_presses_the_focused_button(start, folder):
    felek = finish(begin(start, folder))
    felek.press("Esc")
    felek.choose("tournament_action")
    assert (felek.part("games").value(), felek.part("seed").value()) == (6, 7)
    assert felek.part("run_button").isEnabled()
    felek.part("TournamentResults").setCurrentIndex(2)
    felek.dialog.activateWindow()
    felek.part("replay_button").setFocus()
    felek.qtbot.waitUntil(felek.part("replay_button").hasFocus)
    felek.press("Return")
    assert felek.page.model.replay


def test_esc_asks_before_it_ends_a_run(start, folder, monkeypatch):
    monkeypatch.setattr("felek.classroom.limits.LOAD_SECONDS", 600)
    write(folder, "a", before="while True: time.sleep(1)\n")
    felek = begin(start, folder)
    felek.press("Esc")
    assert "Stop them" in felek.part("question").text()
    felek.press("Return")
    assert felek.part("cancel_button").isEnabled()


def test_a_quit_asks_once_before_it_ends_a_run(start, folder, monkeypatch):
    monkeypatch.setattr("felek.classroom.limits.LOAD_SECONDS", 600)
    write(folder, "a", before="while True: time.sleep(1)\n")
    felek = begin(start, folder)
    felek.window.close()
    felek.window.close()
    assert felek.part("confirm_button").text() == "Stop and quit"
    felek.press("Return")
    assert (felek.window.isVisible(), felek.part("cancel_button").isEnabled()) == (True, True)
    felek.dialog.activateWindow()
    felek.qtbot.waitUntil(felek.dialog.isActiveWindow)
    felek.press("Ctrl+Q")
    felek.part("confirm_button").click()
    assert (felek.window.isVisible(), multiprocessing.active_children()) == (False, [])


def reopened(start):
    felek = start("wheel")
    felek.choose("tournament_action")
    felek.qtbot.waitUntil(lambda: bool(felek.part("status").text()))
    return felek


def test_results_outlive_a_quit_with_their_seed_and_replays_and_name_no_file(start, folder):
    felek = finish(begin(start, folder))
    tables = [felek.table(name) for name in ("ranking", "cross_table", "faults")]
    assert ".py" not in results_path().read_text()
    shutil.rmtree(folder)
    felek = reopened(start)
    assert [felek.table(name) for name in ("ranking", "cross_table", "faults")] == tables
    assert felek.part("seed").value() == 7
    felek.part("TournamentResults").setCurrentIndex(2)
    felek.click(felek.part("replay_button"))
    assert len(felek.page.model.view.results) == 2


@pytest.mark.parametrize(
    ("content", "words"), [('{"version": 1', "damaged"), ('{"version": 2}', "newer Felek")]
)
def test_kept_results_that_cannot_be_read_are_explained(start, content, words):
    results_path().parent.mkdir(parents=True)
    results_path().write_text(content)
    assert words in reopened(start).part("status").text()


def test_the_status_is_a_list_with_no_full_stop_inside(start, folder):
    (folder / "ece.pdf").touch()
    status = finish(begin(start, folder)).part("status").text()
    assert status.endswith("seed 7 · 1 file did not load · 1 student sent no player")


def test_earlier_results_do_not_pass_for_those_of_a_class_that_is_chosen_next(start, folder):
    felek = finish(begin(start, folder))
    felek.click(felek.part("folder_button"))
    felek.give_file(write(folder.with_name("next"), "nil").parent)
    felek.part("hide_results").setChecked(True)
    assert (felek.part("hint").isVisible(), felek.part("final_button").isEnabled()) == (True, False)
    felek.press("Esc", "Ctrl+Shift+T")
    assert felek.part("final_button").isEnabled()


def test_results_that_cannot_be_kept_are_still_shown(start, folder):
    results_path().mkdir(parents=True)
    felek = finish(begin(start, folder))
    assert "will be lost when Felek quits" in felek.part("status").text()
    assert len(felek.table("ranking")) == 6


def test_the_final_names_no_winner_before_its_end(start, folder):
    write(folder, "bora", THRIFTY)
    felek = finish(begin(start, folder, games=40))
    champion, second = "bora", "ada"
    felek.part("hide_results").setChecked(True)
    assert not felek.part("ranking").isVisible()
    felek.click(felek.part("final_button"))
    names = [seat.name or seat.kind for seat in felek.record.setup.seats]
    assert (felek.notice, felek.steps) == (f"The final: {names[0]} – {names[1]}", 0)
    felek.page.model.go_to(felek.page.model.replay.length)
    winner = felek.page.model.view.winner
    assert (names[winner], names[1 - winner]) == (champion, second)
    felek.resize(1024, 768)
    headline = felek.form.ending_headline
    assert (champion in headline.text(), headline.width() > 100) == (True, True)
    felek.activate()
    felek.press("Esc")
    assert felek.part("ranking").isVisible()


def test_hidden_results_stay_hidden_after_esc_and_a_quit_until_the_final(start, folder):
    felek = finish(begin(start, folder))
    felek.part("hide_results").setChecked(True)
    felek.press("Esc", "Ctrl+Shift+T")
    assert not felek.part("ranking").isVisible()
    felek = reopened(start)
    assert not felek.part("ranking").isVisible()
    felek.click(felek.part("final_button"))
    assert reopened(start).part("ranking").isVisible()


def test_after_a_hidden_run_enter_shows_the_final(start, folder):
    felek = begin(start, folder)
    felek.part("hide_results").setChecked(True)
    finish(felek).activate()
    felek.press("Return")
    assert felek.notice.startswith("The final: ")
