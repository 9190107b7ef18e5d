"""Contrast, accessible names, and a whole screen at every size."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QMenuBar, QWidget

from felek.gui.duel.card_art import TYPE_COLOURS, card_pixmap
from felek.gui.environment.theme import CREAM, DARK, GOLD, HIT, INK, LIGHT, REVEALED, Tone
from felek.gui.wheel.disc import COLOURS

GAMES = [("wheel",), ("duel",), ("duel", "--watch")]


def contrast(*colours):
    def luminance(colour):
        linear = [
            value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
            for value in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_all_text_has_a_contrast_of_four_and_a_half():
    pairs = [
        (theme.ink(tone), ground)
        for theme in (LIGHT, DARK)
        for tone in Tone
        for ground in (theme.panel, theme.field, theme.raised, *theme.felt, *theme.stage)
    ]
    pairs += [*COLOURS.values(), (INK, GOLD), (CREAM, HIT), (CREAM, REVEALED)]
    pairs += [(deep, CREAM) for _, deep in TYPE_COLOURS.values()]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("game", [(), *GAMES])
def test_every_control_has_an_accessible_name(start, game):
    felek = start(*game)
    controls = [
        widget
        for widget in felek.window.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and widget.window() is felek.window
        and widget.isVisible()
        and widget.focusProxy() is None
        and not isinstance(widget, QMenuBar)
    ]
    assert controls
    for widget in controls:
        name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        assert name, widget.objectName()


def test_an_outcome_is_announced(start, monkeypatch):
    spoken = []
    felek = start("duel", "--number", 42)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: spoken.append(event.message())
    )
    felek.press("1")
    assert len(spoken) == 1
    assert spoken[0].startswith("50 beats 10: +5\nYou take the round.")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(780, 540), (1024, 768), (1920, 1080), (3840, 2160), (800, 1200)])
def test_everything_is_inside_the_window_and_nothing_overlaps(start, game, size):
    felek = start(*game, "--lang", "tr", "--reveal")
    felek.resize(*size)
    assert felek.window.size().toTuple() == size
    for widget in felek.page.widget.findChildren(QWidget):
        layout = widget.layout()
        if widget.isVisible() and layout and widget.objectName():
            children = widget.findChildren(
                QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly
            )
            places = [child.geometry() for child in children if child.isVisible()]
            for index, place in enumerate(places):
                assert widget.rect().adjusted(-2, -2, 2, 2).contains(place), widget.objectName()
                inner = place.adjusted(2, 2, -2, -2)
                assert not any(map(inner.intersects, places[:index])), widget.objectName()


@pytest.mark.parametrize("size", [(800, 600), (1024, 768), (1920, 1080), (3840, 2160)])
def test_cards_take_a_quarter_of_the_height_and_hands_do_not_scroll(start, size):
    felek = start("duel")
    felek.resize(*size)
    for hand in felek.form.hands:
        assert 0.23 < hand.card_rect(0).height() / size[1] < 0.28
        assert hand.horizontalScrollBar().maximum() == 0
        assert QRect(hand.rect()).contains(hand.visualItemRect(hand.item(2)))


@pytest.mark.parametrize("ratio", [1.25, 2])
def test_a_card_is_painted_at_the_resolution_of_the_screen(start, ratio):
    hand = start("duel").form.near_hand
    size = hand.card_rect(0).size()
    assert card_pixmap(hand.faces[0], size, ratio).size() == (size * ratio).toSize()
