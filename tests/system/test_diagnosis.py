import shutil
import socket
import sys
import tempfile

import pytest

from felek.system import displays, libraries
from felek.system.diagnosis import explain_import_failure, explain_platform_failure

QT_MESSAGE = (
    "This application failed to start because no Qt platform plugin could be initialized. "
    "Reinstalling the application may fix this problem.\n\n"
    "Available platform plugins are: offscreen, xcb, wayland, eglfs.\n"
)


@pytest.fixture(autouse=True)
def absent(monkeypatch):
    """A Debian machine with no display, which lacks the libraries put in this set."""
    names = set()
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(libraries, "can_load", lambda name: name not in names)
    monkeypatch.setattr(displays, "x11_answers", lambda display: display == ":0")
    monkeypatch.setattr(shutil, "which", lambda program: f"/usr/bin/{program}")
    return names


@pytest.fixture
def explain(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("diagnoses a Linux desktop")

    def explain(**environment):
        for variable, value in environment.items():
            monkeypatch.setenv(variable, value)
        line = explain_platform_failure(QT_MESSAGE)
        assert "\n" not in line
        return line

    return explain


def unloadable(library):
    return ImportError(f"{library}: cannot open shared object file: No such file or directory")


def test_one_command_brings_every_library_that_a_start_needs(absent):
    absent |= {"libEGL.so.1", "libGL.so.1", "libxcb-cursor.so.0", "libpulse.so.0"}
    line = explain_import_failure(unloadable("libEGL.so.1"))
    assert line.endswith("sudo apt install libegl1 libgl1 libxcb-cursor0")


def test_sound_libraries_are_named_when_they_are_the_cause(absent):
    absent.add("libpulse.so.0")
    assert explain_import_failure(unloadable("libpulse.so.0")).endswith("install libpulse0")


def test_without_apt_the_libraries_are_named(absent, monkeypatch):
    absent.add("libEGL.so.1")
    monkeypatch.setattr(shutil, "which", lambda program: None)
    assert explain_import_failure(unloadable("libEGL.so.1")).endswith("manager: libEGL.so.1")


def test_pyside_is_not_installed():
    line = explain_import_failure(ModuleNotFoundError("No module", name="PySide6"))
    assert "PySide6 is not installed" in line


def test_an_unrelated_import_failure_is_quoted(absent):
    absent.add("libxcb-cursor.so.0")
    assert explain_import_failure(ImportError("bad\n{x}")) == "Qt could not start: bad {x}"


def test_no_display_comes_before_missing_libraries(explain, absent):
    absent.add("libxcb-cursor.so.0")
    assert explain().startswith("There is no display")


def test_the_library_that_is_really_missing_is_blamed(explain, absent):
    absent.add("libxcb-icccm.so.4")
    assert explain(DISPLAY=":0").endswith("sudo apt install libxcb-icccm4")


def test_an_x11_display_does_not_answer(explain):
    assert "DISPLAY=:7 does not answer" in explain(DISPLAY=":7")


def test_a_wayland_display_does_not_answer(explain, absent, tmp_path):
    absent.add("libxcb-cursor.so.0")
    line = explain(WAYLAND_DISPLAY="gone", XDG_RUNTIME_DIR=str(tmp_path))
    assert "WAYLAND_DISPLAY=gone does not answer" in line


def test_a_wayland_display_that_answers_is_not_blamed(explain):
    # A socket's path is limited to about a hundred bytes, which tmp_path may exceed.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        server.bind(f"{folder}/wayland-0")
        server.listen()
        line = explain(WAYLAND_DISPLAY="wayland-0", XDG_RUNTIME_DIR=folder)
    assert line.startswith("Qt could not start")


def test_wayland_lacks_a_library(explain, absent):
    absent.add("libwayland-cursor.so.0")
    assert explain(WAYLAND_DISPLAY="wayland-0").endswith("install libwayland-cursor0")


def test_an_unknown_platform(explain):
    line = explain(QT_QPA_PLATFORM="x11")
    assert "x11, which Qt does not know" in line
    assert "eglfs, offscreen, wayland, xcb" in line


def test_a_known_fallback_excuses_an_unknown_platform(explain):
    assert explain(QT_QPA_PLATFORM="x11;XCB:option").startswith("There is no display")


def test_a_platform_that_this_desktop_does_not_offer(explain):
    assert "WAYLAND_DISPLAY is not set" in explain(QT_QPA_PLATFORM="wayland", DISPLAY=":0")


@pytest.mark.parametrize("environment", [{"DISPLAY": ":0"}, {"QT_QPA_PLATFORM": "eglfs"}])
def test_otherwise_qt_is_quoted(explain, environment):
    assert explain(**environment).startswith("Qt could not start: This application failed")
