"""A wheel of 100 segments: spinning it, and editing it. Run alone, it is the probe."""

import json
import sys
import time
from collections.abc import Iterator
from statistics import median, quantiles

from PySide6.QtWidgets import QApplication, QPushButton, QTableView, QWidget

from benchmarks.harness import Finding, measure
from benchmarks.in_play import Felek, FrameTimer, fill_screen, wait

_PASTED = {
    "names": "\n".join(f"Öğrenci {number} Soyadı" for number in range(100)),
    "prizes": "\n".join(f"prize\t{number + 1}\t{number % 3}" for number in range(100)),
    "colours": "Red\nBlue\nRed\nYellow\nRed\nBlue",
}
_TWO_FRAMES_MS = 1000 / 30


def speed() -> Iterator[Finding]:
    """At the size of the screen. A frame may take 8 ms at full HD, and 16 ms at 4K."""
    height, times = measure("large_wheel", "spin", "names")
    slow = quantiles(times, n=100)[98]
    text = f"Frames of 100 names: 99% of {len(times)} within {slow:.1f} ms"
    yield Finding(slow <= (16 if height > 1080 else 8), f"{text}, median {median(times):.1f} ms")
    for wheel in _PASTED:
        took = median(measure("large_wheel", "edit", wheel))
        yield Finding(took <= _TWO_FRAMES_MS, f"An edit of the {wheel}: {took:.0f} ms")


def _paste(wheel: str) -> tuple[Felek, QWidget]:
    felek = Felek("wheel")
    fill_screen(felek.window)
    felek.press("Ctrl+E")
    editor = QApplication.activeModalWidget()
    assert editor
    QApplication.clipboard().setText(_PASTED[wheel])
    editor.findChildren(QPushButton, "paste_button")[0].click()
    editor.findChildren(QPushButton, "accept_button")[0].click()
    wait(500)
    return felek, editor


def _spin(wheel: str) -> tuple[int, list[float]]:
    felek, editor = _paste(wheel)
    editor.findChildren(QPushButton, "play_button")[0].click()
    felek.window.activateWindow()
    wait(500)
    timer = FrameTimer(felek.window)
    felek.play("C C C")
    return felek.window.height(), timer.milliseconds


def _edit(wheel: str) -> list[float]:
    """From a new weight until it is on disk and on the screen."""
    _, editor = _paste(wheel)
    model, times = editor.findChildren(QTableView)[0].model(), []
    cell = model.index(1, 5 if wheel == "prizes" else 2)
    for weight in range(2, 22):
        began = time.perf_counter()
        assert model.setData(cell, str(weight))
        QApplication.processEvents()
        times.append((time.perf_counter() - began) * 1000)
        wait(50)
    return times


if __name__ == "__main__":
    print(json.dumps((_spin if sys.argv[1] == "spin" else _edit)(sys.argv[2])), flush=True)
