"""The shared libraries that Qt's wheels leave to the system, and their Debian packages.

The set-up scripts run this file before any virtual environment exists, so it imports
only the standard library.
"""

import ctypes
import os
import sys
from collections.abc import Mapping
from pathlib import Path

# A library's file name, and the package that holds it.
Libraries = Mapping[str, str]

ESSENTIAL: Libraries = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    # Since Debian 13 and Ubuntu 24.04 apt resolves this name to libglib2.0-0t64.
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}

X11: Libraries = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}

WAYLAND: Libraries = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}

# What QtMultimedia adds. Without these the games are merely silent.
SOUND: Libraries = {
    "libbrotlidec.so.1": "libbrotli1",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
}

FONT_PACKAGE = "fonts-dejavu-core"
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts")
FONT_SUFFIXES = (".ttf", ".ttc", ".otf")


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing(*groups: Libraries) -> Libraries:
    return {
        library: package
        for group in groups
        for library, package in group.items()
        if not can_load(library)
    }


def has_font() -> bool:
    return any(
        file.suffix.lower() in FONT_SUFFIXES
        for folder in FONT_FOLDERS
        for file in Path(folder).rglob("*")
    )


def platforms() -> list[str]:
    """The platform plugins that Qt tries, in order."""
    # The variable reads "plugin:option;fallback".
    entries = os.environ.get("QT_QPA_PLATFORM", "").lower().split(";")
    if chosen := [entry.partition(":")[0] for entry in entries if entry]:
        return chosen
    return ["wayland", "xcb"] if os.environ.get("WAYLAND_DISPLAY") else ["xcb"]


def libraries_of(platform: str) -> Libraries:
    if platform.startswith("wayland"):
        return WAYLAND
    return X11 if platform == "xcb" else {}


def blocking_libraries() -> Libraries:
    """The missing libraries without which Qt cannot start on any platform it tries."""
    smallest_lack = min((missing(libraries_of(platform)) for platform in platforms()), key=len)
    return {**missing(ESSENTIAL), **smallest_lack}


def wanted_packages() -> list[str]:
    """The missing packages that are worth an installation."""
    packages = list(missing(ESSENTIAL, X11, *map(libraries_of, platforms())).values())
    return packages if has_font() else [*packages, FONT_PACKAGE]


def sound_packages() -> list[str]:
    """The missing packages that only come along with an installation."""
    return list(missing(SOUND).values())


if __name__ == "__main__" and sys.platform == "linux":
    queries = {"blocking": blocking_libraries, "wanted": wanted_packages, "sound": sound_packages}
    print(*queries[sys.argv[1]]())
