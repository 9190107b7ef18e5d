"""What goes wrong only on Windows: no console, code pages, files in use and logging off."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Timer

import pytest

if sys.platform != "win32":
    pytest.skip("these are about Windows", allow_module_level=True)

import _winapi

from felek.core.refusal import Refusal
from felek.storage.database import Database
from felek.storage.files import read_record, write_atomically
from tests.system.windows_desktop import close, log_off, text_in, window

FELEK = [sys.executable, "-m", "felek"]
WITHOUT_CONSOLE = [Path(sys.executable).with_name("pythonw.exe"), "-m", "felek"]


@contextmanager
def running(command):
    with subprocess.Popen(command, creationflags=subprocess.DETACHED_PROCESS) as program:
        try:
            yield program
        finally:
            program.kill()


@contextmanager
def held(file, sharing):
    handle = _winapi.CreateFile(
        str(file), _winapi.GENERIC_READ, sharing, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


def test_without_a_console_a_box_says_why_qt_did_not_load(tmp_path, monkeypatch):
    (tmp_path / "PySide6.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with running(WITHOUT_CONSOLE) as program:
        box = window("Felek", seconds=20)
        assert "DLL load failed" in text_in(box)
        close(box)
        assert program.wait(60) == 1


def test_piped_output_is_utf_8():
    output = subprocess.check_output([*FELEK, "--lang", "tr", "--help"])
    assert "kullanım" in output.decode()


def test_a_closed_pipe_ends_a_command_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*FELEK, "odds", "wheel"], **pipes) as program:
        program.stdout.close()
        assert (program.stderr.read(), program.wait(60)) == (b"", 0)


@pytest.mark.parametrize(
    ("use", "sharing"),
    [
        (read_record, 0),
        (lambda file: write_atomically(file, b"new"), 0),
        (lambda file: write_atomically(file, b"new"), 3),
        (lambda file: Database(file).write(lambda _: None), 0),
        (lambda file: Database(file).write(lambda _: None), 1),
    ],
    ids=["open", "save", "save-while-shared", "history", "history-while-read"],
)
def test_a_file_in_use_is_called_so(use, sharing, tmp_path):
    (file := tmp_path / "file").touch()
    with held(file, sharing), pytest.raises(Refusal, match=r"(?i)another program"):
        use(file)


def test_a_save_waits_while_a_virus_scanner_reads_the_new_file(tmp_path, monkeypatch):
    def scan(_):
        [draft] = folder.iterdir()
        scanner.enter_context(held(draft, sharing=3))
        Timer(0.2, scanner.close).start()

    (folder := tmp_path / "games").mkdir()
    scanner = ExitStack()
    monkeypatch.setattr(os, "fsync", scan)
    write_atomically(folder / "game.felek", b"new")
    assert [(file.name, file.read_bytes()) for file in folder.iterdir()] == [("game.felek", b"new")]


def test_the_windows_place_is_saved_at_log_off(tmp_path, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM")
    start = (
        "from PySide6.QtCore import QSettings as S; from felek.cli.main import main;"
        f"S.setPath(S.Format.IniFormat, S.Scope.UserScope, {str(tmp_path)!r}); main(['wheel'])"
    )
    with running([WITHOUT_CONSOLE[0], "-c", start]):
        log_off(window("Wheel"))
    assert "geometry" in (tmp_path / "felek/felek.ini").read_text()
