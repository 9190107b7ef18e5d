"""How long a press takes to reach the screen. Run as a probe, it prints the times as JSON."""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from benchmarks.harness import Finding, measure, new_home
from benchmarks.shows import write_show

LIMIT_MS = 16
SPINS = 1_000
_TIMES = 15
# For each situation: the arguments of `felek`, and the keys of one go. A named key is timed.
_SITUATIONS = {
    "wheel": (
        "wheel --number 42",
        "spin=C number=1 5 6 9 guess=Return C undo=Ctrl+Z stop=S restart=Ctrl+R",
    ),
    "duel": ("duel", "card=1 card=1 undo=Ctrl+Z card=1 card=1 card=1 card=1 deal=Ctrl+N"),
    "duel against the perfect player": ("duel --opponent perfect", "card=1 " * 5 + "Ctrl+N"),
    "review": (
        "duel --rules tactical --number 7",
        "1 1 1 1 1 Tab Tab open=Return try=Return wrong=1 Return right=3 close=Esc Ctrl+R",
    ),
    f"wheel after {SPINS:,} spins": ("FILE", "spin=C undo=Ctrl+Z"),
    "a draw of 100 names": ("DRAW", "spin=C"),
    "the largest show": ("SHOW", "spin=C answer=G wrong=Y undo=Ctrl+Z right=D"),
}


def presses() -> Iterator[Finding]:
    """From the key to the end of the first frame after it, with the move stored."""
    with new_home() as home:
        file = home / "long.felek"
        spins = [{"segment": "pass"}] * SPINS
        file.write_text(json.dumps({"format": 1, "game": "wheel", "spins": spins}))
        names = [{"label": f"Öğrenci {number} Soyadı"} for number in range(100)]
        picker = {"format": 3, "game": "wheel", "wheel": {"remove": True, "segments": names}}
        (draw := home / "draw.felek").write_text(json.dumps(picker))
        files = {"FILE": str(file), "DRAW": str(draw), "SHOW": write_show(home)}
        for name, (arguments, keys) in _SITUATIONS.items():
            times = measure("presses", keys, *(files.get(w, w) for w in arguments.split()))
            medians = {press: median(each) for press, each in times.items()}
            listed = ", ".join(f"{press} {each:.1f}" for press, each in medians.items())
            yield Finding(max(medians.values()) <= LIMIT_MS, f"Presses, {name}, in ms: {listed}")


def _probe(keys: str, *arguments: str) -> dict[str, list[float]]:
    from PySide6.QtGui import QKeySequence
    from PySide6.QtTest import QTest

    from benchmarks.in_play import Felek, FrameTimer, fill_screen, wait

    felek, times = Felek(*arguments), defaultdict(list)
    fill_screen(felek.window)
    frames, handle = FrameTimer(felek.window), felek.window.windowHandle()
    assert handle
    for name, _, key in (word.rpartition("=") for word in keys.split() * _TIMES):
        painted, began = len(frames.milliseconds), time.perf_counter()
        QTest.keySequence(handle, QKeySequence(key))
        while name and len(frames.milliseconds) == painted:
            felek.application.processEvents()
        if name:
            times[name].append((time.perf_counter() - began) * 1000)
        assert felek.main.pages.current
        felek.main.pages.current.catch_up()
        wait(120)
    return times


if __name__ == "__main__":
    print(json.dumps(_probe(*sys.argv[1:])), flush=True)
