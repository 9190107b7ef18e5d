import csv
import json
import subprocess
import sys
from contextlib import closing

import pytest

from felek.cli.main import main
from felek.core.record import Record
from felek.duel.setup import DuelSetup
from felek.storage.entry import Aid
from felek.storage.history import History, history_path
from felek.storage.sitting import Sitting
from tests.games import DECK, play_card, play_out


@pytest.fixture
def played():
    with closing(History.of_user(pytest.fail)) as history:
        for name, aid, play in (("=1+1", None, play_out), ("Işıl Öğün", Aid.NUMBER, play_card)):
            record = Record(DuelSetup.shuffled(42).naming(name))
            play(Sitting.begin(history, record, aid))


def test_json_lists_the_newest_first_with_whole_records(played, capsys):
    assert main(["history", "--json"]) == 0
    games = json.loads(capsys.readouterr().out)
    assert [(game["over"], game["practice"]) for game in games] == [(False, True), (True, False)]
    assert sorted(games[0]["record"]["deck"]) == sorted(DECK)


def test_the_table_names_no_card(played, capsys):
    main(["history"])
    table = capsys.readouterr().out
    assert "Işıl Öğün" in table
    assert "unfinished" in table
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
