"""Someone who keeps clicking keeps playing, and ends nothing by it."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest

from tests.gui.classroom.show.showing import show_file
from tests.gui.driver import LEFT, NO_MODIFIER
from tests.gui.test_hands_on import drag
from tests.gui.wheel.turning import on_wheel


def click_on(felek, point, clicks, gap=300):
    for _ in range(clicks):
        QTest.mousePress(felek.window.windowHandle(), LEFT, NO_MODIFIER, point, gap - 10)
        QTest.mouseRelease(felek.window.windowHandle(), LEFT, NO_MODIFIER, point, 10)


def place_of(felek, widget):
    felek.resize(*felek.window.size().toTuple())
    return QRect(felek.point(widget, QPoint(1, 1)), widget.size()).adjusted(0, 0, -2, -2)


@pytest.mark.parametrize("gap", [150, 300, 390])
def test_steady_clicking_plays_card_after_card_but_a_triple_click_only_one(start, gap):
    felek = start("duel")
    card = felek.point(felek.form.near_hand, felek.card_point(0))
    click_on(felek, card, 3, gap)
    assert felek.steps == 1
    click_on(felek, card, 37, gap)
    assert felek.page.model.view.over


def test_steady_clicking_spins_the_wheel_again_and_again(start, tmp_path):
    file = tmp_path / "calm.felek"
    file.write_text(
        '{"format": 2, "game": "wheel",'
        ' "wheel": {"segments": [{"kind": "pass"}, {"kind": "prize", "amount": 5}]}}'
    )
    felek = start(file)
    click_on(felek, on_wheel(felek, 0), 40)
    assert felek.steps == 14


@pytest.mark.parametrize("players", ["Ada", "Ada,Deniz", "A,B,C,D,E,F"])
@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_at_the_wheel_nothing_that_ends_or_restarts_comes_under_the_pointer(start, players, size):
    felek = start("wheel", "--players", players, "--number", 42)
    felek.resize(*size)
    form = felek.form
    spin, stop = place_of(felek, form.spin_button), place_of(felek, form.stop_button)
    felek.press("C")
    confirm = place_of(felek, form.confirm_button)
    felek.press("1", "2", "3", "4", "Return")
    assert not place_of(felek, form.stop_button).intersects(confirm)
    felek.press(*"S" * len(players.split(",")))
    for button in (form.again_button, form.repeat_button):
        assert not place_of(felek, button).intersects(spin.united(stop).united(confirm))


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("rounds", [2, 3])
@pytest.mark.parametrize("name", ["spin", "answer", "right", "wrong"])
def test_in_a_show_clicking_on_makes_one_move_and_no_other(start, tmp_path, size, rounds, name):
    felek = start(show_file(tmp_path, rounds=rounds))
    felek.resize(*size)
    felek.press(*"CD" * 3, *("" if name == "spin" else "C"))
    place, steps = place_of(felek, getattr(felek.form, f"{name}_button")), felek.steps
    for point in (place.center(), place.topLeft(), place.bottomRight()):
        click_on(felek, point, 6, gap=500)
    assert felek.steps == steps + 1


def test_a_show_s_last_guess_is_not_where_the_next_show_begins(start, tmp_path):
    felek = start(show_file(tmp_path, teams=1, rounds=1, questions=()))
    felek.press("C", "R")
    click_on(felek, place_of(felek, felek.form.confirm_button).center(), 6, gap=500)
    assert felek.page.model.view.over


def test_the_second_person_s_last_card_is_not_where_the_next_duel_begins(start):
    felek = start("duel", "--players", "Ada,Deniz", "--rules", "tactical")
    last_card = place_of(felek, felek.form.far_hand)
    last_card.setWidth(last_card.width() // 3)
    felek.press(*"1" * 10)
    assert not place_of(felek, felek.form.again_button).intersects(last_card)


@pytest.mark.parametrize("key", ["F1", "Ctrl+H", "Alt+G"])
@pytest.mark.parametrize("game", ["duel", "wheel"])
def test_a_drag_that_is_cut_off_puts_things_back(start, game, key):
    felek = start(game)
    if game == "duel":
        card = felek.point(felek.form.near_hand, felek.card_point(0))
        path = [card, card - QPoint(0, 60), felek.point(felek.form.near_spot)]
    else:
        path = [on_wheel(felek, 10 * step) for step in range(6)]
    held = felek.form.wheel if game == "wheel" else felek.form.near_spot
    area = place_of(felek, held)
    at_rest = felek.picture().copy(area)
    drag(felek, path, release=False)
    assert felek.picture().copy(area) != at_rest
    felek.press(key)
    QTest.mouseRelease(felek.window.windowHandle(), LEFT, NO_MODIFIER, path[-1])
    assert (felek.picture().copy(area), felek.steps) == (at_rest, 0)
