"""From Ctrl+V until the preview is on the screen. Run alone, it is the probe."""

import json
import sys
import time
from collections.abc import Iterator

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QTableView

from benchmarks.harness import Finding, measure
from benchmarks.in_play import Felek, fill_screen, wait

_WORDS = "Bir torbada kırmızı, mavi ve yeşil toplar var. " * 5


def speed() -> Iterator[Finding]:
    for layout in ("text", "document", "sheet"):
        (few, _), (many, switch) = (measure("pasting", layout, str(n)) for n in (30, 300))
        text = f"The preview of 300 questions from a {layout}: {many:.0f} ms (of 30: {few:.0f} ms)"
        yield Finding(many <= 500, f"{text}, and a row is switched in {switch:.0f} ms")
    took, _ = measure("pasting", "sheet", "20001")
    yield Finding(took <= 500, f"20,001 rows are refused in {took:.0f} ms")


def _copied(layout: str, count: int) -> QMimeData:
    copied, numbers = QMimeData(), range(1, count + 1)
    if layout == "text":
        rest = "A) 1\nB) 2\nC) 3\nD) 4\nCevap: A\n"
        copied.setText("".join(f"{n}. {_WORDS}{n}?\n{rest}" for n in numbers))
    elif layout == "document":
        rest = f"<ol type=A>{'<li><p>2<sup>3</sup></p>' * 4}</ol><p>Cevap: A</p>"
        copied.setHtml("<ol>" + "".join(f"<li><p>{_WORDS}{n}?</p>{rest}" for n in numbers))
    else:
        rows = [("Soru", *"ABCD", "Cevap"), *((f"{_WORDS}{n}?", *"1234", "A") for n in numbers)]
        copied.setHtml("<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows))
    return copied


def _paste(layout: str, count: int) -> tuple[float, float]:
    """Also how long it takes to switch the first row."""
    felek = Felek("wheel")
    fill_screen(felek.window)
    felek.window.findChildren(QAction, "show_action")[0].trigger()
    wait(500)
    QApplication.clipboard().setMimeData(_copied(layout, count))
    began = time.perf_counter()
    felek.window.findChildren(QPushButton, "paste_button")[0].click()
    for rows in (tables := felek.window.findChildren(QTableView, "rows")):
        QTest.qWaitForWindowExposed(rows.window())
    QApplication.processEvents()
    opened = time.perf_counter()
    wait(500)
    pressed = time.perf_counter()
    for rows in tables:
        rows.clicked.emit(rows.model().index(1, 0))
    QApplication.processEvents()
    took = (opened - began) * 1000, (time.perf_counter() - pressed) * 1000
    QApplication.clipboard().clear()
    return took


if __name__ == "__main__":
    print(json.dumps(_paste(sys.argv[1], int(sys.argv[2]))), flush=True)
