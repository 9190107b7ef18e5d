"""Random keys, clicks and menu actions. FELEK_RANDOM_STEPS makes the run longer."""

import os
from random import Random

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from felek.wheel.view import WheelView
from tests.gui.driver import NO_MODIFIER

STEPS = int(os.environ.get("FELEK_RANDOM_STEPS", "600"))
KEYS = [
    *"1112223334567890CCCCSH",
    *["Return"] * 8,
    *("Left", "Right", "Up", "Down", "Home", "End", "Space", "Tab", "Backspace", "Esc"),
    *("Ctrl+Z", "Ctrl+Shift+Z"),
]
BUTTONS = [
    *[Qt.MouseButton.LeftButton] * 6,
    Qt.MouseButton.MiddleButton,
    Qt.MouseButton.RightButton,
]


def close_popup():
    popup = QApplication.activePopupWidget()
    return popup and popup.close()


def act(felek, luck):
    window, roll = felek.dialog or felek.window, luck.random()
    if close_popup():
        return
    if isinstance(window, QFileDialog) or (felek.dialog and roll < 0.15):
        window.reject()
        if not felek.dialog:
            felek.activate()
    elif roll < 0.55:
        felek.press(luck.choice(KEYS))
    elif roll < 0.82:
        point = QPoint(luck.randrange(1, window.width()), luck.randrange(30, window.height()))
        click = QTest.mouseDClick if luck.random() < 0.15 else QTest.mouseClick
        click(window.windowHandle(), luck.choice(BUTTONS), NO_MODIFIER, point)
    elif roll < 0.9 and not felek.dialog:
        actions = [
            each for each in window.findChildren(QAction) if each.objectName().endswith("_action")
        ]
        luck.choice([each for each in actions if each.objectName() != "quit_action"]).trigger()
    elif roll < 0.91 and not felek.dialog:
        felek.resize(luck.randrange(720, 1100), luck.randrange(520, 800))
    elif felek.page:
        felek.skip_step()
    QApplication.processEvents()


def assert_screen_equals_record(felek):
    form = felek.form
    view = felek.record.replay().view(felek.page.viewer)
    assert (form.log.count(), form.ending.isVisible()) == (len(view.results), view.over)
    can_move = any(action.isEnabled() for action in felek.page.actions)
    if isinstance(view, WheelView):
        assert form.scoreboard.score == view.score
        can_move = can_move or form.tiles[1].isEnabled()
    else:
        assert tuple(hand.faces for hand in form.hands) == view.hands
        assert tuple(plaque.score for plaque in form.plaques) == view.scores
        assert form.pile.cards == view.pile
    assert can_move is not (view.over or bool(felek.page.games.replay))


def test_no_input_raises_gets_stuck_or_parts_the_screen_from_the_record(start, monkeypatch):
    luck, checks = Random(1), 0
    monkeypatch.setattr("felek.gui.table.dealer.new_game_number", lambda: luck.randrange(1, 10**9))
    felek = start("duel", speed="fast")
    # Some of Qt's context menus hold the click that opened them until they are closed.
    QTimer(felek.window, interval=100, timeout=close_popup).start()
    for _ in range(STEPS):
        act(felek, luck)
        if felek.page and not felek.page.screen.animating:
            assert_screen_equals_record(felek)
            checks += 1
    assert checks > STEPS / 4
