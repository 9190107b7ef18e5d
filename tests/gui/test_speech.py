"""Both games can be played from what is said."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from felek.gui.widgets.speech import Speaker


def said(felek, *keys):
    felek.press(*keys)
    return felek.form.speaker.sentence


def test_the_wheel_is_spoken(start):
    felek = start("wheel", "--number", 42)
    assert said(felek).endswith("You have 250 points. C spins, and S takes your points.")
    assert said(felek, "C").startswith("Play for 250. Pick 4 numbers. You need at least 3 hits.")
    assert said(felek, "1", "5") == "Picked: 1, 5. Pick 2 more."
    result = said(felek, "6", "7", "Return")
    assert result.startswith("Drawn 1, 5, 6, 9. 3 hits: +250.")
    assert result.endswith("You have 500 points.")
    assert said(felek, "S").startswith("You keep 500 points.")


def test_a_classic_duel_is_spoken_without_its_hidden_cards(start):
    felek = start("duel", "--number", 42)
    assert (
        said(felek)
        == "Round 1 of 5. Your cards: Bulbasaur 50, Pikachu 40, Zubat 50. Choose a card."
    )
    assert said(felek, "1") == (
        "You: Bulbasaur 50. Computer: Butterfree 10. You take the round. Score: You 5, Computer 0. "
        "Round 2 of 5. Your cards: Pikachu 40, Zubat 50, Jigglypuff 70. Choose your next card."
    )
    assert said(felek, *"1111").endswith("Score: You 25, Computer 0. You win!")


def test_a_tactical_duel_speaks_the_open_hand_and_the_opening_lead(start):
    felek = start("duel", "--rules", "tactical")
    while not (view := felek.page.model.view).led:
        felek.press("Ctrl+N")
    assert f"Computer opens with {view.led.label}. Answer with a card." in said(felek)
    assert all(card.label in said(felek) for hand in view.hands for card in hand)
    felek.press("Tab", "Right", "Return")
    assert (felek.form.far_hand.hasFocus(), felek.form.far_hand.currentRow()) == (True, 1)
    assert felek.steps == 0


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it is an announcement")
def test_a_sentence_reaches_the_screen_reader_as_a_notification(start, qtbot, monkeypatch):
    def notifications():
        readers = map(QAccessible.queryAccessibleInterface, felek.window.findChildren(QWidget))
        role, name = QAccessible.Role.Notification, QAccessible.Text.Name
        return [each.text(name) for each in readers if each.role() is role]

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    felek = start("duel", "--number", 42)
    sentence = said(felek, "1")
    qtbot.wait(400)
    assert notifications()[-1] == sentence


def test_a_key_works_twice_though_a_screen_reader_takes_its_time_away(start):
    felek = start("duel")
    for kind in [QEvent.Type.KeyPress, QEvent.Type.KeyRelease] * 2:
        felek.stroke(kind, Qt.Key.Key_1, timestamp=0)
    assert felek.steps == 2


def test_the_rules_are_read_aloud(start):
    felek = start("wheel")
    felek.press("F1")
    assert felek.dialog.findChild(Speaker).sentence.startswith("You start with 250 points.")
