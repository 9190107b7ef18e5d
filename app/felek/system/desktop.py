"""The menu entry, the icon and the file type, as a freedesktop.org desktop finds them."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from felek.core.packaged import RESOURCES
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.system import bundle

ENTRY = Path("applications/felek.desktop")
ICON = Path("icons/hicolor/scalable/apps/felek.svg")
FILE_TYPE = Path("mime/packages/felek.xml")

# A file's place in a data folder such as /usr/share, and its source among the resources.
SOURCES = {
    ENTRY: "desktop/felek.desktop",
    ICON: "art/felek.svg",
    FILE_TYPE: "desktop/felek.mime.xml",
}


class _Index(NamedTuple):
    """What a tool of the desktop's derives from the files of all applications."""

    tool: str
    folder: str
    inputs: str
    outputs: str


_INDEXES = (
    _Index("update-desktop-database", "applications", "**/*.desktop", "mimeinfo.cache"),
    _Index(
        "update-mime-database",
        "mime",
        "packages/*",
        "XMLnamespaces aliases generic-icons globs globs2 icons magic mime.cache subclasses "
        "treemagic types version application/x-felek.xml",
    ),
)


def own_command() -> list[str]:
    """What starts this Felek. A menu may not share the shell's PATH."""
    if program := bundle.program():
        return [str(program)]
    # -P keeps the working folder out of the imports.
    return [sys.executable, "-P", "-m", "felek"]


def is_installed(data: Path, command: Sequence[str]) -> bool:
    """An entry for another Felek, or for a folder that has since moved, does not count."""
    try:
        return (data / ENTRY).read_bytes() == _entry_for(command)
    except (OSError, Refusal):
        return False


def install(data: Path, command: Sequence[str]) -> list[Path]:
    """Add the files to the folder `data`, with an entry that runs `command`, and list them."""
    contents = {place: resource(name) for place, name in SOURCES.items()}
    contents[ENTRY] = _entry_for(command)
    for place, content in contents.items():
        (data / place).parent.mkdir(parents=True, exist_ok=True)
        (data / place).write_bytes(content)
    _announce_change(data)
    return [data / place for place in contents]


def uninstall(data: Path) -> list[Path]:
    """Remove what `install` added, and list the files that were there."""
    present = [data / place for place in SOURCES if (data / place).exists()]
    if not present:
        return []
    for file in present:
        file.unlink()
    _announce_change(data)
    for file in (*present, *_idle_index_files(data)):
        file.unlink(missing_ok=True)
        _remove_empty_folders(file, data)
    return present


def missing_tools() -> list[str]:
    """Without these the menu entry works, but a double click on a saved game may not."""
    return [index.tool for index in _INDEXES if not shutil.which(index.tool)]


def resource(name: str) -> bytes:
    return (RESOURCES / name).read_bytes()


def _entry_for(command: Sequence[str]) -> bytes:
    program = command[0]
    if not program.isprintable():
        reason = phrase("A menu entry cannot hold the path {path}. Install Felek elsewhere.")
        raise Refusal(reason.format(path=repr(program)))
    if "%" in program or "=" in program:
        # The specification bars = from a program's name, and GLib looks for it with %% unread.
        command = ["sh", "-c", 'exec "$@"', "sh", *command]
    # With TryExec, menus hide an entry whose program is gone.
    values = {"TryExec": program, "Exec": " ".join([*map(_quoted, command), "%f"])}
    return re.sub(
        r"(?m)^(TryExec|Exec)=.*",
        lambda line: f"{line[1]}=" + values[line[1]].replace("\\", "\\\\"),
        resource(SOURCES[ENTRY]).decode(),
    ).encode()


def _quoted(argument: str) -> str:
    if re.fullmatch(r"[\w/.-]+", argument):
        return argument
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _announce_change(data: Path) -> None:
    for index in _INDEXES:
        if tool := shutil.which(index.tool):
            # Their complaints are about the files of other applications.
            subprocess.run([tool, data / index.folder], capture_output=True, check=False)
    # A cache of icons counts as stale once its folder is newer.
    with suppress(FileNotFoundError):
        os.utime(data / "icons/hicolor")


def _idle_index_files(data: Path) -> list[Path]:
    """The files of each index that no application has a part in."""
    return [
        data / index.folder / name
        for index in _INDEXES
        if not any((data / index.folder).glob(index.inputs))
        for name in index.outputs.split()
    ]


def _remove_empty_folders(file: Path, data: Path) -> None:
    with suppress(OSError):  # The first folder that holds anything ends the climb.
        for folder in file.relative_to(data).parents[:-1]:
            (data / folder).rmdir()
