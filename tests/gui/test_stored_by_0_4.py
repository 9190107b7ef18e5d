"""All that release 0.4.0 stores, as its window left it. Every later release must open it whole."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from felek.classroom.marks.kept import kept_marks
from felek.cli.main import main
from felek.storage.database import history_path
from tests.gui.classroom.picker.picking import absent, come_up, pick_a_name
from tests.gui.classroom.show.showing import set_up
from tests.storage.keeping import newest

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-4"


@pytest.fixture(autouse=True)
def home(settings_file):
    shutil.copytree(FIXTURES / "home", history_path().parent)
    shutil.move(history_path().with_name("felek.ini"), settings_file)


@pytest.mark.parametrize(
    ("name", "over", "scores"),
    [
        ("duel-classic", True, [[25, 0]]),
        ("duel-match", True, [[10, 10]]),
        ("duel-puzzle", True, [[10, 5]]),
        ("show", False, [[300, 100]]),
        ("wheel-own", False, []),
        ("wheel-teams", False, [[250, 250, 250]]),
    ],
)
def test_a_saved_game_stands_where_it_stood(name, over, scores, capsys):
    main(["show", "--json", str(FIXTURES / f"{name}.felek")])
    shown = json.loads(capsys.readouterr().out)
    assert (shown["over"], shown["scores"][-1:]) == (over, scores)


def test_the_settings_hold(start):
    felek = start(speed=None)
    settings = felek.main.settings
    chosen = (settings.name, settings.speed, settings.theme, settings.sound)
    assert [each.value for each in chosen] == ["Işıl", "fast", "dark", False]
    assert settings.own_names.items == ["Işıl", "Bora"]
    assert (len(settings.recent_files.items), len(settings.player_files.items)) == (6, 1)
    assert (settings.choices.last("wheel").rules.name, felek.notice) == ("Kermes", "")


def test_every_game_is_there_with_its_owner_and_goes_on(start):
    felek = start("wheel", "--players", "Ada,Can,Işıl")
    assert (felek.record.setup.number, felek.steps) == (46, 3)
    games = newest(felek.main.context.history)
    assert len(games) == 9
    boras = [game.read_record().setup.number for game in games if game.player == "Bora"]
    assert boras == [43, 42]


def test_a_class_list_has_its_draw_and_the_absences_of_that_day(start, monkeypatch):
    monkeypatch.setattr("felek.gui.classroom.picker.clock.now", lambda: datetime(2027, 1, 2, 14))
    felek = pick_a_name(start)
    assert (felek.page.title, come_up(felek)) == ("Yediler", ["Can (2)", "Can"])
    assert absent(felek) == ["Ada"]


def test_questions_keep_their_lines(start):
    questions = set_up(start()).table("table")
    assert questions[:2] == [
        ["Ne yazar?\nfor n in (1, 2):\n    print(n)", "1\n2"],
        ["2³ kaçtır?", "8"],
    ]


def test_the_marks_and_the_tournament_are_there(start):
    felek = start()
    felek.choose("marks_action")
    felek.qtbot.waitUntil(felek.part("workbook_button").isEnabled, timeout=20_000)
    assert felek.table("students") == [
        ["Ada Su", "56", "copy"],
        ["Bora Ak", "56", "copy"],
        ["Can Er", "0", "faults"],
        ["Çiğdem Öz", "49", ""],
        ["Deniz Ay", "–", ""],
        ["Ece Nur", "–", ""],
    ]
    assert kept_marks().source == "odev4.zip"
    felek.press("Esc")
    felek.choose("tournament_action")
    felek.qtbot.waitUntil(felek.part("workbook_button").isEnabled, timeout=20_000)
    nets = [row[2] for row in felek.table("ranking")]
    assert nets == ["+14", "+8", "+8", "+3", "+3", "0", "−36", "", ""]
