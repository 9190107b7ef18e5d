"""The tactical duel, its hint, and the odds panel, through the window."""

from itertools import count

import pytest

from felek.core.seat import Kind
from felek.duel.analysis.hint import card_prospects
from felek.duel.setup import DuelOptions
from tests.games import rounds_of

PERFECT = DuelOptions.tactical(Kind.PERFECT)


def tactical(start, leader, **options):
    number = next(n for n in count(1) if PERFECT.deal(n).first == leader)
    return start("duel", "--opponent", "perfect", "--number", number, **options)


def test_the_table_shows_who_leads_and_the_lead_alternates(start):
    felek = tactical(start, leader=1)
    form = felek.form
    assert all(form.far_hand.faces)
    assert not any(form.pile.cards)
    [led] = form.far_spot.cards
    assert (form.headline.text(), form.detail.text()) == (led.label, "Perfect played first.")
    assert form.far_plaque.accessibleName().endswith("plays first")
    felek.press("F12")
    assert f"#1 {led.name}" in felek.all_text()
    felek.press("1")
    assert rounds_of(felek.record)[0][1] == led.name
    assert (form.prompt.text(), form.near_plaque.leads) == ("You play first", True)


@pytest.mark.parametrize("leader", [0, 1])
def test_a_whole_tactical_duel_animates_to_the_right_end(start, leader):
    felek = tactical(start, leader, speed="fast")
    for _ in range(6):
        while felek.page.animating:
            felek.picture()
            felek.skip_step()
        felek.press("1")
    assert felek.form.log.count() == 5


def test_a_hint_marks_the_best_card_and_makes_the_game_practice(start):
    felek = start("duel", "--rules", "tactical")
    felek.press("H")
    prospects = card_prospects(felek.page.model.view)
    best = max(each.value for each in prospects.values())
    for place, face in enumerate(felek.form.near_hand.faces):
        text = felek.form.near_hand.item(place).text()
        assert ("best" in text) is (prospects[face].value == best)
        assert "Win " in text
    assert felek.form.practice.text() == "Practice: a hint"
    felek.press("1")
    assert "Win " not in felek.form.near_hand.item(0).text()


def test_a_classic_duel_has_no_hint_and_no_review(start):
    felek = start("duel")
    felek.press("H", *"11111")
    assert felek.page.model.live.practice is None
    assert not felek.form.review_button.isVisible()


def test_the_odds_panel_gives_the_exact_figures(start, lucky):
    felek = start("wheel")
    assert not felek.main.form.side_panel.isVisible()
    felek.press("F9")
    assert felek.table("outcomes")[0] == ["50 won", "300", "13/84", "15.5%"]
    assert felek.part("expectation").text() == "Expected change: −30.17 (−1901/63)"
    felek.press("C")
    assert [row[2] for row in felek.table("outcomes")] == ["5/42", "37/42"]
    felek.press("1", "5", "6", "9", "Return", "S", "Ctrl+N")
    felek.qtbot.waitUntil(lambda: bool(felek.part("record").text()))
    assert felek.part("record").text().startswith("Chance of beating your record of 500")


def test_the_odds_panel_does_not_give_a_spin_away(start):
    felek = start("wheel", "--number", 42, speed="slow")
    felek.press("F9", "C")
    assert len(felek.table("outcomes")) == 9
