"""Which of the files that PyInstaller finds go into the bundle."""

import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath

# As PyInstaller lists a file: its place in the bundle, its source and its kind.
Item = tuple[str, str, str]

# Sound effects need no media plug-in. Where names differ by system, both are here.
_PLUGINS_AND_TRANSLATIONS = (
    "plugins/iconengines/*qsvgicon.*",
    "plugins/imageformats/*qjpeg.*",
    "plugins/imageformats/*qsvg.*",
    "plugins/imageformats/*qwebp.*",
    "plugins/platforminputcontexts/libcompose*",
    "plugins/platforminputcontexts/libibus*",
    "plugins/platforms/*qoffscreen.*",
    "plugins/platforms/libqwayland.so",
    "plugins/platforms/libqxcb.so",
    "plugins/platforms/qwindows.dll",
    "plugins/platformthemes/*",
    "plugins/wayland-decoration-client/*",
    "plugins/wayland-shell-integration/libxdg-shell.so",
    "translations/qtbase_en.qm",
    "translations/qtbase_tr.qm",
)

# Other parts of Qt, such as its virtual keyboard and its charts, are under the GPL alone.
_UNDER_THE_LGPL = (
    *("Concurrent", "Core", "DBus", "Gui", "Multimedia", "MultimediaWidgets", "Network", "OpenGL"),
    *("OpenGLWidgets", "Svg", "Test", "UiTools", "WaylandClient", "Widgets", "XcbQpa"),
)

# Windows 10 has these itself. Any copy that PyInstaller finds is conda-forge's or Wine's.
_PART_OF_WINDOWS = ("api-ms-win-*", "ucrtbase.dll", "icu*.dll", "mscms.dll")
# A desktop's graphics driver needs the system's own, which may be newer than conda-forge's.
_PART_OF_LINUX = ("libgcc_s.so*", "libstdc++.so*")


def linked_libraries(file: str) -> list[str]:
    if sys.platform == "win32":
        from PyInstaller.depend.bindepend import get_imports

        return [name for name, _ in get_imports(file)]
    headers = subprocess.check_output(["objdump", "--private-headers", file], text=True)
    return re.findall(r"NEEDED +(\S+)", headers)


def trim(
    items: Sequence[Item], links_of: Callable[[str], Iterable[str]] = linked_libraries
) -> list[Item]:
    kept = [item for item in map(_with_pythons_copy, items) if _is_wanted(item)]
    spare = [item for item in kept if _is_support_library(item)]
    kept = [item for item in kept if item not in spare]
    # The list grows as it is read, until it holds every library that it links to.
    for _, source, kind in kept:
        if kind in ("BINARY", "EXTENSION"):
            links = {name.lower() for name in links_of(source)}
            kept += [item for item in spare if _name(item).lower() in links and item not in kept]
    places = {place for place, _, _ in kept}
    kept = [item for item in kept if item[2] != "SYMLINK" or item[1] in places]
    _require_lgpl(kept)
    return kept


def _place(item: Item) -> str:
    """The same on every system: Linux keeps Qt's files one folder deeper than Windows does."""
    return PureWindowsPath(item[0]).as_posix().replace("PySide6/Qt/", "PySide6/")


def _name(item: Item) -> str:
    return _place(item).rpartition("/")[2]


def _matches(text: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(text, pattern) for pattern in patterns)


def _with_pythons_copy(item: Item) -> Item:
    """PyInstaller may find the system's copy of a library first, which is too old for Python."""
    place, _, kind = item
    copy = Path(sys.base_prefix, "lib", place)
    return (place, str(copy), kind) if kind == "BINARY" and copy.exists() else item


def _is_wanted(item: Item) -> bool:
    place, (_, source, kind) = _place(item), item
    if _matches(_name(item).lower(), _PART_OF_WINDOWS + _PART_OF_LINUX):
        return False
    if fnmatchcase(place, "PySide6/*/*") and not place.startswith("PySide6/lib/"):
        return _matches(place.removeprefix("PySide6/"), _PLUGINS_AND_TRANSLATIONS)
    if kind == "BINARY":
        # The rest belong to the system, which keeps them up to date.
        return any(map(Path(source).is_relative_to, (sys.prefix, sys.base_prefix)))
    return True


def _is_support_library(item: Item) -> bool:
    """Nothing loads such a library by name: it is needed only if another file links to it."""
    place = _place(item)
    is_plugin = place.startswith("PySide6/plugins/")
    return item[2] == "BINARY" and place.startswith("PySide6/") and not is_plugin


def _require_lgpl(items: Iterable[Item]) -> None:
    for name in map(_name, items):
        part = re.match(r"(?:lib)?Qt6(\w+)\.(?:so|dll)", name)
        if part and part[1] not in _UNDER_THE_LGPL:
            sys.exit(f"{name} would be bundled, and is not known to be under the LGPL.")
