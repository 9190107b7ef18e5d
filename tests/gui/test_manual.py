"""What the manual promises."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
SHOWCASES = re.findall(
    r"\| (duel|wheel) \| (\d+) \| (.+) \| (.+) \|", (ROOT / "docs/presenting.md").read_text("utf-8")
)


def test_the_numbers_worth_showing_show_what_is_said(start):
    assert len(SHOWCASES) == 5
    for game, number, keys, words in SHOWCASES:
        felek = start(game, "--number", number)
        felek.press(*keys.split())
        assert words in felek.all_text().splitlines()


@pytest.mark.parametrize("page", ["students.md", "tr/ogrenciler.md"])
def test_the_students_example_runs(page):
    results = doctest.testfile(str(ROOT / "docs" / page), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted) == (0, 17)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings
            ]
