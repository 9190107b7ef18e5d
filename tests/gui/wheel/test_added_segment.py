"""The manual's recipe for a seventh segment, in a copy of Felek."""

import os
import re
import subprocess
import sys
from pathlib import Path
from shutil import copytree, ignore_patterns

import pytest

ROOT = Path(__file__).parents[3]
OPEN_THE_RULES = """
import sys
from felek.gui.window.application import Application
from tests.gui.driver import Driver
application = Application([])
felek = Driver(None, sys.argv[1:])
felek.press("F1")
print(len(felek.page.model.view.rules.segments), felek.part("wheel_text").toPlainText())
felek.quit()
"""


def test_the_rules_tell_of_each_classic_segment(start):
    felek = start("wheel")
    felek.press("F1")
    lines = felek.part("wheel_text").toPlainText().splitlines()
    assert lines[0].endswith("The 6 segments are equally likely.")
    assert lines[2:8] == [
        "50: pays 50 for at least 1 hit.",
        "100: pays 100 for at least 2 hits.",
        "250: pays 250 for at least 3 hits.",
        "Pass: changes nothing.",
        "−25%: takes 25% of your points.",
        "Bankrupt: takes all your points and ends the game.",
    ]


@pytest.mark.parametrize("page", ["classes.md", "tr/siniflar.md"])
def test_the_rules_follow_a_seventh_segment_and_an_old_game_still_opens(tmp_path, page):
    [recipe] = re.findall(r"`(Prize\(.*?\),)`", (ROOT / "docs" / page).read_text("utf-8"))
    places = {"app/felek": "", "resources": "resources", "ui": "ui", "docs": "docs"}
    for folder, place in places.items():
        copytree(ROOT / folder, tmp_path / "felek" / place, ignore=ignore_patterns("__pycache__"))
    rules = tmp_path / "felek/wheel/rules.py"
    rules.write_text(
        rules.read_text("utf-8").replace("Bankrupt(),", f"Bankrupt(), {recipe}"), "utf-8"
    )
    saved = next(ROOT.glob("tests/fixtures/format-1/wheel*.felek"))
    said = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", OPEN_THE_RULES, saved, "--lang", "en"],
        env=os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"},
        encoding="utf-8",
    )
    assert said.startswith("7 You start with 250 points.")
    assert "The 7 segments are equally likely." in said
    assert "500: pays 500 for at least 4 hits." in said
