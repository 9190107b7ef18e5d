"""Everything by mouse, and on any keyboard."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest

from felek.gui.wheel.geometry import rest_angle
from tests.games import PASS, rounds_of
from tests.gui.driver import LEFT, NO_MODIFIER
from tests.gui.wheel.turning import PASSING, on_wheel


def drag(felek, points, pause=10, rest=10, release=True):
    window = felek.window.windowHandle()
    QTest.mousePress(window, LEFT, NO_MODIFIER, points[0], 600)
    for point in points[1:]:
        QTest.mouseMove(window, point, pause)
    if release:
        QTest.mouseRelease(window, LEFT, NO_MODIFIER, points[-1], rest)


def test_a_click_on_the_wheel_spins_it_and_one_beside_it_does_not(start):
    felek = start(*PASSING)
    felek.click(felek.form.wheel, QPoint(4, 4))
    felek.click(felek.form.wheel, button=Qt.MouseButton.RightButton)
    assert felek.steps == 0
    felek.click(felek.form.wheel)
    assert felek.steps == 1


def test_a_flick_sets_direction_and_vigour_but_never_the_result(start):
    distances = {}
    for stride in (4, 16, -16):
        felek = start(*PASSING, speed="slow")
        drag(felek, [on_wheel(felek, stride * step) for step in range(8)])
        angles = felek.scrub(lambda felek=felek: felek.form.wheel.angle)
        distances[stride] = angles[-1] - angles[0]
        assert felek.record.moves[0].segment is PASS
        view, number = felek.page.model.view, felek.record.setup.number
        resting = rest_angle(view.rules.segments, view.last_segment, number, view.spin_count)
        assert round(angles[-1] - resting) % 360 == 0
    assert distances[-16] < -4 * 360 < 360 < distances[4] < distances[16] - 2 * 360


def test_the_wheel_follows_a_drag_and_one_that_comes_to_rest_spins_nothing(start):
    felek = start(*PASSING)
    points = [on_wheel(felek, 10 * step) for step in range(10)]
    drag(felek, points, release=False)
    assert felek.form.wheel.angle == pytest.approx(90, abs=1)
    QTest.mouseRelease(felek.window.windowHandle(), LEFT, NO_MODIFIER, points[-1], 400)
    assert (felek.steps, felek.form.wheel.angle) == (0, 0)


@pytest.mark.parametrize("press", [lambda f: f.press("S"), lambda f: f.click(f.form.wheel)])
def test_the_table_says_why_it_waits_while_a_guess_is_due(start, press):
    felek = start("wheel", "--number", 42)
    felek.press("C")
    press(felek)
    assert (felek.steps, "Pick your numbers" in felek.form.detail.text()) == (1, True)


def test_the_button_that_ends_the_game_says_so_and_is_dim_during_a_spin(start):
    felek = start("wheel", "--number", 7, speed="slow")
    felek.press("C")
    assert not felek.form.stop_button.isEnabled()
    felek.click(felek.form.stop_button)
    assert (felek.steps, felek.form.stop_button.text()) == (1, "Take 188 points")


@pytest.mark.parametrize("rules", ["classic", "tactical"])
@pytest.mark.parametrize("speed", ["instant", "slow"])
def test_a_card_is_played_if_dropped_on_the_table_and_glides_back_if_not(start, rules, speed):
    felek = start("duel", "--number", 42, "--rules", rules, speed=speed)
    felek.click_table()
    form = felek.form
    card = felek.point(form.near_hand, felek.card_point(1))
    drag(felek, [card, card + QPoint(40, 0), felek.point(form.near_plaque)])
    assert felek.page.animating is (speed == "slow")
    felek.click_table()
    assert (felek.steps, form.near_hand.faces[1].name) == (0, "Pikachu")
    drag(felek, [card, card - QPoint(0, 40), felek.point(form.near_spot)])
    assert rounds_of(felek.record)[0][0] == "Pikachu"


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no PC scan codes")
@pytest.mark.parametrize(
    ("game", "key", "place"),
    [
        ("duel", Qt.Key.Key_Ampersand, 2),
        ("duel", Qt.Key.Key_End, 79),
        ("wheel", ord("С"), 46),
        ("wheel", Qt.Key.Key_C, 47),
    ],
    ids=["AZERTY", "keypad", "Russian", "Turkish F"],
)
def test_a_move_key_works_on_another_layout(start, game, key, place):
    felek = start(game)
    felek.stroke(QEvent.Type.KeyPress, key, 1, place + 8 * (sys.platform != "win32"))
    assert felek.steps == 1


def test_a_shortcut_works_on_another_layout(start):
    felek, first_code = start("duel"), 8 * (sys.platform != "win32")
    control = Qt.KeyboardModifier.ControlModifier
    felek.press("1")
    felek.stroke(QEvent.Type.KeyPress, ord("Я"), 1, 44 + first_code, control)
    assert felek.steps == 0
    felek.stroke(QEvent.Type.KeyPress, Qt.Key.Key_Ampersand, 2, 2 + first_code, control)
    assert felek.page.mode == "wheel"


def test_the_home_page_offers_the_game_to_continue_the_record_and_the_tactical_duel(start, lucky):
    felek = start("wheel")
    felek.press("C", "1", "5", "6", "9", "Return", "S", "Ctrl+N")
    assert felek.form.scoreboard.record == 500
    felek.press("Ctrl+2", *"11111")
    felek.click(felek.form.offer_button)
    felek.press("1", "Ctrl+0")
    felek = start()
    assert felek.part("wheel_tile").accessibleDescription().endswith("Your best: 500 points")
    assert felek.part("continue_button").text().startswith("Continue: Tactical")
    felek.press("Ctrl+Shift+N")
    assert felek.part("tactical").isChecked()
    felek.press("Esc")
    felek.click(felek.part("continue_button"))
    assert (felek.record.setup.rules, felek.steps) == ("tactical", 1)
    felek.press("Ctrl+0")
    felek.click(felek.part("duel_tile"))
    assert (felek.record.setup.rules, felek.form.return_button.isVisible()) == ("classic", True)
    felek.press(*"11111")
    felek.click(felek.form.offer_button)
    assert felek.record.setup.rules == "tactical"
