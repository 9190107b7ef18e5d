"""The lab's questions, through the window."""

import json
import re
import threading

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QLabel, QWidget

from felek.gui.classroom.lab import comparison
from felek.gui.platform.theme import DARK, LIGHT
from felek.lab import DuelExperiment, simulate
from felek.lab.measurement import experimental_probability
from felek.wheel.colours import NAMED
from tests.gui.classroom.editor.editing import choose_wheel

COUNT, EXPECTED, EXPERIMENTAL, THEORETICAL = range(2, 6)
RUNNING = QVariantAnimation.State.Running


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
    _, wins, experimental, theoretical, _ = felek.table("rates")[0]
    assert (experimental.split()[0], theoretical) == (f"{wins}/300", "45.28%")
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
        start("wheel")
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= threads, timeout=20_000)


def lab_on(start, wheel, **options):
    felek = start("wheel", **options)
    felek.press("Ctrl+L")
    pick(on_tab(felek, "wheel_box"), wheel)
    return felek


def pick(box, text):
    box.setCurrentIndex(box.findText(text))
    box.activated.emit(box.currentIndex())


def tab_titles(felek):
    tabs = felek.part("tabs")
    return [tabs.tabText(tab) for tab in range(tabs.count()) if tabs.isTabVisible(tab)]


def open_tab(felek, title):
    bar = felek.part("tabs").tabBar()
    tab = [bar.tabText(each) for each in range(bar.count())].index(title)
    felek.click(bar, bar.tabRect(tab).center())


def column(felek, table, place):
    return [row[place] for row in felek.table(table)]


def counts(felek, table="segments"):
    return [int(text.replace(",", "")) for text in column(felek, table, COUNT)]


def click_row(felek, table, row):
    view = on_tab(felek, table)
    felek.click(view.viewport(), view.visualRect(view.model().index(row, 0)).center())


def run_rules(felek):
    open_tab(felek, "When should I stop?")
    felek.click(on_tab(felek, "run_button"))
    felek.qtbot.waitUntil(felek.part("workbook_button").isEnabled, timeout=60_000)


def of_each_rule(felek, name):
    return felek.part("tabs").currentWidget().findChildren(QWidget, name)


def texts_of_each_rule(felek, name):
    return sorted(label.text() for label in of_each_rule(felek, name) if label.isVisible())


def shown_text(felek):
    return " ".join(each.text() for each in felek.dialog.findChildren(QLabel) if each.isVisible())


def test_spins_add_up(start):
    felek = lab_on(start, "Classic wheel")
    felek.click(on_tab(felek, "more_10"))
    named = on_tab(felek, "last").text().removeprefix("Last: ").split(", ")
    assert [named.count(name) for name in column(felek, "segments", 0)] == counts(felek)
    for button in ("more_1", "more_1000000"):
        felek.click(on_tab(felek, button))
    assert on_tab(felek, "total").text() == "Classic wheel · Spins: 1,000,011"
    assert counts(felek) == pytest.approx([1_000_011 / 6] * 6, abs=3000)
    assert sum(counts(felek)) == sum(counts(felek, "hits")) == 1_000_011
    assert column(felek, "hits", THEORETICAL)[4] == "1/210 ≈ 0.5%"
    felek.click(on_tab(felek, "clear_button"))
    assert (counts(felek), felek.part("workbook_button").isEnabled()) == ([0] * 6, False)


@pytest.mark.parametrize(
    ("count", "trials", "text"),
    [
        (0, 0, "–"),
        (30, 60, "30/60 = 50.0%"),
        (23, 60, "23/60 ≈ 38.3%"),
        (3, 1_000_000, "3/1,000,000 ≈ 0.0003%"),
    ],
)
def test_an_experimental_probability_is_the_count_over_the_trials(count, trials, text):
    assert experimental_probability(count, trials) == text


def test_equal_labels_are_one_row_with_a_fraction(start):
    felek = lab_on(start, "Colour spinner")
    felek.click(on_tab(felek, "more_100"))
    red, *_ = rows = felek.table("segments")
    assert [(row[0], row[EXPECTED], row[THEORETICAL]) for row in rows] == [
        ("Red", "50", "1/2 = 50.0%"),
        ("Blue", "33.3", "1/3 ≈ 33.3%"),
        ("Yellow", "16.7", "1/6 ≈ 16.7%"),
    ]
    assert red[EXPERIMENTAL] == f"{red[COUNT]}/100 = {red[COUNT]}.0%"
    assert not felek.part("hits").isVisible()


@pytest.mark.parametrize("spins", [1, 100])
def test_the_wheel_turns_the_bars_grow_and_the_pointer_agrees(start, spins):
    felek = lab_on(start, "Die", speed="slow")
    felek.click(on_tab(felek, f"more_{spins}"))
    [clock] = [c for c in felek.dialog.findChildren(QVariantAnimation) if c.state() is RUNNING]
    wheel, last, angles, totals = on_tab(felek, "wheel"), on_tab(felek, "last"), [], []
    for tenth in range(10):
        clock.setCurrentTime(clock.duration() * tenth // 10)
        angles.append(wheel.angle)
        totals.append(sum(counts(felek)))
    assert (angles, totals) == (sorted(set(angles)), sorted(totals))
    assert (len(set(totals)) > 5) is (spins > 1)
    assert (totals[-1] < spins, last.text()) == (True, "")
    clock.setCurrentTime(clock.duration())
    under_pointer = int((30 - wheel.angle) % 360 // 60) + 1
    assert (last.text(), sum(counts(felek))) == (f"Last: {under_pointer}", spins)


def test_no_spin_is_lost_when_its_animation_is_cut_off(start):
    felek = lab_on(start, "Die", speed="slow")
    for _ in range(3):
        felek.click(on_tab(felek, "more_1"))
    pick(on_tab(felek, "wheel_box"), "Classic wheel")
    assert counts(felek) == [0] * 6
    pick(on_tab(felek, "wheel_box"), "Die")
    felek.click(on_tab(felek, "more_10"))
    felek.press("Esc", "Ctrl+L")
    assert on_tab(felek, "total").text() == "Die · Spins: 13"


def test_any_row_can_be_watched_settling(start):
    felek = lab_on(start, "Classic wheel")
    felek.click(on_tab(felek, "more_1000"))
    chart = on_tab(felek, "settling")
    for table, row in (("segments", 1), ("segments", 3), ("hits", 2)):
        if not felek.part(table).isVisible():
            click_row(felek, "segments", 3)
            assert not chart.isVisible()
        click_row(felek, table, row)
        exact, measured = (each.getData()[1] for each in chart.currentWidget().listDataItems())
        assert chart.isVisible()
        assert exact[0] == pytest.approx(3 / 7 if table == "hits" else 1 / 6)
        assert measured[-1] == counts(felek, table)[row] / 1000


def test_a_segment_s_line_has_its_colour(start):
    felek = lab_on(start, "Colour spinner")
    felek.click(on_tab(felek, "more_100"))
    for row, name in enumerate(("Red", "Blue", "Yellow")):
        click_row(felek, "segments", row)
        _, measured = on_tab(felek, "settling").currentWidget().listDataItems()
        assert measured.opts["pen"].color().name() == NAMED[name]


def test_a_picker_s_label_settles_in_a_long_run_too(start, qtbot):
    felek = lab_on(start, "Colour spinner")
    open_tab(felek, "Does it settle?")
    pick(felek.part("watched"), "Blue")
    felek.click(on_tab(felek, "run_button"))
    qtbot.waitUntil(felek.part("workbook_button").isEnabled, timeout=60_000)
    assert [(row[0], row[3]) for row in felek.table("rates")] == [("Blue", "33.33%")]
    felek.click(felek.part("show_exact"))
    assert len(felek.table("rates")[0]) == 3
    assert len(on_tab(felek, "chart").currentWidget().listDataItems()) == 1


def test_two_dice_add_up_to_2_to_12(start, qtbot, tmp_path):
    felek = lab_on(start, "Die")
    assert tab_titles(felek) == ["What comes up?", "Two spins", "Does it settle?"]
    open_tab(felek, "Two spins")
    felek.click(on_tab(felek, "more_1000"))
    assert column(felek, "sums", 0) == list(map(str, range(2, 13)))
    assert column(felek, "sums", THEORETICAL)[5] == "1/6 ≈ 16.7%"
    cells = [cell.split("\n") for row in felek.table("outcomes") for cell in row]
    assert sum(int(count) for total, count, _ in cells if total == "7") == counts(felek, "sums")[5]
    assert ({chance for *_, chance in cells}, sum(counts(felek, "sums"))) == ({"1/36"}, 1000)
    felek.click(felek.part("workbook_button"))
    felek.give_file(tmp_path / "dice")
    qtbot.waitUntil(lambda: felek.part("outcome").text() == "Saved as dice.xlsx")
    book = load_workbook(tmp_path / "dice.xlsx")
    assert (book["Sums"].max_row, book["Outcomes"].max_row) == (12, 37)


def test_two_different_wheels_and_back_to_one_that_scores(start):
    felek = lab_on(start, "Die")
    open_tab(felek, "Two spins")
    pick(felek.part("second_box"), "Colour spinner")
    assert [cell.split("\n")[2] for cell in felek.table("outcomes")[5]] == ["1/12", "1/18", "1/36"]
    assert not felek.part("sums").isVisible()
    pick(on_tab(felek, "wheel_box"), "A fair game")
    assert felek.part("tabs").currentWidget().windowTitle() == tab_titles(felek)[1]
    assert tab_titles(felek)[1] == "When should I stop?"


def test_the_lab_never_says_tohum(start):
    felek = start("wheel", "--lang", "tr")
    felek.press("Ctrl+L")
    for tab in (1, 3):
        felek.part("tabs").setCurrentIndex(tab)
        on_tab(felek, "games").setValue(100)
        felek.click(on_tab(felek, "run_button"))
        felek.qtbot.waitUntil(felek.part("workbook_button").isEnabled, timeout=60_000)
    title = on_tab(felek, "chart").currentWidget().getPlotItem().titleLabel.text
    said = (felek.all_text() + title).replace("&", "").lower()
    assert ("tohum" in said, "deney numarası" in said) == (False, True)


def test_closing_the_lab_keeps_its_tally_and_its_answers_hidden(start):
    felek = lab_on(start, "Colour spinner")
    felek.click(felek.part("show_exact"))
    felek.click(on_tab(felek, "more_100"))
    rows = felek.table("segments")
    felek.press("Esc", "Ctrl+L")
    assert (felek.table("segments"), felek.part("show_exact").isChecked()) == (rows, False)
    assert {row[place] for row in rows for place in (EXPECTED, THEORETICAL)} == {"?"}
    assert {cell[-1] for row in felek.table("outcomes") for cell in row} == {"?"}


def test_tab_goes_from_the_tabs_to_their_contents(start, qtbot):
    felek = lab_on(start, "Die")
    felek.dialog.activateWindow()
    qtbot.waitUntil(felek.part("tabs").tabBar().hasFocus)
    felek.press("Tab", "Tab", "Tab", "Space")
    assert on_tab(felek, "total").text() == "Die · Spins: 1"


def test_the_editor_is_one_press_away_and_leads_back(start):
    felek = lab_on(start, "Colour spinner")
    felek.click(on_tab(felek, "more_10"))
    felek.click(felek.part("edit_button"))
    assert felek.part("wheel_box").currentText() == "Colour spinner"
    felek.click(felek.part("lab_button"))
    assert on_tab(felek, "total").text() == "Colour spinner · Spins: 10"


def test_stopping_rules_stand_side_by_side(start, qtbot, tmp_path):
    felek = lab_on(start, "Classic wheel")
    open_tab(felek, "When should I stop?")
    assert "105" not in felek.part("verdict").text()
    felek.part("spins_1").setFocus()
    felek.press("Ctrl+A", "Backspace", "Tab")
    assert felek.part("spins_1").value() == 0
    felek.part("spins_1").setValue(1)
    on_tab(felek, "seed").setValue(1)
    run_rules(felek)
    assert "One more spin loses on average from a score of 105." in felek.part("verdict").text()
    exact = sorted(float(text.split()[-1]) for text in texts_of_each_rule(felek, "exact"))
    assert exact == [74.24, 167.39, 177.31, 219.83]
    assert sorted(map(float, texts_of_each_rule(felek, "mean"))) == pytest.approx(exact, abs=4)
    assert texts_of_each_rule(felek, "title")[-1] == "★ stop after 1 spin"
    assert all(bar.rate for chart in of_each_rule(felek, "scores") for bar in chart.bars)
    for chart in of_each_rule(felek, "scores"):
        parts = re.findall(r"([\d,]+)/([\d,]+) [=≈] ", chart.accessibleDescription())
        assert f"{sum(int(count.replace(',', '')) for count, _ in parts):,}" == parts[0][1]
    felek.click(felek.part("show_exact"))
    assert not re.search("★|219.83|105", shown_text(felek))
    felek.click(felek.part("workbook_button"))
    felek.give_file(tmp_path / "rules")
    qtbot.waitUntil(lambda: felek.part("outcome").text() == "Saved as rules.xlsx")
    mean, zero = (load_workbook(tmp_path / "rules.xlsx")["Result"][cell] for cell in ("E5", "G5"))
    assert mean.value == pytest.approx(74.2395, abs=1e-4)
    assert ("%" in mean.number_format, "%" in zero.number_format) == (False, True)


def test_equal_means_get_no_star(start, tmp_path):
    segments = [{"kind": "prize", "amount": 30}, {"kind": "lose", "amount": 10, "weight": 3}]
    wheel = {"format": 2, "game": "wheel", "wheel": {"segments": segments}}
    (file := tmp_path / "fair.felek").write_text(json.dumps(wheel))
    felek = start("wheel", "--wheel", file)
    felek.press("Ctrl+L")
    run_rules(felek)
    assert "★" not in shown_text(felek)
    assert "all have the same theoretical mean" in felek.part("advice").text()


def test_a_fair_game_s_gain_is_explained(start):
    run_rules(felek := lab_on(start, "A fair game"))
    assert "Losses stop at 0, which adds 1.45 to the mean." in shown_text(felek)


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_a_bar_in_the_colour_of_its_track_can_be_seen(qapp, monkeypatch, colours):
    monkeypatch.setattr(comparison, "theme", lambda: colours)
    picture = QImage(200, 40, QImage.Format.Format_RGB32)
    picture.fill(colours.panel)
    with QPainter(picture) as painter:
        comparison.draw_bar(painter, QRectF(picture.rect()), 0.5, None, colours.raised)
    across_its_end = [picture.pixelColor(x, 20).lightnessF() for x in range(90, 110)]
    assert max(across_its_end) - min(across_its_end) > 0.4


def test_a_run_that_ends_on_another_tab_leaves_the_focus_where_it_is(start):
    felek = start("wheel")
    felek.press("Ctrl+L")
    felek.part("tabs").setCurrentIndex(1)
    on_tab(felek, "games").setValue(100_000_000)
    felek.click(on_tab(felek, "run_button"))
    felek.part("tabs").setCurrentIndex(0)
    choose_wheel(felek, "Die", box := on_tab(felek, "wheel_box"))
    assert felek.dialog.focusWidget() is box
