import os
import signal

import pytest
from hypothesis import settings

from felek.classroom.marks.lines import every_deal
from felek.core.text import use_language
from felek.gui.window.application import Application

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# A background job ignores Ctrl+C, and the programs that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def user_folders(tmp_path, monkeypatch):
    """Keep every test, and every program that it starts, away from the real user's files."""
    for kind in ("CONFIG", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind.lower()))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "data"))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    # Tests read the disk right after a move, however busy the machine is.
    monkeypatch.setattr("felek.storage.save_queue.SECONDS_A_MOVE_MAY_WAIT", 60)


@pytest.fixture
def whole_marks():
    """A test that asks for this gets real marks, which take seconds each."""


@pytest.fixture(autouse=True)
def short_marks(request, monkeypatch):
    """Any other is marked on a few deals, in this process, where its other patches hold too."""
    if "whole_marks" not in request.fixturenames:
        monkeypatch.setattr("felek.classroom.marks.marker.every_deal", lambda: every_deal()[:3])
        monkeypatch.setattr("felek.classroom.marks.markers.usable_cores", lambda: 1)


@pytest.fixture(scope="session")
def qapp_cls():
    return Application
