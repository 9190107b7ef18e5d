"""A student's file on the table."""

import json
import multiprocessing
import os
import shlex
import shutil

import pytest
from PySide6.QtWidgets import QFileDialog

from felek.classroom.process.player_process import PlayerProcess
from felek.cli.main import main
from felek.storage.files import write_record
from tests.players import AT_RANDOM, BODY, LEFTMOST, THRIFTY, source, write

# In this game the second seat leads.
FILE_LEADS = 4


@pytest.fixture(autouse=True)
def no_process_is_left(qtbot):
    yield
    until(qtbot, lambda: not multiprocessing.active_children())


def until(qtbot, condition):
    qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)


def await_turn(felek):
    until(felek.qtbot, lambda: felek.form.near_hand.playable or felek.page.model.view.over)


def play_out(felek):
    await_turn(felek)
    while not felek.page.model.view.over:
        felek.press("1")
        await_turn(felek)


def watch_out(felek):
    def step():
        if felek.form.step_action.isEnabled():
            felek.choose("step_action")
        return felek.page.model.view.over

    until(felek.qtbot, step)


@pytest.fixture
def noting(tmp_path, monkeypatch):
    """A file, and a way to count how often it has been run."""
    runs, run_file = [], PlayerProcess.run_file
    monkeypatch.setattr(PlayerProcess, "run_file", lambda self: runs.append(run_file(self)))
    return write(tmp_path, "ada"), lambda: len(runs)


def test_a_file_plays_as_the_same_built_in_player_would(start, tmp_path):
    games = []
    for opponent in ("thrifty", write(tmp_path, "Me&You", THRIFTY)):
        felek = start("duel", "--opponent", opponent, "--number", FILE_LEADS)
        play_out(felek)
        games.append((felek.record.moves, felek.steps))
    assert games[0] == games[1]
    assert felek.form.far_plaque.player == "Me&You"
    assert "Practice: a player file" in felek.all_text()


def test_the_window_goes_on_while_a_file_thinks_and_its_cards_cannot_be_played(start, tmp_path):
    gate = tmp_path / "gate"
    waiting = f"while not os.path.exists({str(gate)!r}): time.sleep(0.01)\n"
    felek = start(
        "duel", "--opponent", write(tmp_path, "ada", before=waiting), "--number", FILE_LEADS
    )
    felek.press("1", "Return")
    assert (felek.record.moves, "ada is thinking…" in felek.all_text()) == ((), True)
    gate.touch()
    await_turn(felek)
    assert len(felek.record.moves) == 1


@pytest.mark.parametrize("body", ["1 / 0", "while True: pass", "return ("])
def test_a_fault_is_told_and_the_game_goes_on_after_a_reload(start, tmp_path, body):
    felek = start("duel", "--opponent", write(tmp_path, "ada", body), "--number", FILE_LEADS)
    until(felek.qtbot, lambda: felek.notice)
    assert felek.notice.startswith(f"ada: Line {BODY}: ")
    assert "Mend ada, then press F5" in felek.all_text()
    write(tmp_path, "ada")
    felek.press("F5")
    play_out(felek)
    assert (felek.notice, felek.record.setup.number) == ("Reloaded ada.", FILE_LEADS)


def test_it_remembers_its_game_across_an_undo_and_the_objects_panel_shows_that(start, tmp_path):
    body = "self.turns = getattr(self, 'turns', 0) + 1\nassert self.turns == view.round_number\n"
    body += "print('turn', self.turns)\n"
    file = write(tmp_path, "ada", body + LEFTMOST, name="Counter")
    felek = start("duel", "--opponent", file, "--number", FILE_LEADS)
    felek.choose("objects_action")
    for key in ("1", "1", "Ctrl+Z", "Ctrl+Z", "2"):
        await_turn(felek)
        felek.press(key)
    play_out(felek)
    lines = felek.all_text().splitlines()
    assert {"players[1] Counter(Player)", "choose_card() of Counter", "turns 5"} <= set(lines)
    assert "print() turn 5" in lines


def test_of_several_classes_the_last_plays_and_the_table_names_it(start, tmp_path):
    (file := tmp_path / "ada.py").write_text(source("1 / 0") + source(name="Last"))
    felek = start("duel", "--opponent", file, "--number", FILE_LEADS)
    await_turn(felek)
    assert felek.notice == "ada: of the file's classes the last one plays, Last."


def test_what_it_remembers_is_hidden_with_its_cards(start, tmp_path):
    file = write(tmp_path, "ada", "self.mine = self.hand\n" + LEFTMOST)
    felek = start("duel", "--opponent", file, "--rules", "classic")
    felek.choose("objects_action")
    await_turn(felek)
    assert "mine hidden" in felek.all_text().splitlines()


@pytest.mark.parametrize(
    "name", ["Kaya, Ali", "a.py, b", "-ada", " ada", "it's $HOME & (2)", "random"]
)
def test_the_command_that_check_gives_replays_the_mistake(
    start, tmp_path, capsys, monkeypatch, name
):
    monkeypatch.chdir(tmp_path)
    main(["check", "--games", "6", "--json", "--", write(tmp_path, name, AT_RANDOM).name])
    mistake = json.loads(capsys.readouterr().out)["mistakes"][0]
    felek = start(*shlex.split(mistake["replay"].replace(os.sep, "/"))[1:])
    watch_out(felek)
    seat = [seat.kind for seat in felek.record.setup.seats].index("custom")
    assert felek.page.model.view.results[mistake["round"] - 1].cards[seat].name == mistake["played"]


def test_a_file_is_watched_against_itself(start, tmp_path):
    file = write(tmp_path, "ada")
    felek = start("duel", "--watch", "--players", f"{file},{file}")
    watch_out(felek)
    assert [plaque.player for plaque in felek.form.plaques] == ["ada", "ada (2)"]


def test_a_resumed_game_asks_before_it_runs_anything(start, tmp_path, noting):
    file, runs = noting
    felek = start("duel", "--opponent", file, "--number", FILE_LEADS)
    await_turn(felek)
    felek.press("1")
    await_turn(felek)
    felek.press("1")
    felek = start()
    until(felek.qtbot, lambda: felek.dialog)
    assert str(file) in felek.part("question").text()
    felek.press("Return")
    assert (felek.dialog, runs()) == (None, 1)
    felek.press("F5")
    felek.click(felek.part("confirm_button"))
    felek.activate()
    play_out(felek)
    assert (runs(), felek.record.setup.number) == (2, FILE_LEADS)


def test_a_saved_game_runs_nothing(start, tmp_path, noting):
    file, runs = noting
    felek = start("duel", "--opponent", file, "--number", FILE_LEADS)
    await_turn(felek)
    write_record(saved := tmp_path / "game.felek", felek.record)
    felek = start(saved)
    felek.press("F5")
    assert (bool(felek.page.model.replay), felek.dialog, runs()) == (True, None, 1)
    assert ".py" not in saved.read_text()


@pytest.mark.parametrize("language", ["en", "tr"])
def test_from_the_starter_file_to_a_game_through_the_menu(start, tmp_path, language):
    felek = start("wheel", "--lang", language)
    assert not felek.main.form.reload_action.isEnabled()
    felek.choose("starter_action")
    felek.give_file(tmp_path / "ödev 1.2")
    felek.choose("seating_action")
    felek.click(felek.part("play_button"))
    felek.activate()
    play_out(felek)
    assert (felek.form.far_plaque.player, felek.notice) == ("ödev 1.2", "")
    felek.press("Ctrl+N")
    assert (felek.form.far_plaque.player, felek.page.model.view.over) == ("ödev 1.2", False)


def test_a_file_is_picked_to_be_watched(start, tmp_path):
    felek = start("duel")
    felek.choose("seating_action")
    assert not felek.part("play_button").isEnabled()
    felek.click(felek.part("first_button"))
    assert isinstance(felek.dialog, QFileDialog)
    felek.give_file(write(tmp_path, "ada"))
    felek.part("second").setCurrentText("Perfect computer")
    felek.click(felek.part("play_button"))
    watch_out(felek)
    assert [plaque.player for plaque in felek.form.plaques] == ["ada", "Perfect computer"]


@pytest.mark.parametrize(
    "arguments", [["--opponent", "absent.py"], ["--watch", "--players", "random,absent.py"]]
)
def test_a_file_that_is_not_there_is_refused_at_once(capsys, arguments):
    with pytest.raises(SystemExit):
        main(["duel", *arguments])
    assert "There is no file absent.py." in capsys.readouterr().err


def test_a_numbered_game_gives_a_file_the_same_luck_also_as_py_txt(start, tmp_path):
    file = write(tmp_path, "ada", "return chance.choice(self.hand)")
    games = []
    for opponent in (file, shutil.copy(file, tmp_path / "ada.py.txt")):
        felek = start("duel", "--opponent", opponent, "--rules", "classic", "--number", FILE_LEADS)
        play_out(felek)
        games.append(felek.record)
    assert games[0] == games[1]
