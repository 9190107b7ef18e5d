"""The manual's recipe for a seventh segment, in a copy of Felek."""

import os
import re
import subprocess
import sys
from pathlib import Path
from shutil import copytree, ignore_patterns

import pytest

ROOT = Path(__file__).parents[3]
OPEN = """
import sys
from felek.gui.window.application import Application
from tests.gui.driver import Driver
application = Application([])
felek = Driver(None, sys.argv[1:])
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


def run_with(folder, segments, script, *arguments, new_class=""):
    places = {"app/felek": "", "resources": "resources", "ui": "ui", "docs": "docs"}
    for source, place in places.items():
        copytree(ROOT / source, folder / "felek" / place, ignore=ignore_patterns("__pycache__"))
    with (folder / "felek/wheel/segments.py").open("a", encoding="utf-8") as file:
        file.write(new_class)
    rules = folder / "felek/wheel/rules.py"
    text = rules.read_text("utf-8").replace("Bankrupt(),", f"Bankrupt(), {segments}")
    rules.write_text(text.replace("import Bankrupt,", "import *  #"), "utf-8")
    return subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", f"{OPEN}{script}\nfelek.quit()", *arguments],
        env=os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{ROOT}"},
        encoding="utf-8",
    )


@pytest.mark.parametrize("page", ["classes.md", "tr/siniflar.md"])
def test_the_rules_follow_a_seventh_segment_and_an_old_game_still_opens(tmp_path, page):
    [recipe] = re.findall(r"`(Prize\(.*?\),)`", (ROOT / "docs" / page).read_text("utf-8"))
    saved = next(ROOT.glob("tests/fixtures/format-1/wheel*.felek"))
    script = """
felek.press("F1")
print(len(felek.page.model.view.rules.segments), felek.part("wheel_text").toPlainText())"""
    said = run_with(tmp_path, recipe, script, saved, "--lang", "en")
    assert said.startswith("7 You start with 250 points.")
    assert "The 7 segments are equally likely." in said
    assert "500: pays 500 for at least 4 hits." in said


def test_added_segments_of_one_kind_are_saved_apart_and_open_in_the_editor(tmp_path):
    manual = (ROOT / "docs/classes.md").read_text("utf-8")
    [times] = re.findall(r"```python\n(@dataclass.*?)```", manual, re.DOTALL)
    script = """
from felek.core.record import Record
from felek.storage.record_json import from_json, to_json
from felek.wheel.moves import Spin
segments = felek.record.setup.rules.segments
spins = tuple(Spin(segments[place], (1, 2, 3, 4)) for place in (3, 6, 7, 8))
saved = to_json(Record(felek.record.setup, spins))
results = from_json(saved).replay().view().results
print(saved["spins"][0]["segment"], [each.score for each in results])
felek.choose("editor_action")
box = felek.part("wheel_box")
box.activated.emit(box.findText("Classic wheel"))
print(*(cell for row in felek.table("segments") for cell in row))"""
    said = run_with(tmp_path, "Cut(50), Times(2), Times(3),", script, "wheel", new_class=times)
    assert said.startswith("cut [188, 94, 188, 564]")
    assert "Times" in said
