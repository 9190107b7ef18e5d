"""What the manual promises."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
GAMES = {"Duel": "duel", "Düello": "duel", "Wheel": "wheel", "Çark": "wheel"}


@pytest.mark.parametrize(("page", "language"), [("student.md", "en"), ("tr/ogrenci.md", "tr")])
def test_the_numbers_worth_showing_show_what_is_said(start, page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    showcases = re.findall(r"\| (\w+) \| (\d+) \| (.+) \| (.+) \|", text)
    assert len(showcases) == 5
    for game, number, keys, words in showcases:
        felek = start(GAMES[game], "--number", number, "--lang", language)
        felek.press(*keys.split())
        assert words in felek.all_text().splitlines()


@pytest.mark.parametrize("page", ["classes.md", "tr/siniflar.md"])
def test_the_students_example_runs(page):
    results = doctest.testfile(str(ROOT / "docs" / page), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted) == (0, 19)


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_page_passes_1500_words(page):
    assert len(page.read_text("utf-8").split()) <= 1500
