import gc
import threading
import weakref

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QLabel, QLineEdit

from felek.gui.window.failures import FailureReporter

ANIMATED = {"wheel": ["C"], "duel": ["Right", "1"]}


def test_a_first_start_shows_the_home_page_and_a_later_one_the_last_game(start):
    felek = start()
    assert felek.page is None
    menus = [action.text() for action in felek.window.menuBar().actions()]
    assert menus == ["&Game", "&Move", "&View", "&Classroom", "&Settings", "&Help"]
    felek.press("Ctrl+N", "Right", "Return")
    assert felek.window.windowTitle().startswith("Duel, game ")
    assert start().window.windowTitle().startswith("Duel, game ")


@pytest.mark.parametrize(
    ("tile", "title"),
    [("wheel_tile", "Wheel"), ("duel_tile", "Duel"), ("watch_button", "Two computers")],
)
def test_a_home_tile_opens_its_game_with_the_given_number(start, tile, title):
    felek = start("--number", 9)
    felek.click(felek.window.findChild(QObject, tile))
    assert felek.window.windowTitle() == f"{title}, game 9 (practice) — Felek"


def test_switching_keeps_each_game_where_it_was(start):
    felek = start("wheel", "--number", 42)
    felek.press("C", "3")
    wheel = felek.picture()
    felek.press("Ctrl+2", "2")
    duel = felek.picture()
    felek.press("Ctrl+3", "Ctrl+0", "Ctrl+1")
    assert felek.picture() == wheel
    felek.press("Ctrl+2")
    assert felek.picture() == duel


def test_the_same_deal_comes_back(start):
    felek = start("duel")
    setup = felek.record.setup
    felek.press("1", "Ctrl+R")
    assert (felek.record.setup, felek.steps) == (setup, 0)


def test_a_game_by_number_refuses_a_wrong_one_and_takes_a_grouped_one(start):
    felek = start("duel")
    felek.press("Ctrl+G", "0", "Return")
    assert "from 1 to 999,999,999" in felek.dialog.findChild(QLabel, "problem").text()
    felek.dialog.findChild(QLineEdit).setText(" 1.234.567")
    felek.press("Return")
    assert felek.window.windowTitle() == "Duel, game 1234567 (practice) — Felek"


def test_a_name_is_plain_text_takes_effect_at_once_and_is_remembered(start):
    name = "<b>Me&You</b>, İpek"
    felek = start("duel", "--number", 42)
    felek.press("1")
    felek.choose("name_action")
    felek.dialog.findChild(QLineEdit).setText(name)
    felek.press("Return")
    felek.click(felek.part("confirm_button"))
    assert felek.form.near_plaque.accessibleName() == f"{name}, 5 points, 1 round won"
    for label in felek.window.findChildren(QLabel):
        assert name not in label.text() or label.textFormat() is Qt.TextFormat.PlainText
    assert start("wheel").form.scoreboard.player == name


@pytest.mark.parametrize("game", ANIMATED)
@pytest.mark.parametrize("keys", [["Ctrl+R"], ["Ctrl+3", "Ctrl+1", "Ctrl+2"], ["Ctrl+D"]])
def test_after_a_cut_off_animation_the_screen_equals_the_game(start, qtbot, game, keys):
    pictures = []
    for speed in ("fast", "instant"):
        felek = start(game, "--number", 42, speed=speed)
        felek.press(*ANIMATED[game][speed == "instant" and game == "duel" :])
        assert felek.page.animating is (speed == "fast")
        felek.resize(900, 640)
        felek.press(*keys, "Ctrl+1" if game == "wheel" else "Ctrl+2")
        felek.click_table()
        qtbot.wait(30)
        felek.page.take_focus()
        pictures.append(felek.picture())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("game", ANIMATED)
def test_at_rest_no_timer_runs_and_nothing_is_painted(start, qtbot, game):
    class PaintCounter(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() is QEvent.Type.UpdateRequest
            return False

    felek = start(game, "--number", 42, speed="fast")
    felek.press(*ANIMATED[game])
    qtbot.waitUntil(lambda: not felek.page.animating, timeout=20_000)
    qtbot.wait(50)
    felek.window.installEventFilter(paints := PaintCounter())
    qtbot.wait(150)
    assert paints.count == 0
    assert not [timer for timer in felek.window.findChildren(QTimer) if timer.isActive()]
    states = {clock.state() for clock in felek.window.findChildren(QAbstractAnimation)}
    assert states == {QAbstractAnimation.State.Stopped}


def test_full_screen_comes_and_goes(start):
    felek = start("wheel")
    felek.press("F11")
    assert felek.window.isFullScreen()
    felek.press("Esc")
    assert not felek.window.isFullScreen()


def test_the_rules_open_on_the_game_in_play(start):
    felek = start("duel")
    felek.press("F1")
    assert felek.dialog.findChild(QObject, "duel_text").isVisible()
    felek.press("Esc")
    felek.choose("about_action")
    assert "belong to their owners" in felek.all_text()


def test_an_unexpected_exception_is_shown_once_and_logged_each_time(start, qtbot, tmp_path, capsys):
    felek = start("wheel")
    report = FailureReporter(felek.window)
    for number in (1, 2):
        report(KeyError, KeyError(f"fault {number}"), None)
    qtbot.waitUntil(lambda: felek.dialog is not None)
    assert "fault 1" in felek.dialog.findChild(QObject, "details").toPlainText()
    assert "fault 2" in next(tmp_path.rglob("felek.log")).read_text()
    assert "fault 2" in capsys.readouterr().err
    assert "go on playing" in felek.part("summary").text()
    felek.press("Esc")
    assert felek.dialog is None


def test_a_fault_before_the_window_opens_does_not_invite_playing_on(qtbot, qapp, capsys):
    FailureReporter()(LookupError, LookupError("no drawn_row"), None)
    qtbot.waitUntil(lambda: qapp.activeModalWidget() is not None)
    summary = qapp.activeModalWidget().findChild(QObject, "summary").text()
    cause = qapp.activeModalWidget().findChild(QObject, "cause").text()
    qapp.activeModalWidget().reject()
    assert cause == "LookupError: no drawn_row"
    assert summary == "Felek ran into a fault of its own, and could not start."


def test_garbage_is_freed_on_the_window_s_thread_however_busy_another_is(start, qtbot):
    start("wheel")
    freed_on, cycle = [], QObject()
    cycle.itself = cycle
    weakref.finalize(cycle, lambda: freed_on.append(threading.current_thread()))
    del cycle
    kept = []
    (worker := threading.Thread(target=lambda: kept.extend([] for _ in range(100_000)))).start()
    worker.join()
    qtbot.waitUntil(lambda: bool(freed_on))
    assert freed_on == [threading.main_thread()]


def test_garbage_is_collected_on_the_window_s_thread_and_on_no_other(start, qtbot):
    start("wheel")
    freed_on = []

    class Litter:
        def __del__(self):
            freed_on.append(threading.current_thread())

    def drop_litter():
        for _ in range(5000):
            litter = Litter()
            litter.itself = litter

    (thread := threading.Thread(target=drop_litter)).start()
    thread.join()
    qtbot.waitUntil(lambda: bool(freed_on))
    assert set(freed_on) == {threading.main_thread()}


@pytest.mark.parametrize("dialog", ["chooser", "editor", "lab", "show", "history", "marks"])
def test_a_closed_dialog_is_freed(start, dialog):
    felek = start("wheel")
    felek.choose(f"{dialog}_action")
    controller = weakref.ref(felek.dialog.form)
    felek.dialog.reject()
    felek.qtbot.waitUntil(lambda: gc.collect() >= 0 and controller() is None)
