"""Probes that play in a real window and print what they measured, as JSON."""

import json
import sys
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import (
    QEvent,
    QEventLoop,
    QLineF,
    QObject,
    QPoint,
    Qt,
    QTimer,
)
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from benchmarks.shows import write_show

_TWO_GAMES = "Ctrl+2 Ctrl+N 1 1 1 1 1 Ctrl+1 Ctrl+N C 1 2 3 4 Return S"


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def resident_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


class Felek:
    def __init__(self, *arguments: str) -> None:
        from felek.cli.window import parse
        from felek.gui.platform.settings import Settings
        from felek.gui.window.application import Application, open_window

        self.application, options = Application(["felek"]), parse(arguments)
        self.main = open_window(options, Settings(options))
        self.window = self.main.window
        self.window.activateWindow()
        wait(600)
        self.settle()

    def press(self, keys: str) -> None:
        for key in keys.split():
            handle = (QApplication.activeModalWidget() or self.window).windowHandle()
            assert handle
            # A press in the same millisecond as the last release would be a held key.
            time.sleep(0.002)
            QTest.keySequence(handle, QKeySequence(key))
            QApplication.processEvents()

    def play(self, keys: str) -> None:
        for key in keys.split():
            self.press(key)
            self.settle()

    def settle(self) -> None:
        while self.main.pages.current and self.main.pages.current.animating:
            wait(20)


class FrameTimer(QObject):
    """Times each repaint of a window, with its flush to the display."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.milliseconds: list[float] = []
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.UpdateRequest:
            return False
        began = time.perf_counter()
        watched.event(event)
        self.milliseconds.append((time.perf_counter() - began) * 1000)
        return True


def fill_screen(window: QWidget) -> None:
    window.setGeometry(window.screen().geometry())
    window.showFullScreen()
    wait(500)


def bare_memory() -> float:
    _ = QApplication([])
    window = QMainWindow()
    window.resize(window.screen().availableSize() * 0.7)
    window.show()
    wait(600)
    return resident_megabytes()


def memory() -> float:
    felek = Felek("wheel", "--number", "42", "--speed", "fast")
    felek.play("C 1 5 6 9 Return Ctrl+2 1 1 1 1")
    return resident_megabytes()


def frames(game: str, keys: str) -> list[float]:
    return _frames_of(Felek(game, "--number", "42"), keys)


def _frames_of(felek: Felek, keys: str) -> list[float]:
    fill_screen(felek.window)
    timer = FrameTimer(felek.window)
    felek.play(keys)
    return timer.milliseconds


def show_frames() -> list[float]:
    with TemporaryDirectory() as folder:
        return _frames_of(Felek(write_show(Path(folder))), "C G D C Y C D")


def drag_frames(game: str) -> list[float]:
    """The wheel is turned slowly by hand, or a card is carried round the table."""
    felek = Felek(game, "--number", "42")
    fill_screen(felek.window)
    held = felek.window.findChildren(QWidget, "wheel" if game == "wheel" else "near_hand")[0]
    centre, handle = held.mapTo(felek.window, held.rect().center()), felek.window.windowHandle()
    assert handle
    reach = held.height() / 3
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    timer = FrameTimer(felek.window)
    QTest.mousePress(handle, left, plain, centre + QPoint(round(reach), 0))
    for step in range(400):
        lift = 0 if game == "wheel" else 3 * step
        spoke = QLineF.fromPolar(reach, step * 0.9).p2().toPoint()
        QTest.mouseMove(handle, centre + spoke - QPoint(0, lift))
        wait(16)
    return timer.milliseconds


def rest() -> dict[str, float]:
    felek = Felek("duel", "--speed", "fast")
    felek.play("1 Ctrl+1 C")
    wait(2000)
    timer = FrameTimer(felek.window)
    began = time.process_time()
    wait(5000)
    return {
        "cpu": (time.process_time() - began) / 5 * 100,
        "paints": len(timer.milliseconds),
        "timers": sum(each.isActive() for each in felek.window.findChildren(QTimer)),
    }


def endurance() -> list[float]:
    """Memory after each hundred games."""
    felek = Felek("duel", "--speed", "instant")
    readings = []
    for _ in range(10):
        for _ in range(50):
            felek.press(_TWO_GAMES)
        wait(50)
        readings.append(resident_megabytes())
    return readings


_MIXED_PLAY = "Ctrl+1 C 1 2 3 4 Return Ctrl+2 1"


def play_until_killed() -> None:
    """After every key, print each table's game number and how many moves it has."""
    felek = Felek("duel", "--speed", "instant")
    felek.press("Ctrl+1")
    for key in cycle(_MIXED_PLAY.split()):
        records = [page.model.live for page in felek.main.pages.built.values()]
        print(
            json.dumps([(each.record.setup.number, each.position) for each in records]), flush=True
        )
        page = felek.main.pages.current
        felek.press("Ctrl+N" if page and page.model.live.game.over else key)


def play_some_games() -> None:
    felek = Felek("duel", "--speed", "instant")
    for _ in range(100):
        felek.press(_TWO_GAMES)


def leave_games_open() -> None:
    """Numbered, so that the wheel is sure to be waiting for a guess."""
    Felek("wheel", "--number", "42", "--speed", "instant").press("C Ctrl+2 1")


def open_dialog(keys: str) -> float:
    """From the last key to the painted dialog, in a process that has opened none before."""
    *before, last = keys.split()
    felek = Felek("duel", "--rules", "tactical", "--speed", "instant")
    felek.press(" ".join(before))
    began = time.perf_counter()
    felek.press(last)
    dialog = QApplication.activeModalWidget()
    assert dialog
    QTest.qWaitForWindowExposed(dialog)
    return (time.perf_counter() - began) * 1000


def change_person() -> list[float]:
    """Milliseconds for each press on another name at home, with a game at each of two tables."""
    felek, times = Felek("duel", "--speed", "instant"), []
    for name in ("Ada", "Bora"):
        felek.main.context.become(name)
        felek.press("Ctrl+2 1 Ctrl+1 C Ctrl+0")
    for name in ("Ada", "Bora") * 8:
        began = time.perf_counter()
        felek.main.context.become(name)
        QApplication.processEvents()
        times.append((time.perf_counter() - began) * 1000)
    return times


PROBES: dict[str, Callable[..., object]] = {
    "screen_height": lambda: QApplication([]).primaryScreen().size().height(),
    "bare_memory": bare_memory,
    "memory": memory,
    "spin_frames": lambda: frames("wheel", "C Ctrl+N C Ctrl+N C"),
    "show_frames": show_frames,
    "wheel_drag_frames": lambda: drag_frames("wheel"),
    "card_drag_frames": lambda: drag_frames("duel"),
    "round_frames": lambda: frames("duel", "1 1 1 1 1"),
    "rest": rest,
    "endurance": endurance,
    "play_until_killed": play_until_killed,
    "play_some_games": play_some_games,
    "leave_games_open": leave_games_open,
    "open_dialog": open_dialog,
    "change_person": change_person,
}

if __name__ == "__main__":
    print(json.dumps(PROBES[sys.argv[1]](*sys.argv[2:])), flush=True)
