"""A replay that plays by itself."""

import pytest
from PySide6.QtCore import QTimer

from felek.gui.platform.launch import Speed
from felek.gui.widgets.animation import READING_MS


@pytest.fixture
def felek(start, lucky, monkeypatch):
    monkeypatch.setitem(READING_MS, Speed.INSTANT, 5)
    felek = start("duel")
    felek.press(*"11111")
    felek.main.pages.open_replay(felek.record)
    return felek


def is_waiting(felek):
    return any(timer.isActive() for timer in felek.main.form.replay_place.findChildren(QTimer))


def play_button(felek):
    return felek.main.form.replay_place.currentWidget().form.play_button


def test_it_plays_to_the_end_and_rests_and_then_begins_again(felek):
    felek.click(play_button(felek))
    felek.qtbot.waitUntil(lambda: felek.steps == 5)
    assert (play_button(felek).text(), is_waiting(felek)) == ("Play", False)
    READING_MS[Speed.INSTANT] = 60_000
    felek.press("P")
    assert (felek.steps, play_button(felek).text(), is_waiting(felek)) == (0, "Pause", True)


@pytest.mark.parametrize("key", ["P", "Left", "Right"])
def test_a_pause_or_a_step_of_the_user_s_stops_it(felek, key):
    READING_MS[Speed.INSTANT] = 60_000
    felek.press("P")
    assert (felek.steps, is_waiting(felek)) == (1, True)
    felek.press(key)
    assert (play_button(felek).text(), is_waiting(felek)) == ("Play", False)


@pytest.mark.parametrize("key", ["Esc", "Ctrl+N", "Ctrl+0"])
def test_it_never_moves_a_game_that_has_taken_its_place(felek, key):
    READING_MS[Speed.INSTANT], model = 60_000, felek.page.model
    felek.press("P", key)
    before = model.shown.position
    felek.main.form.replay_place.findChild(QTimer).start(0)
    felek.qtbot.waitUntil(lambda: not is_waiting(felek))
    assert model.shown.position == before
