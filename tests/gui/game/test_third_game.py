"""Three entries in its lists are all that shared code needs to take in another game."""

import json
from pathlib import Path

import pytest

from felek.cli.main import main
from felek.games import GAMES, MODES, GameType, Mode
from felek.gui.platform.assets import form_path
from felek.gui.window.page_list import PAGES
from tests.third_game.dice import DiceFileForm, DiceOptions, DicePage, DiceReporter

FOLDER = Path(__file__).parents[2] / "third_game"


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    form = str(FOLDER / "dice_page.ui")
    monkeypatch.setitem(GAMES, "dice", GameType(DiceFileForm(), DiceReporter()))
    monkeypatch.setitem(MODES, "dice", Mode(DiceOptions()))
    monkeypatch.setitem(PAGES, "dice", lambda: DicePage)
    monkeypatch.setattr(
        "felek.gui.widgets.form.form_path",
        lambda name: form if name == "dice_page" else form_path(name),
    )


def test_a_third_game_is_played_stored_listed_and_replayed(start, tmp_path, capsys):
    start("dice").press("T")
    felek = start()
    assert (felek.window.windowTitle()[:4], felek.steps) == ("Dice", 1)
    felek.click(felek.form.throw_button)
    first, second = felek.page.model.view
    assert felek.form.ending_headline.text() == f"{first} + {second}"

    felek.press("Ctrl+S")
    felek.give_file(tmp_path / "dice")
    assert main(["show", str(tmp_path / "dice.felek"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"throws": [first, second]}
    assert main(["history"]) == 0
    assert "Dice" in capsys.readouterr().out

    felek.press("Ctrl+1", "Ctrl+H")
    [row] = felek.table("games")
    result = "Won" if first + second >= 10 else "Lost"
    assert (row[1], row[3], row[4]) == ("Dice", str(first + second), result)
    felek.part("tabs").setCurrentWidget(felek.part("games_tab"))
    felek.press("Return", "Right")
    assert (felek.form.headline.text(), "replay" in felek.window.windowTitle()) == (
        str(first),
        True,
    )
