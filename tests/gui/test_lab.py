"""The lab's three questions, through the window."""

import re
import threading

import pytest
from openpyxl import load_workbook
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from felek.lab import DuelExperiment, simulate


def on_tab(felek, name):
    return felek.part("tabs").currentWidget().findChild(QWidget, name)


def test_the_lab_measures_and_exports(start, qtbot, tmp_path):
    felek = start("duel")
    felek.press("Ctrl+L")
    on_tab(felek, "games").setValue(300)
    on_tab(felek, "seed").setValue(1)
    felek.press("Return")
    qtbot.waitUntil(felek.part("workbook_button").isEnabled, timeout=60_000)
    *_, expected = simulate(DuelExperiment(), 300, seed=1)
    assert [int(row[1]) for row in felek.table("rates")] == list(expected.counts.values())
    assert felek.table("rates")[0][3] == "45.28%"
    for button, name in (("workbook_button", "ders 1.2"), ("picture_button", "ders 1.2")):
        felek.click(felek.part(button))
        felek.give_file(tmp_path / name)
        qtbot.waitUntil(lambda: felek.part("outcome").text().startswith("Saved as ders 1.2."))
    *_, last = load_workbook(tmp_path / "ders 1.2.xlsx")["Result"].values
    losses = expected.counts["loss"]
    assert last[:4] == (
        "Second wins",
        losses,
        pytest.approx(losses / 300),
        pytest.approx(163 / 360),
    )
    assert last[6:] == (300, "Duel, classic rules: random against random", 1)
    assert QImage(str(tmp_path / "ders 1.2.png")).width() == 1600


@pytest.mark.parametrize("way_out", ["cancel", "close", "quit"])
def test_a_long_run_can_be_stopped(start, qtbot, way_out):
    felek = start("duel")
    felek.press("Ctrl+L")
    on_tab(felek, "games").setValue(100_000_000)
    threads = set(threading.enumerate())
    felek.press("Return")
    qtbot.waitUntil(lambda: on_tab(felek, "progress").value() > 0, timeout=60_000)
    if way_out == "cancel":
        felek.click(on_tab(felek, "cancel_button"))
        qtbot.waitUntil(on_tab(felek, "run_button").isEnabled)
        assert on_tab(felek, "status").text().startswith("Cancelled after")
    elif way_out == "close":
        felek.press("Esc")
    else:
        felek.main.shut_down()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= threads, timeout=20_000)


def test_spins_add_up_and_the_exact_chances_can_be_hidden(start):
    felek = start("wheel")
    felek.press("Ctrl+L")
    felek.click(felek.part("show_exact"))
    felek.click(felek.part("more_10"))
    named = felek.part("last").text().removeprefix("Last: ").split(", ")
    assert [named.count(s.label) for s in felek.part("segments").shares] == [
        int(share.tally) for share in felek.part("segments").shares
    ]
    for button in ("more_1", "more_1000000"):
        felek.click(felek.part(button))
    shares = felek.part("segments").shares
    assert felek.part("total").text() == "Classic wheel · Spins: 1,000,011"
    assert [share.rate for share in shares] == pytest.approx([1 / 6] * 6, abs=0.003)
    assert {share.exact for share in (*shares, *felek.part("hits").shares)} == {None}
    felek.click(felek.part("show_exact"))
    assert felek.part("hits").shares[4].exact == pytest.approx(1 / 210)


def test_stopping_rules_stand_side_by_side(start, qtbot, tmp_path):
    felek = start("wheel")
    felek.press("Ctrl+L")
    felek.part("tabs").setCurrentIndex(1)
    assert "105" not in felek.part("verdict").text()
    felek.part("spins_1").setFocus()
    felek.press("Ctrl+A", "Backspace", "Tab")
    assert felek.part("spins_1").value() == 0
    felek.part("spins_1").setValue(1)
    felek.click(on_tab(felek, "run_button"))
    qtbot.waitUntil(felek.part("workbook_button").isEnabled, timeout=60_000)
    assert (
        felek.part("verdict")
        .text()
        .startswith("One more spin loses on average from a score of 105.")
    )
    assert re.findall(r"exact: ([\d.]+)", felek.part("figures_2").text()) == ["167.39", "42.13"]
    assert re.findall(r"exact: ([\d.]+)", felek.part("figures_4").text()) == ["74.24", "86.17"]
    assert sum(share.exact for share in felek.part("scores_2").shares) == pytest.approx(1)
    felek.click(felek.part("workbook_button"))
    felek.give_file(tmp_path / "rules")
    qtbot.waitUntil(lambda: felek.part("outcome").text() == "Saved as rules.xlsx")
    mean, zero = (load_workbook(tmp_path / "rules.xlsx")["Result"][cell] for cell in ("E5", "G5"))
    assert mean.value == pytest.approx(74.2395, abs=1e-4)
    assert ("%" in mean.number_format, "%" in zero.number_format) == (False, True)


def test_the_worksheet_has_a_page_for_pupils_and_one_with_answers(start, qtbot, tmp_path):
    felek = start("wheel")
    felek.press("Ctrl+L")
    felek.click(felek.part("worksheet_button"))
    felek.give_file(tmp_path / "sheet")
    qtbot.waitUntil(lambda: felek.part("outcome").text() == "Saved as sheet.pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "sheet.pdf").read_bytes())) == 2
