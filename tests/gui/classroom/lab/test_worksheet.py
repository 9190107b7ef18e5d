"""The worksheet: what it asks, what its key says, and how it looks in grey."""

import re

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextDocumentFragment

from felek.core.text import use_language
from felek.gui.classroom.lab.outline import draw_outline
from felek.gui.classroom.lab.worksheet import answer_page, pupils_page, worksheet
from felek.gui.classroom.lab.worksheet_text import Worksheet
from felek.wheel.files.design import checked
from felek.wheel.lessons import lessons
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Plain

SMOOTH = Qt.TransformationMode.SmoothTransformation


def lesson(name):
    return next(rules for rules in lessons() if rules.name == name)


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


@pytest.fixture
def pages(qapp):
    """The text of the pupils' page and of the key, as Qt reads it."""

    def read(rules):
        markups = (page(Worksheet(rules)) for page in (pupils_page, answer_page))
        texts = (QTextDocumentFragment.fromHtml(markup).toPlainText() for markup in markups)
        return [" ".join(text.split()) for text in texts]

    return read


def test_the_lab_saves_a_page_for_pupils_and_one_with_answers(start, qtbot, tmp_path):
    felek = start("wheel")
    felek.press("Ctrl+L")
    felek.click(felek.part("worksheet_button"))
    felek.give_file(tmp_path / "sheet")
    qtbot.waitUntil(lambda: felek.part("outcome").text() == "Saved as sheet.pdf")
    assert page_count((tmp_path / "sheet.pdf").read_bytes()) == 2


def test_only_the_key_has_the_working(pages):
    pupils, key = pages(CLASSIC)
    assert ("1/6" in pupils, "1/6 × 13/14 × (+50)" in key, "−1901/63" in key) == (False, True, True)


def test_a_picker_s_sheet_has_angles_and_working_and_no_score(pages):
    pupils, key = pages(lesson("Colour spinner"))
    assert re.search("Experimental.*Red 180°.*Blue 120°.*Yellow 60°", pupils)
    assert "180° ÷ 360° = 1/2 = 50.0% 60 × 1/2 = 30" in key
    assert "1/2 × 1/2 = 1/4" in key
    assert not re.search("score|points", pupils + key)


def test_every_lesson_fits_its_two_pages_in_turkish(pages):
    use_language("tr")
    for rules in (CLASSIC, *lessons()):
        pupils, key = pages(rules)
        assert page_count(worksheet(rules)) == 2
        assert not re.search(r"\b(Name|Answers|the|count)\b", pupils + key)


def test_a_large_class_flows_over_pages_and_its_names_stay_text(pages):
    labels = [f"<b>Pupil {n}&amp;" for n in range(100)]
    rules = checked(WheelRules(tuple(Plain(label=label) for label in labels)))
    assert all(label in page for page in pages(rules) for label in labels)
    assert page_count(worksheet(rules)) >= 6


def test_it_asks_when_to_stop_only_where_there_is_an_answer():
    *_, fair = Worksheet(lesson("A fair game")).exercises()
    *_, risky = Worksheet(lesson("One more spin?")).exercises()
    assert ("first spin" in fair.question, fair.working[0].endswith("= 0")) == (True, True)
    assert [line.split(")")[-1] for line in risky.working[:2]] == [" = 0", " = −1/6 ≈ −0.17"]


def test_the_wheel_is_mostly_white_paper(qapp):
    assert draw_outline(CLASSIC).scaled(QSize(1, 1), mode=SMOOTH).pixelColor(0, 0).value() > 235
