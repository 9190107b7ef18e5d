"""Contrast, accessible names, and a whole screen at every size."""

import pytest
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QAccessible, QColor, QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QMenuBar,
    QSlider,
    QTabBar,
    QTableView,
    QWidget,
)

from felek.gui.duel.card_art import TYPE_COLOURS, card_pixmap
from felek.gui.platform.theme import CREAM, DARK, GOLD, HIT, INK, LIGHT, REVEALED, Tone
from felek.gui.wheel.disc import ink_on
from felek.gui.widgets.zoomed import em
from felek.wheel.colours import NAMED, PALETTES
from tests.gui.classroom.show.showing import show_file

SIZES = [(900, 440), (1024, 768), (1920, 1080), (3840, 2160), (800, 1200)]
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
    pairs += [
        *((fill, ink_on(fill)) for fills in (*PALETTES.values(), NAMED.values()) for fill in fills),
        (INK, GOLD),
        (CREAM, HIT),
        (CREAM, REVEALED),
    ]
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


def targets(window):
    """What can be pressed, with its size."""
    kinds = (QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit, QTabBar, QSlider)
    for widget in window.findChildren(QWidget):
        inner = isinstance(widget.parent(), QAbstractSpinBox)
        if widget.isVisible() and widget.window() is window and not inner:
            if isinstance(widget, QMenuBar):
                yield from ((a.text(), widget.actionGeometry(a).size()) for a in widget.actions())
            elif isinstance(widget, QTableView) and widget.selectionMode().value:
                yield widget.objectName(), QSize(widget.width(), widget.rowHeight(0) or 99)
            elif isinstance(widget, kinds):
                yield widget.objectName(), widget.size()


SCREENS = [
    *("Ctrl+0", "Ctrl+1 C", "Ctrl+2 1 Ctrl+N", "Ctrl+3 Space", "Ctrl+2 1 1 1 1 1 Ctrl+H", "F1"),
    *("Ctrl+L", "Ctrl+G", "Ctrl+Shift+N"),
]


@pytest.mark.parametrize("keys", SCREENS)
def test_at_4k_nothing_to_be_touched_is_under_60_pixels(start, keys):
    felek = start("wheel", "--number", 42)
    felek.resize(2688, 1512)
    felek.press(*keys.split())
    felek.resize(2688, 1512)
    sizes = list(targets(felek.dialog or felek.window))
    assert sizes
    assert [(name, size) for name, size in sizes if min(size.toTuple()) < 60] == []


@pytest.mark.parametrize("keys", SCREENS)
def test_every_screen_fits_1366_by_768_at_150_per_cent(start, keys):
    felek = start("wheel", "--number", 42, "--lang", "tr")
    felek.resize(900, 440)
    felek.press(*keys.split())
    shown = felek.dialog or felek.window
    assert shown.size().boundedTo(QSize(900, 440)) == shown.size()


def test_the_setup_of_a_show_fits_there_too(start, tmp_path):
    felek = start(show_file(tmp_path, teams=6), "--lang", "tr")
    felek.resize(900, 440)
    felek.press("C", "Ctrl+Shift+N")
    assert felek.dialog.size().boundedTo(QSize(900, 440)) == felek.dialog.size()


def test_the_system_s_text_size_and_reduced_motion_are_followed(start, qapp):
    before = qapp.font()
    qapp.setFont(QFont(before.family(), 18))
    try:
        felek = start("wheel", speed=None)
        assert (felek.window.menuBar().font().pixelSize(), em(felek.form.detail)) == (24, 24)
    finally:
        qapp.setFont(before)
    hints = felek.main._style_hints.accessibility()
    hints.motionPreferenceChanged.emit(Qt.MotionPreference.ReducedMotion)
    felek.press("C")
    assert not felek.page.animating
    felek.choose("slow_action")
    hints.motionPreferenceChanged.emit(Qt.MotionPreference.ReducedMotion)
    assert felek.main.settings.speed.value == "slow"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", SIZES)
def test_everything_is_inside_the_window_and_nothing_overlaps(start, game, size):
    assert_laid_out(start(*game, "--lang", "tr", "--reveal"), size)


@pytest.mark.parametrize("keys", ["C", "C D " * 4 + "C", "C Y " * 4 + "C R Return " * 2])
@pytest.mark.parametrize("size", SIZES)
def test_a_show_is_inside_the_window_too(start, tmp_path, keys, size):
    felek = start(show_file(tmp_path, teams=6, rounds=1), "--lang", "tr")
    felek.press(*keys.split())
    assert_laid_out(felek, size)


def assert_laid_out(felek, size):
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
