"""Running the bundled Felek for Windows, as both trials do."""

import ctypes
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.system.windows_desktop import close, press, wait_for, window

wine_only = pytest.mark.skipif(
    not hasattr(ctypes.windll.ntdll, "wine_get_version"), reason="would erase this user's Felek"
)

DIST = Path(__file__).parents[2] / "dist"
LOCAL, ROAMING = Path(os.environ["LOCALAPPDATA"]), Path(os.environ["APPDATA"])
FOLDER = LOCAL / "Programs/Felek"


def new_user(monkeypatch):
    """A new user with no Python, who keeps games where Windows has them."""
    for name in ("WIN_PD_OVERRIDE_LOCAL_APPDATA", "QT_QPA_PLATFORM", "WINEPATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(Path(os.environ["SYSTEMROOT"], "system32")))
    for home in (LOCAL, ROAMING):
        shutil.rmtree(home / "felek", ignore_errors=True)


def felek(*arguments, folder=FOLDER):
    result = subprocess.run([folder / "felek.exe", *arguments], capture_output=True, timeout=600)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode()


def history(folder=FOLDER):
    return json.loads(felek("history", "--json", folder=folder))


@contextmanager
def opened(title, *arguments, folder=FOLDER):
    command = [folder / "felek-gui.exe", *arguments, "--speed", "instant", "--lang", "en"]
    with subprocess.Popen(command) as program:
        try:
            yield (handle := window(title))
            close(handle)
            assert program.wait(60) == 0
        finally:
            program.kill()
    assert not [log.read_text("utf-8") for log in LOCAL.glob("felek/**/felek.log")]


def play_to_the_end(handle, *keys, folder=FOLDER):
    wait_for(lambda: press(handle, *keys) or any(game["over"] for game in history(folder)), 180)
