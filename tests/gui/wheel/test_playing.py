from itertools import count, pairwise

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QGraphicsView

from felek.gui.wheel.disc import colours_of
from felek.gui.wheel.geometry import dial_of, rest_angle
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.rules import CLASSIC
from tests.games import BANKRUPT, PASS, number_opening_with, wheel_session

# Game 42 opens with 250, and draws 1, 5, 6 and 9.
PRIZE = ("wheel", "--number", 42)


def test_a_game_by_keyboard(start):
    felek = start(*PRIZE)
    form = felek.form
    assert isinstance(form.wheel, QGraphicsView)
    felek.press("C")
    assert form.headline.text() == "Play for 250"
    assert "at least 3 hits" in form.detail.text()
    felek.press("1", "5", "7", "Backspace", "0", "6", "Return")
    assert felek.record.moves[-1] == Guess((1, 5, 6, 10))
    assert form.headline.text() == "3 hits: +250"
    assert form.drawn.accessibleDescription() == "6 (hit), 9, 5 (hit), 1 (hit)"
    assert form.log.item(0).text().endswith("250 + 250 = 500")
    felek.press("Shift+S")
    assert form.ending.isVisible()
    assert form.ending_headline.text() == "You keep 500 points"
    assert felek.dialog is None
    felek.press("Return")
    assert (felek.steps, form.scoreboard.score) == (0, 250)


def test_a_game_by_mouse(start):
    felek = start(*PRIZE)
    form = felek.form
    felek.click(form.spin_button)
    for number in (2, 3, 4, 9):
        felek.click(form.tiles[number])
    felek.click(form.confirm_button)
    assert form.headline.text() == "1 hit: no prize"
    felek.click(form.stop_button)
    assert form.ending_headline.text() == "You keep 250 points"
    felek.click(form.repeat_button)
    assert (felek.record.setup.number, felek.steps) == (42, 0)


def test_tiles_can_be_reached_with_arrows_and_pressed_with_enter(start):
    felek = start(*PRIZE)
    felek.press("C", "Right", *["Return", "Right"] * 4, "Return")
    assert felek.record.moves[-1] == Guess((1, 2, 3, 4))


def test_only_four_different_numbers_can_be_entered(start):
    felek = start(*PRIZE)
    felek.press("C", "7", "7", "7", "A", "Return", "S", "C")
    assert felek.steps == 1
    assert felek.form.confirm_button.text() == "Pick 3 more"
    felek.press("1", "2", "3", "4", "Return")
    assert felek.record.moves[-1] == Guess((1, 2, 3, 7))


def test_a_half_made_guess_does_not_follow_into_the_next_game(start):
    felek = start(*PRIZE)
    felek.press("C", "1", "2", "Ctrl+R", "C")
    assert not any(tile.isChecked() for tile in felek.form.tiles.values())


def test_s_stops_after_a_pass_and_bankruptcy_ends_the_game(start):
    felek = start("wheel", "--number", number_opening_with(PASS))
    felek.press("C", "S")
    assert (felek.record.moves[-1], felek.form.scoreboard.score) == (Stop(), 250)
    felek = start("wheel", "--number", number_opening_with(BANKRUPT))
    felek.press("C", "C", "S")
    assert (felek.steps, felek.form.ending_headline.text()) == (1, "Bankrupt!")


@pytest.mark.parametrize("segment", CLASSIC.segments)
def test_the_segment_under_the_pointer_is_the_one_announced(start, segment):
    felek = start("wheel", "--number", number_opening_with(segment))
    felek.press("C")
    wheel = felek.form.wheel
    assert wheel.accessibleDescription() == segment.name
    picture = felek.picture()
    for across in (-1, 1):
        under_the_tip = [
            felek.point(wheel, wheel.mapFromScene(QPoint(across * wheel.width() // 60, -height)))
            for height in range(wheel.width() // 5, wheel.width() * 2 // 5)
        ]
        colours = {picture.pixelColor(point).name() for point in under_the_tip}
        fills = zip(CLASSIC.segments, colours_of(CLASSIC.segments), strict=True)
        assert {each for each, (fill, _) in fills if fill in colours} == {segment}


def test_the_wheel_never_rests_near_a_border_or_against_a_peg():
    for number in range(1, 600):
        session = wheel_session(number)
        session.play(session.game.next_spin())
        view = session.game.view()
        angle = rest_angle(view.rules.segments, view.last_segment, number, view.spin_count)
        off_centre = (angle + 60 * view.rules.segments.index(view.last_segment) + 180) % 360 - 180
        assert abs(off_centre) <= 20
        assert dial_of(CLASSIC.segments).pointer_flick(angle, 1) == 0


def survives(number, spins):
    session = wheel_session(number)
    for _ in range(spins):
        session.play(spin := session.game.next_spin())
        if session.game.over:
            return False
        if spin.segment.hits_needed:
            session.play(Guess((1, 2, 3, 4)))
    return True


def test_twenty_spins_each_speed_up_turn_several_times_slow_down_and_pay_once(start):
    felek = start("wheel", "--number", next(n for n in count(1) if survives(n, 20)), speed="slow")
    for spins in range(1, 21):
        felek.press("C")
        angles = felek.scrub(lambda: felek.form.wheel.angle)
        speeds = [after - before for before, after in pairwise(angles)]
        assert angles[-1] - angles[0] > 3 * 360
        assert speeds[0] < max(speeds) > 10 * speeds[-1] >= 0
        felek.click_table()
        assert felek.form.wheel.angle == round(angles[-1]) % 360
        if felek.page.model.view.open_spin:
            felek.press("1", "2", "3", "4", "Return", "Return")
        assert felek.form.log.count() == spins
    assert sum(isinstance(move, Spin) for move in felek.record.moves) == 20
    assert felek.form.scoreboard.score == felek.record.replay().score


def test_an_animation_left_alone_arrives_by_itself(start, qtbot):
    felek = start(*PRIZE, speed="fast")
    felek.press("C")
    assert felek.form.headline.text() == "Spinning…"
    qtbot.waitUntil(lambda: felek.form.headline.text() == "Play for 250", timeout=20_000)
    felek.press("1", "5", "6", "9", "Return")
    assert felek.form.scoreboard.score == 250
    qtbot.waitUntil(lambda: felek.form.log.count() == 1, timeout=20_000)
    assert felek.form.scoreboard.score == 500


@pytest.mark.parametrize("key", ["C", "S", "1", "Return", "Backspace"])
def test_a_move_key_during_a_spin_only_finishes_it(start, key):
    felek = start("wheel", "--number", number_opening_with(PASS), speed="slow")
    felek.press("C", key)
    assert (felek.page.animating, felek.steps) == (False, 1)


def test_one_click_too_many_does_not_wipe_out_a_bankruptcy(start):
    felek = start("wheel", "--number", number_opening_with(BANKRUPT))
    spin = felek.form.spin_button
    point = spin.mapTo(felek.page.widget, spin.rect().center())
    for _ in range(2):
        felek.click(felek.page.widget, point)
    assert felek.form.ending_headline.text() == "Bankrupt!"


def test_a_double_click_spins_once(start):
    felek = start("wheel", "--number", number_opening_with(PASS))
    felek.double_click(felek.form.spin_button)
    assert felek.steps == 1


def test_the_drawn_numbers_show_only_under_reveal(start):
    felek = start(*PRIZE)
    felek.press("F12", "C")
    assert "1, 5, 6, 9" not in felek.all_text()
    felek.press("Ctrl+D")
    assert felek.form.drawn.numbers == [6, 9, 5, 1]
    felek.press("Ctrl+2", "Ctrl+D")
    assert "1, 5, 6, 9" not in felek.all_text()
