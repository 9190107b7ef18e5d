from itertools import count

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget, QTreeWidget

from tests.games import DECK, duel_session, play_out, rounds_of

# Game 42 deals Bulbasaur, Pikachu and Zubat against Psyduck, Butterfree and Meowth.
DUEL = ("duel", "--number", 42)


def played(felek):
    return [own for own, _ in rounds_of(felek.record)]


def test_a_duel_by_keyboard(start):
    felek = start(*DUEL)
    form = felek.form
    assert all(isinstance(hand, QListWidget) for hand in form.hands)
    assert form.near_hand.item(1).text() == "Pikachu, Electric, damage 40"
    assert form.pile.accessibleName() == "Pile: 4 cards"
    felek.press("1")
    assert (form.headline.text(), form.detail.text()) == ("50 > 10", "You take the round.")
    assert (form.round_label.text(), form.pile.accessibleName()) == (
        "After round 1 of 5",
        "Pile: 2 cards",
    )
    felek.press("Right", "Return", "3", "3", "2", "1")
    assert played(felek) == ["Bulbasaur", "Zubat", "Charmander", "Jigglypuff", "Pikachu"]
    assert form.log.count() == 5
    assert form.ending.isVisible()
    assert [plaque.score for plaque in form.plaques] == list(felek.page.model.view.scores)
    felek.press("Return")
    assert felek.steps == 0


def test_a_duel_by_mouse(start):
    felek = start(*DUEL)
    for _ in range(5):
        felek.click_card(0)
    assert felek.form.ending_headline.text() == "You win!"
    felek.click(felek.form.again_button)
    assert felek.steps == 0
    assert felek.record.setup.number != 42


def test_equal_damage_and_a_drawn_duel_have_their_own_messages(start):
    number = next(n for n in count(1) if play_out(duel_session(n)).winner is None)
    felek = start("duel", "--number", number)
    details = set()
    for _ in range(5):
        felek.press("1")
        details.add(felek.form.detail.text())
    assert "Equal damage scores nothing." in details
    assert felek.form.ending_headline.text() == "The duel is a draw"


@pytest.mark.parametrize("speed", ["instant", "fast", "slow"])
def test_one_gesture_of_the_left_button_plays_one_card(start, speed):
    felek = start(*DUEL, speed=speed)
    felek.click_table()
    felek.click_card(0, Qt.MouseButton.MiddleButton)
    felek.click_card(0, Qt.MouseButton.RightButton)
    felek.click(felek.form.far_hand)
    assert played(felek) == []
    felek.double_click(felek.form.near_hand, felek.card_point(1))
    assert played(felek) == ["Pikachu"]


def test_a_double_click_on_the_last_card_does_not_start_the_next_game(start):
    felek = start(*DUEL)
    felek.press("1", "1", "1", "1")
    felek.double_click(felek.form.near_hand, felek.card_point(0) + QPoint(0, 60))
    assert len(played(felek)) == 5


def test_one_click_too_many_does_not_wipe_out_the_ending(start):
    felek = start(*DUEL)
    felek.press("1", "1", "1", "1")
    hand, page = felek.form.near_hand, felek.page.widget
    points = [hand.mapTo(page, felek.card_point(0) + QPoint(x, 55)) for x in (0, -40, 40)]
    for point in points:
        felek.click(page, point)
    assert len(played(felek)) == 5


def test_a_held_key_plays_one_card(start):
    felek = start(*DUEL)
    felek.press("1")
    repeat = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_1, Qt.KeyboardModifier.NoModifier, "1", True
    )
    QApplication.sendEvent(felek.window.windowHandle(), repeat)
    assert len(played(felek)) == 1


def test_an_emptied_place_plays_nothing(start):
    felek = start(*DUEL)
    felek.press("1", "1", "1")
    felek.click_card(2)
    felek.press("3")
    assert len(played(felek)) == 3


def test_the_keys_work_wherever_the_focus_is(start):
    felek = start(*DUEL)
    felek.resize(1400, 700)
    felek.press("F12")
    for widget in (felek.form.log, felek.window.findChild(QTreeWidget), felek.form.tracker):
        widget.setFocus()
        felek.press("1")
    assert len(played(felek)) == 3


def test_a_card_lifts_under_the_mouse(start):
    felek = start(*DUEL)
    hand = felek.form.near_hand
    above = felek.point(hand, QPoint(felek.card_point(2).x(), int(hand.card_rect(2).top()) - 5))
    before = felek.picture().pixelColor(above)
    QTest.mouseMove(felek.window.windowHandle(), QPoint(5, 200))
    QTest.mouseMove(felek.window.windowHandle(), felek.point(hand, felek.card_point(2)))
    assert felek.picture().pixelColor(above) != before


def test_a_click_on_a_card_during_an_animation_only_finishes_it(start):
    felek = start(*DUEL, speed="slow")
    felek.click_card(0)
    assert (felek.page.animating, played(felek)) == (False, [])
    felek.click_card(0)
    assert felek.page.animating
    felek.click_card(0)
    assert (felek.page.animating, played(felek)) == (False, ["Bulbasaur"])


def test_the_tracker_tells_played_from_unseen(start):
    felek = start(*DUEL)
    felek.press("1")
    states = {entry.title.split()[1]: entry.figure for entry in felek.form.tracker.rows}
    assert sorted(states) == sorted(DECK)
    assert (states["Butterfree"], states["Psyduck"], states["Zubat"]) == (
        "played",
        "unseen",
        "in hand",
    )
    felek.press("Ctrl+T")
    assert not felek.form.tracker.isVisible()


def test_two_computers_play_to_the_end_by_themselves(start, qtbot):
    felek = start("duel", "--watch")
    assert all(all(hand.faces) for hand in felek.form.hands)
    qtbot.waitUntil(felek.form.ending.isVisible, timeout=20_000)
    assert felek.form.log.count() == 5


def test_watching_pauses_steps_and_goes_on(start, qtbot):
    felek = start("duel", "--watch", speed="slow")
    felek.press("Space", "Right")
    assert (felek.form.prompt.text(), felek.steps) == ("Paused", 0)
    for _ in range(3):
        felek.click(felek.form.speed_button)
    felek.press("Right")
    felek.click(felek.form.step_button)
    qtbot.wait(600)
    assert felek.steps == 2
    felek.click(felek.form.pause_button)
    qtbot.waitUntil(lambda: felek.steps == 3)


def test_a_watched_duel_waits_while_another_game_is_on_screen(start, qtbot):
    felek = start("duel", "--watch")
    felek.press("Ctrl+1", "Ctrl+D")
    watched = felek.main.pages.built["watch"].model.live
    before = watched.record
    qtbot.wait(600)
    assert watched.record == before
    felek.press("Ctrl+3")
    qtbot.waitUntil(lambda: watched.record != before)
