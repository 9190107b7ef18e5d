"""The window's speed and memory."""

from collections.abc import Iterator
from statistics import median, quantiles

from benchmarks.harness import Finding, measure, milliseconds_to_paint, new_home

LAUNCHES = 41
DIALOGS = {
    "Rules": "F1",
    "History": "1 1 1 1 1 Ctrl+H",
    "Lab": "Ctrl+L",
    "Players and rules": "Ctrl+Shift+N",
    "Game by number": "Ctrl+G",
    "Open": "Ctrl+O",
}


def launch() -> Iterator[Finding]:
    """Each game's launch continues a stored game, which is the slower kind."""
    with new_home() as used, new_home() as unused:
        measure("in_play", "leave_games_open", home=used)
        programs = [*(([name], used) for name in ("empty", "hello", "wheel", "duel")), ([], unused)]
        runs = [
            [milliseconds_to_paint(*arguments, home=home) for arguments, home in programs]
            for _ in range(LAUNCHES)
        ]
    empty, bare, *pages = map(median, zip(*runs, strict=True))
    for page, time in zip(("wheel", "duel", "home page"), pages, strict=True):
        yield Finding(
            time <= 2.2 * bare,
            f"Launch, {page}: {time:.0f} ms, {time / bare:.2f} × a window that says Hello "
            f"({bare:.0f} ms), {time / empty:.2f} × an empty one ({empty:.0f} ms)",
        )


def memory() -> Iterator[Finding]:
    bare, felek = measure("in_play", "bare_memory"), measure("in_play", "memory")
    text = f"Memory in play: {felek:.0f} MB, {felek / bare:.2f} × a bare window's {bare:.0f} MB"
    yield Finding(felek <= 2 * bare, text)


def frames() -> Iterator[Finding]:
    """At the size of the screen, which should be full HD or 4K."""
    limit = 16 if measure("in_play", "screen_height") > 1080 else 8
    for motion in ("spin", "show", "wheel_drag", "round", "card_drag"):
        times = [time for _ in range(3) for time in measure("in_play", f"{motion}_frames")]
        slow = quantiles(times, n=100)[98]
        yield Finding(
            slow <= limit,
            f"Frames of a {motion.replace('_', ' ')}: 99% of {len(times)} within {slow:.1f} ms, "
            f"median {median(times):.1f} ms",
        )


def dialogs() -> Iterator[Finding]:
    with new_home() as home:
        limit = median(milliseconds_to_paint("duel", home=home) for _ in range(9))
    for name, keys in DIALOGS.items():
        time = median(measure("in_play", "open_dialog", keys) for _ in range(5))
        yield Finding(time <= limit, f"{name}: {time:.0f} ms, and a launch takes {limit:.0f} ms")


def rest() -> Iterator[Finding]:
    found = measure("in_play", "rest")
    text = "At rest for 5 s: {timers} timers, {paints} paints, {cpu:.2f}% CPU".format(**found)
    yield Finding(not found["timers"] and not found["paints"] and found["cpu"] < 0.1, text)


def endurance() -> Iterator[Finding]:
    first, *_, last = measure("in_play", "endurance")
    text = f"Memory after 100 games: {first:.1f} MB; after 1,000: {last:.1f} MB"
    yield Finding(last <= first * 1.02, text)
