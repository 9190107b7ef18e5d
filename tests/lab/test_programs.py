"""Simulations run as programs: a student's script, and how the workers end."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[2] / "docs" / "odds.md"

SCRIPT = """
import os, sys, time
from felek.core.seat import Kind
from felek.duel.players import Player
from felek.lab import DuelExperiment, simulate

class Student(Player):
    def choose_card(self, view=None, chance=None):
        {choice}

if __name__ == "__main__":
    try:
        list(simulate(DuelExperiment(players=(Student, Kind.RANDOM)), 100, seed=1, workers=2))
    except KeyboardInterrupt:
        sys.exit(130)
else:
    {while_loading}
"""

STALL = "os.write(1, b'stalled\\n'); time.sleep(600)"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")


@contextmanager
def running(source, folder):
    script = folder / "student.py"
    script.write_text(source, encoding="utf-8")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, script], start_new_session=True, **pipes) as program:
        try:
            yield program
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(program.pid, signal.SIGKILL) if os.name == "posix" else program.kill()
            raise


def student(choice="return self.hand[0]", while_loading="pass"):
    return SCRIPT.format(choice=choice, while_loading=while_loading)


def output_once_all_have_ended(program):
    """Workers share the program's pipes, so these close only when the last process is gone."""
    return program.communicate(timeout=60)


def test_the_example_in_the_manual_prints_what_the_manual_says(tmp_path):
    source, output = re.findall(r"```\w+\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    with running(source, tmp_path) as program:
        assert output_once_all_have_ended(program) == (output, "")


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ("return 1 / 0", "ZeroDivisionError"),
        ("return None", "must give a card of the hand"),
        ("return 0", "must give a card of the hand"),
        ("return 'Pikachu'", "must give a card of the hand"),
        ("sys.exit()", "SystemExit"),
        ("os._exit(1)", "stopped unexpectedly"),
    ],
)
def test_a_faulty_player_gives_a_clear_error(choice, reason, tmp_path):
    with running(student(choice), tmp_path) as program:
        assert re.search(f"WorkerFailure: .*{reason}", output_once_all_have_ended(program)[1])


def test_workers_import_no_qt(tmp_path):
    with running(student(while_loading="assert 'PySide6' not in sys.modules"), tmp_path) as program:
        assert output_once_all_have_ended(program) == ("", "")


def test_no_worker_outlives_a_killed_parent(tmp_path):
    with running(student(STALL), tmp_path) as program:
        assert [program.stdout.readline() for _ in range(2)] == ["stalled\n"] * 2
        program.kill()
        assert "Traceback" not in output_once_all_have_ended(program)[1]


@posix_only
@pytest.mark.parametrize("moment", ["choice", "while_loading"])
def test_ctrl_c_stops_everything_without_a_traceback(moment, tmp_path):
    with running(student(**{moment: STALL}), tmp_path) as program:
        assert [program.stdout.readline() for _ in range(2)] == ["stalled\n"] * 2
        os.killpg(program.pid, signal.SIGINT)
        assert (output_once_all_have_ended(program)[1], program.returncode) == ("", 130)
