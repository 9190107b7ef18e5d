import re
import shutil
import subprocess
from importlib.metadata import distribution

import pytest

from felek.system import libraries

# What apt itself needs, and so every Debian machine has.
BASE_SYSTEM = re.compile(r"ld-linux|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|z|zstd)\.so")
# Each shares its package with a listed library.
COMPANIONS = {"libgthread-2.0.so.0", "libbrotlicommon.so.1"}


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs readelf")
@pytest.mark.parametrize(
    ("binary", "group"),
    [
        *(
            (f"lib/libQt6{module}.so.6", {})
            for module in ("Core", "DBus", "Gui", "Widgets", "Svg", "UiTools")
        ),
        ("plugins/platforms/libqoffscreen.so", {}),
        ("plugins/platforms/libqxcb.so", libraries.X11),
        ("lib/libQt6XcbQpa.so.6", libraries.X11),
        ("plugins/platforms/libqwayland.so", libraries.WAYLAND),
        ("lib/libQt6Multimedia.so.6", libraries.SOUND),
        ("lib/libQt6Network.so.6", libraries.SOUND),
    ],
)
def test_the_lists_hold_all_that_qt_links_to(binary, group):
    qt = distribution("PySide6-Essentials").locate_file("PySide6/Qt")
    listing = subprocess.check_output(["readelf", "--dynamic", qt / binary], text=True)
    linked = re.findall(r"\(NEEDED\).*\[(.+)\]", listing)
    from_system = {
        name for name in linked if not (qt / "lib" / name).exists() and not BASE_SYSTEM.match(name)
    }
    assert linked
    assert from_system <= {*libraries.ESSENTIAL, *group, *COMPANIONS}


def test_a_library_that_does_not_load_is_missing():
    assert libraries.missing({"libnone.so.9": "libnone9"}) == {"libnone.so.9": "libnone9"}


def test_a_font_is_wanted_until_there_is_one(monkeypatch, tmp_path):
    monkeypatch.setattr(libraries, "FONT_FOLDERS", [tmp_path / "absent", tmp_path])
    (tmp_path / "truetype").mkdir()
    assert libraries.FONT_PACKAGE in libraries.wanted_packages()
    (tmp_path / "truetype" / "Sans.ttf").touch()
    assert libraries.FONT_PACKAGE not in libraries.wanted_packages()


@pytest.mark.parametrize(
    ("platform", "blocked"), [("xcb", True), ("offscreen", False), ("wayland;xcb", False)]
)
def test_an_x11_library_blocks_only_x11(monkeypatch, platform, blocked):
    absent = {"libxcb-cursor.so.0", "libpulse.so.0"}
    monkeypatch.setattr(libraries, "can_load", lambda name: name not in absent)
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert list(libraries.blocking_libraries()) == (["libxcb-cursor.so.0"] if blocked else [])
    assert "libxcb-cursor0" in libraries.wanted_packages()
    assert "libpulse0" not in libraries.wanted_packages()


@pytest.mark.parametrize(("display", "wanted"), [("wayland-0", True), ("", False)])
def test_wayland_libraries_are_wanted_only_on_wayland(monkeypatch, display, wanted):
    monkeypatch.setattr(libraries, "can_load", lambda name: False)
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.setenv("WAYLAND_DISPLAY", display)
    assert ("libwayland-cursor0" in libraries.wanted_packages()) == wanted
