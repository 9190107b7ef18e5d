"""Measure Felek against its speed targets, each beside its baseline in the same run.

    xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python scripts/benchmark.py [NAME...]

It reads /proc, so it needs Linux. Every measurement runs in a process and a home of its own.
"""

import sys

from benchmarks import (
    class_lists,
    engine,
    keeping,
    large_wheel,
    marking,
    pasting,
    presses,
    tournament,
    window,
)

BENCHMARKS = {
    "launch": window.launch,
    "memory": window.memory,
    "presses": presses.presses,
    "frames": window.frames,
    "large_wheel": large_wheel.speed,
    "pasting": pasting.speed,
    "class_lists": class_lists.speed,
    "dialogs": window.dialogs,
    "rest": window.rest,
    "endurance": window.endurance,
    "kills": keeping.kills,
    "history": keeping.long_history,
    "tournament": tournament.speed,
    "crowd": tournament.memory,
    "marks": marking.speed,
    "marks_memory": marking.memory,
    "marks_fairness": marking.fairness,
    "solver": engine.solver,
    "challenges": engine.challenges,
    "simulation": engine.simulation,
    "wheel_odds": engine.wheel_odds,
    "picker_spins": engine.picker_spins,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}")
    missed = 0
    for name in names or BENCHMARKS:
        for finding in BENCHMARKS[name]():
            print(f"{'ok  ' if finding.met else 'MISS'} {finding.text}", flush=True)
            missed += not finding.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
