"""The manual, in the window and as files."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPushButton

from felek.gui.dialogs.manual import PAGES, anchor_of

ROOT = Path(__file__).parents[3]
ALL_PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/**/*.md"))]


def headings(page):
    return re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)


@pytest.mark.parametrize("language", PAGES)
def test_help_opens_each_readers_page_in_their_language(start, language):
    felek = start("wheel", "--lang", language)
    felek.press("Shift+F1")
    buttons = [each for each in felek.dialog.findChildren(QPushButton) if each.isCheckable()]
    for button, page in zip(buttons, PAGES[language], strict=True):
        felek.click(button)
        title = headings(ROOT / "docs" / f"{page}.md")[0]
        assert felek.part("text").toPlainText().startswith(title)
        assert [each for each in buttons if each.isChecked()] == [button]


@pytest.mark.parametrize(
    ("screen", "page"),
    [
        *((screen, "player") for screen in ("home", "wheel", "duel")),
        *((screen, "teacher") for screen in ("classroom", "picker", "show")),
    ],
)
def test_help_opens_on_the_page_that_suits_the_screen(start, screen, page):
    felek = start()
    felek.main.context.show_page(screen)
    felek.press("Shift+F1")
    assert felek.part("text").source().fileName() == f"{page}.md"
    assert felek.part(f"{page}_button").isChecked()


def test_a_link_leads_to_its_heading_and_back(start):
    felek = start("wheel")
    felek.press("Shift+F1")
    text, last = felek.part("text"), headings(ROOT / "docs" / "commands.md")[-1]
    first_page = text.toPlainText()
    text.setSource(QUrl(f"commands.md#{anchor_of(last)}"))
    assert text.verticalScrollBar().value() > 0
    felek.click(felek.part("back_button"))
    assert text.toPlainText() == first_page


def test_only_links_to_other_pages_can_be_pressed(start):
    felek = start("wheel")
    felek.press("Shift+F1")
    felek.part("text").setSource(QUrl("classes.md"))
    links = re.findall(r'href="([^"#]+)', felek.part("text").toHtml())
    assert {Path(link).suffix for link in links} == {".md"}


@pytest.mark.parametrize("page", ["classes.md", "tr/siniflar.md"])
def test_the_class_diagrams_are_drawn_as_large_as_the_page_shows_them(start, page):
    felek = start("wheel")
    felek.press("Shift+F1")
    text = felek.part("text")
    text.setSource(QUrl(page))
    shown = re.findall(r'<img src="([^"]+\.svg)"[^>]* width="(\d+)"', text.toHtml())
    assert len(shown) == 3
    for name, width in shown:
        picture = text.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name))
        assert picture.width() == int(width) > text.width() * 0.75
        assert picture.height() < text.height()


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
        file, _, anchor = unquote(link).partition("#")
        goal = page.parent / file if file else page
        assert goal.exists(), link
        assert not anchor or anchor in map(anchor_of, headings(goal)), link
