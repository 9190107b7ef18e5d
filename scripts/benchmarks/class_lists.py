"""A library of 200 lists, and a class of 100 on the picker's page. Run alone, it is the probe."""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget, QWidget

from benchmarks.harness import Finding, measure, new_home
from benchmarks.in_play import Felek, FrameTimer, fill_screen, wait
from benchmarks.presses import LIMIT_MS

_OPENING_MS = 150
_DOORS = {"My wheels": "editor_action", "Pick a name": "pick_action"}


def speed() -> Iterator[Finding]:
    for lists in (1, 200):
        with new_home() as home:
            _write_lists(home, lists, pupils=30)
            for name, action in _DOORS.items():
                took = median(measure("class_lists", action, home=home) for _ in range(5))
                yield Finding(took <= _OPENING_MS, f"{name}, {lists} × 30 names: {took:.0f} ms")
    for pupils in (30, 100):
        with new_home() as home:
            _write_lists(home, 2, pupils)
            times = measure("class_lists", "presses", home=home)
        medians = {press: median(each) for press, each in times.items()}
        listed = ", ".join(f"{press} {each:.1f}" for press, each in medians.items())
        yield Finding(max(medians.values()) <= LIMIT_MS, f"A class of {pupils}, in ms: {listed}")


def _write_lists(home: Path, lists: int, pupils: int) -> None:
    """Without ids, which is the slower kind to read."""
    (folder := home / "felek" / "wheels").mkdir(parents=True)
    for number in range(lists):
        names = [{"label": f"Öğrenci {number}-{pupil} Soyadı"} for pupil in range(pupils)]
        wheel = {"name": f"{number}-A", "remove": True, "segments": names}
        saved = json.dumps({"format": 3, "game": "wheel", "wheel": wheel})
        (folder / f"{number}.felek").write_text(saved)


def _open(action: str) -> float:
    """Until it is painted, in a process that has read no wheel before."""
    felek = Felek("duel")
    felek.press("Ctrl+0")
    began = time.perf_counter()
    getattr(felek.main.form, action).trigger()
    QTest.qWaitForWindowExposed(QApplication.activeModalWidget() or felek.window)
    QApplication.processEvents()
    return (time.perf_counter() - began) * 1000


def _presses() -> dict[str, list[float]]:
    """From the press to the end of the first frame after it, with the move stored.

    That frame has the new list and card. A large disc that has changed follows in the next.
    """
    felek, times = Felek("duel"), defaultdict(list)
    felek.main.form.pick_action.trigger()
    fill_screen(felek.window)
    frames, page = FrameTimer(felek.window), felek.main.pages.current
    assert page
    [roster] = page.widget.findChildren(QListWidget, "roster")

    def timed(name: str, press: Callable[[], None]) -> None:
        painted, began = len(frames.milliseconds), time.perf_counter()
        press()
        while len(frames.milliseconds) == painted:
            felek.application.processEvents()
        times[name].append((time.perf_counter() - began) * 1000)
        page.catch_up()
        wait(450)

    def click(name: str) -> Callable[[], None]:
        [button] = page.widget.findChildren(QWidget, f"{name}_button")
        return lambda: QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    for row in range(8):

        def tap(row: int = row) -> None:
            tile = roster.visualItemRect(roster.item(row)).center()
            QTest.mouseClick(roster.viewport(), Qt.MouseButton.LeftButton, pos=tile)

        roster.scrollToTop()
        timed("absent", tap)
        timed("present", tap)
        timed("spin", click("spin"))
        timed("turn back", click("absent"))
        timed("spin", click("spin"))
        timed("put back", click("put_back"))
        timed("undo", felek.main.form.undo_action.trigger)
    return times


if __name__ == "__main__":
    print(json.dumps(_presses() if sys.argv[1] == "presses" else _open(sys.argv[1])), flush=True)
