"""The worksheet: what it asks, what its key says, and how it looks in grey."""

import re
from fractions import Fraction
from itertools import product

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextDocument, QTextDocumentFragment
from PySide6.QtWidgets import QLineEdit

from felek.core.text import use_language
from felek.gui.classroom.lab.one_spin_sheet import OneSpinSheet
from felek.gui.classroom.lab.outline import draw_outline
from felek.gui.classroom.lab.two_spins_sheet import MOST_LABELS, TwoSpinsSheet
from felek.gui.classroom.lab.worksheet import answer_page, as_pdf, pupils_page
from felek.gui.wheel.collection import record_of
from felek.storage.files import write_record
from felek.wheel.analysis.spin_experiments import TwoSpinsExperiment
from felek.wheel.files.design import checked
from felek.wheel.lessons import lessons
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Plain
from tests.gui.classroom.lab.test_lab import lab_on, open_tab

SMOOTH = Qt.TransformationMode.SmoothTransformation


def lesson(name):
    return next(rules for rules in lessons() if rules.name == name)


def sheet_for(*wheels):
    return TwoSpinsSheet(TwoSpinsExperiment(*wheels)) if wheels[1:] else OneSpinSheet(*wheels)


def picker(weights):
    return checked(WheelRules(tuple(Plain(label=k, weight=v) for k, v in weights.items())))


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


@pytest.fixture
def pages(qapp):
    """The text of the pupils' page and of the key, as Qt reads it."""

    def read(*wheels):
        markups = (page(sheet_for(*wheels)) for page in (pupils_page, answer_page))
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
    twice = product([rules for rules in lessons() if rules.is_picker], repeat=2)
    for wheels in ((CLASSIC,), *zip(lessons()), *twice):
        pupils, key = pages(*wheels)
        assert page_count(as_pdf(sheet_for(*wheels))) == 2
        assert re.search("Adı soyadı: Sınıfı: Numarası:", pupils)
        assert not re.search(r"\b(Name|Answers|the|count)\b", pupils + key)


def test_a_large_class_flows_over_pages_and_its_names_stay_text(pages):
    labels = [f"<b>Pupil {n}&amp;" for n in range(100)]
    rules = checked(WheelRules(tuple(Plain(label=label) for label in labels)))
    assert all(label in page for page in pages(rules) for label in labels)
    assert page_count(as_pdf(sheet_for(rules))) >= 6


def test_it_asks_when_to_stop_only_where_there_is_an_answer():
    *_, fair = OneSpinSheet(lesson("A fair game")).exercises()
    *_, risky = OneSpinSheet(lesson("One more spin?")).exercises()
    assert ("first spin" in fair.question, fair.working[0].endswith("= 0")) == (True, True)
    assert [line.split(")")[-1] for line in risky.working[:2]] == [" = 0", " = −1/6 ≈ −0.17"]


def test_the_wheel_is_mostly_white_paper(qapp):
    assert draw_outline(CLASSIC).scaled(QSize(1, 1), mode=SMOOTH).pixelColor(0, 0).value() > 235


def test_each_tab_and_wheel_proposes_a_sheet_of_its_own(start):
    felek, names = lab_on(start, "Die"), []
    for tab in ("What comes up?", "Two spins"):
        open_tab(felek, tab)
        felek.click(felek.part("worksheet_button"))
        names.append(felek.dialog.findChild(QLineEdit, "fileNameEdit").text())
        felek.dialog.reject()
    assert names == ["felek-worksheet-die.pdf", "felek-worksheet-die-twice.pdf"]
    awkward = CLASSIC._replace(name="../6/B: Işık?")
    assert sheet_for(awkward).file_name == "felek-worksheet-6-b-isik.pdf"


def test_two_dice_have_a_table_of_outcomes_and_a_tally_of_sums(pages):
    sheet = sheet_for(die := lesson("Die"), die)
    assert sheet.outcome_grid(answered=False).rows[2] == ("3", *[""] * 6)
    assert sheet.outcome_grid(answered=True).rows[2] == ("3", "4", "5", "6", "7", "8", "9")
    assert [row[0] for row in sheet.tally_grid().rows] == [str(n) for n in range(2, 13)]
    pupils, key = pages(die, die)
    assert ("/36" in pupils, "+ 1 2 3 4 5 6 1 2 3 4 5 6 Sum" in pupils) == (False, True)
    assert "7 6 × 1/36 = 1/6 ≈ 16.7% 36 × 1/6 = 6" in key
    assert "The likeliest: 7." in key
    assert "1 − 5/6 × 5/6 = 11/36" in key


def test_unequal_cells_are_not_just_counted():
    sheet = sheet_for(picker({"1": 1, "2": 3}), picker({"1": 2, "2": 1}))
    assert sheet.outcome_grid(answered=True).rows[1] == ("2", "3 (1/2)", "4 (1/4)")
    assert sheet.answer_grid().rows[1][:2] == ("3", "1 × 1/12 + 1 × 1/2 = 7/12 ≈ 58.3%")


def test_labels_that_do_not_add_up_are_tallied_in_pairs_and_stay_text(pages):
    sheet = sheet_for(first := picker({"<b>A": 1, "B": 2}), second := lesson("Colour spinner"))
    assert sheet.answer_grid().rows[0][:2] == ("<b>A & Red", "1/3 × 1/2 = 1/6 ≈ 16.7%")
    assert sum(Fraction(c) for _, *row in sheet.outcome_grid(answered=True).rows for c in row) == 1
    assert sheet.exercises()[-1].working == ["1 − 2/3 × 1 = 1/3 ≈ 33.3%"]
    assert [page.count("<b>A") > 3 for page in pages(first, second)] == [True, True]


def test_a_table_too_large_for_paper_is_refused(start, tmp_path):
    rules = picker({f"Pupil {n}": 1 for n in range(MOST_LABELS + 1)})
    write_record(file := tmp_path / "class.felek", record_of(rules))
    felek = start("wheel", "--wheel", file)
    felek.press("Ctrl+L")
    open_tab(felek, "Two spins")
    felek.click(felek.part("worksheet_button"))
    assert felek.part("outcome").text().endswith("has room for 12 labels, not 13.")


@pytest.mark.parametrize("language", ["en", "tr"])
def test_no_word_of_a_heading_is_broken(qapp, language):
    use_language(language)
    sheet, document = sheet_for(CLASSIC), QTextDocument()
    document.setHtml(pupils_page(sheet) + answer_page(sheet))
    document.setTextWidth(500)
    document.size()
    headings, block, seen = {*sheet.tally_grid().heading}, document.begin(), 0
    while block.isValid():
        if " ".join(words := block.text().split()) in headings:
            assert block.layout().lineCount() == len(words)
            seen += 1
        block = block.next()
    assert seen >= len(headings)


def test_the_key_names_each_of_the_likeliest_outcomes(pages):
    assert "5 & Red, 6 & Red. Probability" in pages(lesson("Die"), lesson("Colour spinner"))[1]
