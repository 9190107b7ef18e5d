"""Which of the files that PyInstaller finds go into the bundle."""

import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatch
from pathlib import Path

# As PyInstaller lists a file: its place in the bundle, its source and its kind.
Item = tuple[str, str, str]

# Optional imports lead to these. Several would tie the package to one release of a library.
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "curses", "readline", "tkinter"),
    *("pkg_resources", "setuptools", "yaml"),
]

_QT = "PySide6/Qt/"
_QT_FILES = (
    "lib/*",
    "plugins/iconengines/libqsvgicon.so",
    "plugins/imageformats/libqjpeg.so",
    "plugins/imageformats/libqsvg.so",
    "plugins/imageformats/libqwebp.so",
    "plugins/platforminputcontexts/libcompose*",
    "plugins/platforminputcontexts/libibus*",
    "plugins/platforms/libqoffscreen.so",
    "plugins/platforms/libqwayland.so",
    "plugins/platforms/libqxcb.so",
    "plugins/platformthemes/*",
    "plugins/wayland-decoration-client/*",
    "plugins/wayland-shell-integration/libxdg-shell.so",
    "translations/qtbase_en.qm",
    "translations/qtbase_tr.qm",
)


def linked_libraries(file: str) -> list[str]:
    headers = subprocess.check_output(["objdump", "--private-headers", file], text=True)
    return re.findall(r"NEEDED +(\S+)", headers)


def trim(
    items: Sequence[Item], links_of: Callable[[str], Iterable[str]] = linked_libraries
) -> list[Item]:
    kept = [item for item in items if _is_wanted(item)]
    spare = {Path(item[0]).name: item for item in kept if _is_support_library(item)}
    kept = [item for item in kept if item not in spare.values()]
    # The list grows as it is read, until it holds every library that it links to.
    for _, source, kind in kept:
        if kind in ("BINARY", "EXTENSION"):
            kept += [spare.pop(name) for name in links_of(source) if name in spare]
    places = {place for place, _, _ in kept}
    return [item for item in kept if item[2] != "SYMLINK" or item[1] in places]


def _is_wanted(item: Item) -> bool:
    place, source, kind = item
    if place.startswith(_QT):
        return any(fnmatch(place, _QT + pattern) for pattern in _QT_FILES)
    if kind == "BINARY":
        # The rest belong to the system, which keeps them up to date.
        return place.startswith("libpython") or Path(source).is_relative_to(sys.prefix)
    return True


def _is_support_library(item: Item) -> bool:
    """Nothing loads such a library by name: it is needed only if another file links to it."""
    place, _, kind = item
    return kind == "BINARY" and place.startswith((f"{_QT}lib/", "PySide6/lib"))
