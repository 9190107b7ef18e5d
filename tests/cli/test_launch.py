"""The `felek` command, run as a program."""

import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from shutil import copy, copytree, ignore_patterns
from threading import Timer

import pytest

from felek.cli.main import main

ROOT = Path(__file__).parents[2]

# Runs the real entry point, and says when the window has been shown.
ANNOUNCING = """
import sys, felek
from PySide6.QtCore import QTimer
from felek.cli.main import main
from felek.gui.window.main_window import MainWindow
show = MainWindow.show
def announce(self):
    show(self)
    QTimer.singleShot(0, lambda: print(self.window.windowTitle(), felek.__file__, flush=True))
MainWindow.show = announce
sys.exit(main(["wheel", "--number", "7"]))
"""


def launch_and_signal(number, **options):
    command = [sys.executable, "-X", "utf8", "-c", ANNOUNCING]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes, **options) as felek:
        watchdog = Timer(60, felek.kill)
        try:
            watchdog.start()
            announcement = felek.stdout.readline()
            felek.send_signal(number)
            # On Windows, SIGTERM ends a program at once.
            assert felek.wait(60) == 0 or sys.platform == "win32"
        finally:
            watchdog.cancel()
            felek.kill()
        assert "Traceback" not in felek.stderr.read()
    return announcement


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_and_a_logout_quit_cleanly(number, tmp_path):
    assert launch_and_signal(number).startswith("Wheel, game 7 (practice) — Felek")
    assert "geometry" in (tmp_path / "config" / "felek" / "felek.ini").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize(
    ("language", "cause"), [("en", "There is no display"), ("tr", "Ekran yok")]
)
def test_without_a_display_one_line_gives_the_cause(monkeypatch, language, cause):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    command = [sys.executable, "-m", "felek", "--lang", language]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--number", "0"], "from 1 to 999,999,999"),
        (["wheel", "--number", "1.5"], "from 1 to 999,999,999"),
        (["duel", "--speed", "warp"], "invalid choice: 'warp'"),
        (["wheel", "--watch"], "felek wheel: unrecognized arguments: --watch"),
        (
            ["duel", "--watch", "--players", "random,perfect", "--opponent", "thrifty"],
            "--opponent: not allowed with argument --players",
        ),
    ],
)
def test_a_wrong_argument_gets_one_line_with_the_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    message = capsys.readouterr().err
    assert (stopped.value.code, message.count("\n")) == (2, 1)
    assert cause in message


def test_a_built_wheel_holds_only_felek_and_runs_outside_the_checkout(tmp_path):
    source = tmp_path / "source"
    for name in ("app", "ui", "resources", "docs"):
        copytree(ROOT / name, source / name, ignore=ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)

    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        names = set(wheel.namelist())
    assert {name.split("/")[0] for name in names if "dist-info" not in name} == {"felek"}
    needed = [
        *source.glob("ui/**/*.ui"),
        *source.glob("resources/*/**/*.*"),
        *source.glob("docs/**/*.md"),
    ]
    places = [file.relative_to(source).as_posix() for file in needed if file.suffix != ".ts"]
    assert {f"felek/{place}" for place in places} <= names
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    assert str(tmp_path / "site") in launch_and_signal(signal.SIGTERM, cwd="/", env=environment)
