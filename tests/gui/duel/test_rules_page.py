"""The duel's rules on screen."""

import pytest

from felek.gui.duel.rules_tab import DuelRulesTab


@pytest.mark.parametrize("points", [5, 10])
def test_the_rules_give_the_points_that_a_round_scores(start, monkeypatch, points):
    monkeypatch.setattr(f"{DuelRulesTab.__module__}.POINTS_PER_ROUND", points)
    felek = start("duel")
    felek.press("F1")
    assert felek.part("duel_caption").text() == f"60 beats 40, so Charmander scores {points}."
    assert f"scores **{points} points**." in " ".join(felek.part("duel_text").toMarkdown().split())
