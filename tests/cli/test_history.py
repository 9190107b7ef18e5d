import csv
import json
import subprocess
import sys
from contextlib import closing

import pytest
from openpyxl import load_workbook

from felek.cli.main import main
from felek.core.record import Record
from felek.duel.game import Play
from felek.duel.puzzles import puzzle_setup, winning_cards
from felek.duel.setup import DuelSetup
from felek.storage.autosave import AutosavedSession
from felek.storage.database import history_path
from felek.storage.stored_game import Aid
from tests.games import DECK, open_history, play_card, play_out


@pytest.fixture
def played():
    with closing(open_history(history_path(), pytest.fail)) as history:
        for name, aid, play in (("=1+1", None, play_out), ("Işıl Öğün", Aid.NUMBER, play_card)):
            play(AutosavedSession(history, Record(DuelSetup.shuffled(42).naming(name)), aid))


def test_json_lists_the_newest_first_with_whole_records(played, capsys):
    assert main(["history", "--json"]) == 0
    games = json.loads(capsys.readouterr().out)
    assert [(game["over"], game["practice"]) for game in games] == [(False, True), (True, False)]
    assert sorted(games[0]["record"]["deck"]) == sorted(DECK)


def test_the_table_names_no_card(played, capsys):
    main(["history"])
    table = capsys.readouterr().out
    assert "Işıl Öğün" in table
    assert "Unfinished" in table
    assert not [card for card in DECK if card in table]


def test_names_stay_text_in_a_spreadsheet_on_any_console_and_without_qt(played, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-X", "importtime", "-m", "felek", "history", "--csv"]
    result = subprocess.run(command, capture_output=True, check=True)
    assert result.stdout.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(result.stdout.decode("utf-8-sig").splitlines())
    assert [row["player"] for row in rows] == ["Işıl Öğün", "'=1+1"]
    assert b"PySide6" not in result.stderr


def test_an_empty_history_is_not_created_and_a_damaged_one_is_not_touched(capsys):
    assert (main(["history", "--json"]), capsys.readouterr().out) == (0, "[]\n")
    assert not history_path().exists()
    history_path().parent.mkdir(parents=True)
    history_path().write_text("scribbles" * 99)
    assert main(["history"]) == 1
    assert "it is damaged" in capsys.readouterr().err
    assert history_path().read_text() == "scribbles" * 99


def test_those_who_solved_a_puzzle_are_listed_in_turkish_order(capsys):
    with closing(open_history(history_path(), pytest.fail)) as history:
        for name in ("Zeynep", "Çağla", "Can"):
            session = AutosavedSession(history, Record(puzzle_setup(1).naming(name)))
            while not session.game.over:
                session.play(Play(0, winning_cards(session.game.view())[0].name))
    main(["puzzles"])
    assert "Can, Çağla, Zeynep" in capsys.readouterr().out


def test_a_workbook_has_numbers_dates_and_names_as_text(played, tmp_path):
    assert main(["history", "--xlsx", str(tmp_path / "ders 1.2")]) == 0
    *_, oldest = load_workbook(tmp_path / "ders 1.2.xlsx").active.rows
    assert [cell.data_type for cell in oldest] == list("dsnnnsss")
    assert [cell.value for cell in oldest[2:]] == [42, 25, 0, "Won", "Yes", "=1+1"]
