"""Nothing hidden is in any pixel or text until Reveal."""

from dataclasses import replace

import pytest

from felek.core.game import Onlooker
from felek.duel.setup import DuelSetup
from felek.gui.duel.wording import card_name


def secrets(felek):
    view = felek.page.model.shown.game.view(Onlooker.REVEAL)
    return [face.name for face in (*view.hands[1], *view.pile)]


def text_outside_the_tracker(felek):
    return "\n".join(line for line in felek.all_text().splitlines() if "unseen" not in line)


def test_no_text_names_a_hidden_card_in_any_round(start):
    felek = start("duel", "--number", 7)
    felek.press("F12")
    for _ in range(4):
        felek.press("Ctrl+D", "Ctrl+D")
        text = text_outside_the_tracker(felek)
        assert felek.form.near_hand.faces[0].name in text
        assert [name for name in secrets(felek) if name in text] == []
        felek.press("1")


@pytest.mark.parametrize("speed", ["instant", "slow"])
def test_duels_that_differ_only_in_hidden_cards_look_the_same(start, monkeypatch, speed):
    """From the deal until both cards lie face down on the table."""
    setup = DuelSetup.shuffled(7)
    films = []
    for deck in (setup.deck, setup.deck[:3] + setup.deck[:2:-1]):
        monkeypatch.setattr(DuelSetup, "shuffled", lambda *_, deck=deck: replace(setup, deck=deck))
        felek = start("duel", "--number", 7, speed=speed)
        felek.press("F12")
        felek.click_table()
        film = [felek.picture()]
        if speed == "slow":
            felek.press("Ctrl+R")
            film += felek.scrub(lambda felek=felek: felek.window.grab().toImage(), samples=4)
            felek.press("1", "1")
            film += felek.scrub(lambda felek=felek: felek.window.grab().toImage(), samples=4)
        felek.press("F12", *"1" * 10)
        films.append(film)
    assert films[0] == films[1]


def test_reveal_shows_the_hand_the_choice_and_the_pile_under_a_badge(start):
    felek = start("duel", "--number", 7)
    badge, form = felek.main.form.reveal_badge, felek.form
    assert not badge.isVisible()
    felek.press("Ctrl+D")
    assert badge.isVisible()
    assert [face.name for face in (*form.far_hand.faces, *form.pile.cards)] == secrets(felek)
    texts = [form.far_hand.item(row).text() for row in range(3)]
    felek.press("1")
    assert [text for text in texts if "chosen" in text] == [
        f"{card_name(form.far_spot.cards[0])}, chosen"
    ]


def test_a_tap_on_the_badge_turns_reveal_off(start):
    felek = start("duel", "--reveal")
    felek.click(felek.main.form.reveal_badge)
    assert not any(felek.form.far_hand.faces)


def test_reveal_is_off_at_every_start_unless_asked_for(start):
    assert all(start("duel", "--reveal").form.far_hand.faces)
    start("duel").press("Ctrl+D")
    assert not any(start("duel").form.far_hand.faces)


def test_arrows_and_enter_in_the_objects_panel_play_no_card(start):
    felek = start("duel")
    felek.press("F12")
    felek.part("tree").setFocus()
    felek.press(*["Down"] * 5, "Right", "Return")
    assert (felek.part("tree").currentItem().isExpanded(), felek.steps) == (True, 0)


def test_cards_stay_large_beside_the_objects_panel(start):
    felek = start("duel")
    felek.press("F12")
    felek.resize(1024, 768)
    felek.press("Ctrl+R")
    assert felek.form.near_hand.card_rect(0).height() > 0.21 * 768
    assert felek.form.practice.isVisible()
    felek.press("F12")
    felek.resize(1024, 768)
    assert felek.form.log.isVisible()


def test_the_objects_panel_shows_used_and_which_choose_card_ran(start):
    felek = start("duel", "--number", 42)
    assert not felek.main.form.side_panel.isVisible()
    felek.press("F12")
    assert "Bulbasaur, used=False" in felek.all_text()
    felek.press("1")
    text = felek.all_text()
    for expected in (
        "Bulbasaur, used=True",
        "HumanPlayer(Player)",
        "choose_card() of ComputerPlayer",
    ):
        assert expected in text
