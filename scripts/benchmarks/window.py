"""The window's speed and memory."""

from collections.abc import Iterator
from statistics import median, quantiles

from benchmarks.harness import Finding, measure, milliseconds_to_paint, new_home

LAUNCHES = 41


def launch() -> Iterator[Finding]:
    """Each launch continues a stored game, which is the slower kind."""
    programs = ("empty", "hello", "wheel", "duel")
    with new_home() as home:
        measure("in_play", "leave_games_open", home=home)
        runs = [[milliseconds_to_paint(p, home=home) for p in programs] for _ in range(LAUNCHES)]
    empty, bare, *games = map(median, zip(*runs, strict=True))
    for game, time in zip(programs[2:], games, strict=True):
        yield Finding(
            time <= 1.7 * bare,
            f"Launch, {game}: {time:.0f} ms, {time / bare:.2f} × a window that says Hello "
            f"({bare:.0f} ms), {time / empty:.2f} × an empty one ({empty:.0f} ms)",
        )


def memory() -> Iterator[Finding]:
    bare, felek = measure("in_play", "bare_memory"), measure("in_play", "memory")
    text = f"Memory in play: {felek:.0f} MB, {felek / bare:.2f} × a bare window's {bare:.0f} MB"
    yield Finding(felek <= 2 * bare, text)


def frames() -> Iterator[Finding]:
    found: dict[str, list[float]] = {"plain": [], "spin": [], "flip": []}
    for _ in range(3):
        for motion, times in found.items():
            times += measure("in_play", f"{motion}_frames")
    plain = median(found.pop("plain"))
    for motion, times in found.items():
        middle, slow = median(times), quantiles(times, n=100)[98]
        yield Finding(
            slow <= 16 and middle <= 1.5 * plain,
            f"Frames of the {motion}: 99% of {len(times)} within {slow:.1f} ms; median "
            f"{middle:.1f} ms, {middle / plain:.2f} × a plain wheel's {plain:.1f} ms",
        )


def rest() -> Iterator[Finding]:
    found = measure("in_play", "rest")
    text = "At rest for 5 s: {timers} timers, {paints} paints, {cpu:.2f}% CPU".format(**found)
    yield Finding(not found["timers"] and not found["paints"] and found["cpu"] < 0.1, text)


def endurance() -> Iterator[Finding]:
    first, *_, last = measure("in_play", "endurance")
    text = f"Memory after 100 games: {first:.1f} MB; after 1,000: {last:.1f} MB"
    yield Finding(last <= first * 1.02, text)
