"""Random keys, clicks and menu actions. FELEK_RANDOM_STEPS sets how many each screen gets."""

import gc
import os
from itertools import count
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from felek.core.seat import Kind
from felek.gui.classroom.picker.clock import today
from felek.gui.duel.curtain import Curtain
from felek.gui.wheel.collection import record_of
from felek.storage.files import write_record
from felek.wheel.lessons import is_blank
from felek.wheel.picker.view import PickerView
from felek.wheel.rules import CLASSIC, DIE
from felek.wheel.show.game import ShowView
from felek.wheel.view import WheelView
from tests.gui.classroom.show.showing import show_file
from tests.gui.driver import NO_MODIFIER
from tests.players import AT_RANDOM, LEFTMOST, write

STEPS = int(os.environ.get("FELEK_RANDOM_STEPS", "60"))
OWN_WHEEL = Path(__file__).parents[1] / "fixtures/format-2/wheel-own.felek"
KEYS = [
    *"1112223334567890CCCCSH-,RGDY",
    *["Return"] * 8,
    *("Left", "Right", "Up", "Down", "Home", "End", "Space", "Tab", "Tab", "Backspace", "Del"),
    *("Esc", "F2", "F5", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+A", "Ctrl+C", "Ctrl+V"),
]
PASTED = ["Işıl\nCan\n<b>&İpek", "prize\t100\t2\t3\tÇay\nlose\t5\ncut\t99", "pass", "9" * 50, "\0"]
TO_PREVIEW = "7-A\nNo\tAd\tSoru\tCevap\n1\t<b>Ada\ta?\t%50\n2\tCan\tb?\t7\n3\tCan\tb?\nSon"
BUTTONS = [
    *[Qt.MouseButton.LeftButton] * 8,
    Qt.MouseButton.MiddleButton,
    Qt.MouseButton.RightButton,
]
# The arguments that open each screen, and then keys to press, actions to choose or parts to click.
SCREENS = {
    "home": ("wheel", "Ctrl+0"),
    "wheel": ("wheel", ""),
    "teams": ("wheel --players Ada,Can,Işıl,Ece", ""),
    "own wheel": ("wheel --wheel {wheel} --players Ada,Can", ""),
    "picker": ("wheel --wheel {folder}/draw.felek", ""),
    "first class": ("wheel", "pick_action"),
    "show": ("{folder}/quiz.felek", ""),
    "show setup": ("wheel", "show_action"),
    "duel": ("duel --opponent random --rules classic", ""),
    "curtain": ("duel --players Ada,Can --rules classic --best-of 3", ""),
    "tactical for two": ("duel --players Ada,Can --rules tactical", ""),
    "match": ("duel --opponent thrifty --best-of 3", ""),
    "watch": ("duel --watch --players {folder}/can.py,perfect", ""),
    "player file": ("duel --opponent {folder}/ada.py", ""),
    "puzzle": ("puzzle 30", ""),
    "puzzle list": ("puzzle", "offer_button"),
    "review": ("duel --opponent perfect --number 7 --speed instant", "1 1 1 1 1 review_button"),
    "chooser": ("duel", "chooser_action"),
    "history": ("wheel --players Ada,Can --speed instant", "S S history_action"),
    "clearing": ("picker --speed instant", "C history_action clear_button"),
    "editor": ("wheel", "editor_action"),
    "list preview": ("wheel", "editor_action paste_button"),
    "question preview": ("wheel", "show_action paste_button"),
    "lab": ("wheel", "lab_action"),
    "seating": ("duel --opponent {folder}/ada.py", "seating_action"),
    "tournament": ("wheel", "tournament_action"),
    "marks": ("wheel", "marks_action"),
    "check": ("wheel", "check_action"),
    "classroom": ("wheel", "Ctrl+0 classroom_button"),
    "manual": ("wheel", "manual_action"),
}
EASILY_LEFT = (
    *("home", "puzzle list", "review", "chooser", "history", "seating", "show setup"),
    *("classroom", "manual"),
)


def take(step, felek):
    if step.endswith("_action"):
        felek.choose(step)
    elif step.endswith("_button"):
        felek.click(felek.part(step))
    else:
        felek.press(step)


def reach(screen, start, folder):
    arguments, steps = SCREENS[screen]
    words = [word.format(wheel=OWN_WHEEL, folder=folder) for word in arguments.split()]
    felek = start(*words, speed=None if "--speed" in words else "fast")
    if screen.endswith("preview"):
        QApplication.clipboard().setText(TO_PREVIEW)
    for step in steps.split():
        take(step, felek)
    if screen in ("tournament", "marks"):
        felek.click(felek.part("folder_button"))
        felek.give_file(folder)
        if screen == "tournament":
            felek.part("games").setValue(4)
    elif screen == "check":
        felek.click(felek.part("file_button"))
        felek.give_file(folder / "ada.py")
    return felek


def whereabouts(felek):
    if felek.dialog:
        return felek.dialog.windowTitle()
    return felek.page and (felek.page.mode, felek.record.setup.options, felek.page.steers_replay)


def close_popup():
    popup = QApplication.activePopupWidget()
    return popup and popup.close()


def click_somewhere(window, luck):
    """Each widget is as likely as the others, however small it is."""
    shown = [each for each in window.findChildren(QWidget) if each.isVisible() and each.width()]
    widget = luck.choice([window, *(each for each in shown if each.window() is window)])
    within = QPoint(luck.randint(0, widget.width()), luck.randint(0, widget.height()))
    point = widget.mapTo(window, within)
    point = QPoint(min(max(point.x(), 1), window.width() - 1), min(point.y(), window.height() - 1))
    click = QTest.mouseDClick if luck.random() < 0.15 else QTest.mouseClick
    click(window.windowHandle(), luck.choice(BUTTONS), NO_MODIFIER, point)


def act(felek, luck):
    window, roll = QApplication.activePopupWidget() or felek.dialog or felek.window, luck.random()
    if isinstance(window, QFileDialog):
        window.reject()
    elif window.inherits("QMenu"):
        window.close()
    elif roll < 0.5:
        felek.press(luck.choice(KEYS))
    elif roll < 0.85:
        click_somewhere(window, luck)
    elif roll < 0.87:
        QApplication.clipboard().setText(luck.choice(PASTED))
    elif roll < 0.91 and window is felek.window:
        actions = [
            each for each in window.findChildren(QAction) if each.objectName().endswith("_action")
        ]
        luck.choice([each for each in actions if each.objectName() != "quit_action"]).trigger()
    elif roll < 0.92:
        felek.resize(luck.randrange(720, 1100), luck.randrange(520, 800))
    elif felek.page:
        felek.skip_step()
    QApplication.processEvents()


def assert_picker_shows(page, view):
    view = view if page.model.replay else view.on(today())
    form, pupils = page.form, page.form.roster.pupils
    assert form.log.count() + sum(bool(pupil.turn) for pupil in pupils) == len(view.picks)
    assert {place for place, pupil in enumerate(pupils) if pupil.absent} == view.absent
    last = "" if view.last_pick is None else view.names[view.last_pick]
    assert form.card.accessibleDescription() == last
    assert len(form.wheel.dial.segments) == max(len(view.on_wheel), 1)
    can_spin = view.left and not (page.model.replay or is_blank(view.rules))
    assert form.spin_action.isEnabled() == bool(can_spin)


def assert_screen_equals_record(felek):
    form, setup = felek.form, felek.record.setup
    view = felek.record.replay().view(felek.page.model.viewer)
    assert form.ending.isVisible() == view.over
    if isinstance(view, PickerView):
        assert_picker_shows(felek.page, view)
        return
    if not isinstance(view, ShowView):
        assert form.log.count() == len(view.results)
    can_move = any(action.isEnabled() for action in felek.page.actions)
    if isinstance(view, ShowView):
        asked = view.question
        assert form.board.view == view
        assert form.card.card[2:] == ((asked.text, asked.answer or "") if asked else ("", ""))
    elif isinstance(view, WheelView):
        assert (form.scoreboard.score, form.team_board.view) == (view.score, view)
        can_move = can_move or form.tiles[1].isEnabled()
    else:
        assert tuple(hand.faces for hand in form.hands) == view.hands
        assert tuple(plaque.score for plaque in form.plaques) == view.scores
        assert form.pile.cards == view.pile
        can_move = can_move or any(
            c.isEnabled() for c in form.root.findChildren(Curtain) if c.isVisible()
        )
    if felek.page.steers_replay:
        assert form.close_review_button.isVisible()
        assert not (can_move and (view.over or form.review_note.isVisible()))
    elif view.over or felek.page.model.replay:
        assert not can_move
    else:
        assert can_move or any(seat.kind is Kind.CUSTOM for seat in setup.seats)


@pytest.mark.parametrize("screen", SCREENS)
def test_no_input_raises_gets_stuck_or_parts_the_screen_from_the_record(
    start, monkeypatch, tmp_path, screen
):
    luck, folder, sent = Random(screen), tmp_path / "class", 0
    monkeypatch.setattr("felek.gui.game.dealer.new_game_number", lambda: luck.randrange(1, 10**9))
    monkeypatch.setattr("felek.gui.duel.curtain.SECONDS_TO_PASS", 0)
    write(folder, "ada", AT_RANDOM)
    write_record(folder / "draw.felek", record_of(DIE._replace(remove=True)))
    show_file(folder, teams=3, rounds=3, rules=CLASSIC)
    write(folder, "can", "assert view.round_number < 5\n" + LEFTMOST)
    # A launch has its objects kept for ever, and a long run launches thousands of windows.
    monkeypatch.setattr("gc.freeze", lambda: None)
    launches = count(1)
    while sent < STEPS:
        felek = reach(screen, start, folder)
        if next(launches) % 20 == 0:
            gc.collect()
        # Some of Qt's context menus hold the click that opened them until they are closed.
        QTimer(felek.window, interval=200, timeout=close_popup).start()
        place, strayed = whereabouts(felek), 0
        # Inputs that land elsewhere do not count, and after a few the screen is opened anew.
        while sent < STEPS and strayed < 10:
            if whereabouts(felek) == place:
                sent, strayed = sent + 1, 0
            else:
                strayed += 1
            act(felek, luck)
            # Most inputs close these, and one step opens them again.
            if screen in EASILY_LEFT and not felek.dialog and luck.random() < 0.9:
                last_step = SCREENS[screen][1].split()[-1]
                if not last_step.endswith("_button") or felek.part(last_step).isVisible():
                    take(last_step, felek)
            if felek.page and not felek.page.animating:
                assert_screen_equals_record(felek)
        close_popup()
