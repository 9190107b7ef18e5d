"""`felek show`, on the saved games that every release must open."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from felek.cli.main import main

SAMPLES = Path(__file__).parents[1] / "fixtures" / "format-1"

# These files and their results are a promise. Add to them, and never change one.
RESULTS = {
    "wheel-finished": {"game": "wheel", "over": True, "scores": [350, 263]},
    "wheel-waiting": {"game": "wheel", "over": False, "scores": [188, 188, 188, 238]},
    "duel-classic": {"game": "duel", "over": False, "scores": [[0, 5]], "winner": None},
    "duel-watched": {
        "game": "duel",
        "over": True,
        "scores": [[0, 0], [0, 5], [0, 10], [5, 10], [10, 10]],
        "winner": None,
    },
    "duel-tactical": {
        "game": "duel",
        "over": True,
        "scores": [[5, 0], [5, 5], [10, 5], [15, 5], [20, 5]],
        "winner": 0,
    },
}


@pytest.fixture
def show(capsys):
    def show(name, *options):
        assert main(["show", str(SAMPLES / f"{name}.felek"), *options]) == 0
        return capsys.readouterr().out

    return show


@pytest.mark.parametrize("name", sorted(file.stem for file in SAMPLES.glob("*.felek")))
def test_a_file_of_format_1_keeps_its_result(show, name):
    assert json.loads(show(name, "--json")).items() >= RESULTS[name].items()


def test_the_table_of_a_wheel_game(show):
    assert show("wheel-finished").splitlines() == [
        "Wheel, game 42, Ada",
        "Spin  Segment  Drawn     Guess    Hits  Change  Score",
        "1     100      1 4 6 9   1 2 3 4  2     +100    350",
        "2     cut      2 3 5 10                 -87     263",
        "Stopped with 263 points.",
    ]


def test_the_table_of_a_duel_holds_only_played_cards(show):
    assert show("duel-classic").splitlines() == [
        "Duel, game 42, classic rules",
        "Round  Ada         Computer  Winner    Score",
        "1      Pikachu 40  Zubat 50  Computer  0-5",
        "Unfinished, at 0-5.",
    ]


def test_numbers_that_wait_for_a_guess_stay_hidden(show):
    table = show("wheel-waiting")
    assert table.endswith("spin 5 landed on 100 and waits for a guess.\n")
    assert "1 3 8 9" not in table


def test_a_finished_duel_ends_with_its_outcome(show):
    assert show("duel-tactical").endswith("İpek wins, 20-5.\n")
    assert show("duel-watched").endswith("A draw, 10-10.\n")


def test_a_bad_file_gets_one_line_on_standard_error(tmp_path, capsys):
    file = tmp_path / "empty.felek"
    file.touch()
    assert main(["show", str(file)]) == 1
    assert capsys.readouterr() == ("", f"felek: {file}: The file is empty.\n")


def test_qt_is_not_imported():
    command = ["-X", "importtime", "-m", "felek", "show", SAMPLES / "duel-tactical.felek"]
    imports = subprocess.run([sys.executable, *command], capture_output=True, check=True).stderr
    assert b"felek.storage.files" in imports
    assert b"PySide6" not in imports


def teams(tmp_path, spins):
    game = {"format": 2, "game": "wheel", "players": [{}] * 3, "spins": spins}
    (file := tmp_path / "teams.felek").write_text(json.dumps(game))
    return file


def test_a_wheel_in_teams_gives_everyone_s_scores_and_the_winners(capsys, tmp_path):
    stop, spins = {"stop": True}, [{"segment": "cut"}, {"segment": "pass"}]
    assert main(["show", str(teams(tmp_path, [*spins, stop, stop, stop])), "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["scores"], shown["winners"]) == ([[188, 250, 250]] * 2, [1, 2])


RESULTS_OF_FORMAT_2 = {
    "duel-friends": {"over": False, "scores": [[5, 0]]},
    "duel-match": {"over": False, "scores": [[5, 0]]},
    "duel-puzzle": {"scores": [[5, 0], [5, 5], [10, 5], [10, 10], [15, 10]], "winner": 0},
    "wheel-own": {"over": False, "scores": [36, 66, 81]},
    "wheel-teams": {"scores": [[500, 250, 250], [500, 250, 0]], "winners": [0]},
}


@pytest.mark.parametrize("name", RESULTS_OF_FORMAT_2)
def test_a_file_of_format_2_keeps_its_result(show, name):
    shown = json.loads(show(f"../format-2/{name}", "--json"))
    assert shown.items() >= RESULTS_OF_FORMAT_2[name].items()


RESULTS_OF_FORMAT_3 = {
    "duel-match": {"over": False, "scores": [[5, 0]]},
    "picker": {"over": False, "picks": ["Işıl", "Mavi"]},
    "show": {"over": False, "scores": [[250, 250], [250, 188], [300, 188]]},
    "wheel-teams": {"scores": [[0, 250], [0, 188]], "winners": [1]},
}


@pytest.mark.parametrize("name", RESULTS_OF_FORMAT_3)
def test_a_file_of_format_3_keeps_its_result(show, name):
    shown = json.loads(show(f"../format-3/{name}", "--json"))
    assert shown.items() >= RESULTS_OF_FORMAT_3[name].items()


def test_a_duel_of_a_match_says_how_the_match_stands(show):
    assert show("../format-2/duel-match").splitlines()[-1].startswith("Duel 2 of 3: Player 1")
