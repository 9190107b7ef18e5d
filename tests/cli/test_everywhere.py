"""What holds for every command: its language, and a full disk."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import load_workbook

from felek.cli.main import commands, main

SAMPLES = Path(__file__).parents[1] / "fixtures" / "format-1"
WHEEL, DUEL = (str(SAMPLES / f"{name}.felek") for name in ("wheel-finished", "duel-tactical"))
SIMULATE = ["simulate", "wheel", "--games", "8", "--target", "300", "--seed", "1"]
ENGLISH = re.compile(
    r"\b(the|and|of|with|usage|options|game|score)\b(?<!--score)(?<!--best-of)(?<!--and)"
)


@pytest.fixture
def felek(capsys):
    def run(*arguments):
        try:
            main(arguments)
        except SystemExit as stop:
            print(stop.code)
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("command", ["", *commands(), "odds wheel", "simulate duel"])
def test_every_help_is_turkish_on_request(felek, command):
    text = felek(*command.split(), "--help", "--lang", "tr")
    assert text.startswith("kullanım: felek")
    assert not ENGLISH.findall(text)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["show", WHEEL], "263 puanla"),
        (["show", DUEL], "İpek kazandı"),
        (["show", "absent"], "Böyle bir dosya"),
        (["odds", "wheel"], "%92,86"),
        (["odds", "duel", "--rules", "x"], "geçersiz seçim"),
        (["odds", "wheel", "--score", "x"], "tam sayı değil"),
        (["history"], "Henüz oyun"),
        (SIMULATE, "Hedefe"),
    ],
)
def test_the_language_is_asked_for_anywhere_or_is_the_system_s(
    felek, monkeypatch, arguments, words
):
    asked = felek(*arguments, "--lang", "tr")
    assert words in asked
    assert felek("--lang=tr", *arguments) == asked
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "tr_TR.UTF-8")
    assert felek(*arguments) == asked
    assert words not in felek(*arguments, "--lang", "en")


@pytest.mark.parametrize(
    "arguments",
    [
        ["show", DUEL, "--json"],
        ["odds", "wheel", "--json"],
        [*SIMULATE, "--json"],
        [*SIMULATE, "--csv"],
    ],
)
def test_json_and_csv_never_change_with_the_language(felek, arguments):
    assert felek(*arguments, "--lang", "tr") == felek(*arguments, "--lang", "en")


def test_a_simulation_s_workbook_holds_numbers(felek, tmp_path):
    felek(*SIMULATE, "--xlsx", str(tmp_path / "deney.xlsx"), "--lang", "tr")
    heading, reached, missed = load_workbook(tmp_path / "deney.xlsx")["Sonuç"].values
    assert heading[:3] == ("Çıktı", "Sıklık", "Oran")
    assert (reached[1] + missed[1], reached[2]) == (8, reached[1] / 8)
    assert reached[3] + missed[3] == pytest.approx(1)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    "arguments", [["--help"], ["--version"], ["show", WHEEL], ["history", "--csv"], SIMULATE]
)
def test_output_on_a_full_disk_gets_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "felek", *arguments]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    message = "felek: The command could not finish. The disk is full.\n"
    assert (done.returncode, done.stderr) == (1, message)
