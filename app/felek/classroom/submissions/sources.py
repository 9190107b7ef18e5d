"""The text of students' Python files, and what can be told from it without running it."""

import codecs
import os
import re
import stat
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from typing import TypeVar

from felek.classroom import limits
from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.submissions.file_names import storable

T = TypeVar("T")

# Notepad adds .txt to the name that a student gives.
SUFFIXES = (".py", ".py.txt")

# These read lines and not a syntax tree, so that they serve a file with a syntax error too.
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+([^#\n]+)", re.MULTILINE)
_CLASS = re.compile(r"^[ \t]*class[ \t]+(\w+)[ \t]*\(([^):]*)", re.MULTILINE)
_ALIAS = re.compile(r"\b(\w+) as (\w+)")
_PLAYER_NAME = re.compile(r"\w*(Player|Oyuncu|Oyuncusu)")


def is_python(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def module_name(name: str) -> str:
    """A Python file's name without its suffix."""
    return name[: name.lower().rindex(".py")] if is_python(name) else name


def read_source(file: Path) -> str:
    try:
        facts = file.stat()
        if stat.S_ISREG(facts.st_mode) and facts.st_size <= limits.FILE_BYTES:
            return decoded(file.read_bytes())
    except OSError as error:
        raise PlayerFault(Problem(Cause.UNREADABLE, str(error.errno))) from None
    raise PlayerFault(Problem(Cause.UNREADABLE))


def decoded(source: bytes) -> str:
    """Notepad may also have saved it as "Unicode", or in the Turkish code page."""
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16", "replace")
    with suppress(SyntaxError, UnicodeError, LookupError):
        return decode_source(source)
    return source.decode("cp1254", "replace")


def has_player_class(source: str) -> bool:
    return _defines(source, _player_classes([source]))


def player_files(files: Mapping[T, Path]) -> list[T]:
    """Which of one student's Python files define a player, even if another file imports them.

    If none seems to, it is those that no other imports, so that loading them gives the reason.
    """
    sources = {key: text_or_nothing(file) for key, file in files.items()}
    players = _player_classes(sources.values())
    if holding := [key for key, source in sources.items() if _defines(source, players)]:
        return holding
    modules = {key: module_name(file.name) for key, file in files.items()}
    imported = {name for key in files for name in _imports(sources[key]) if name != modules[key]}
    return [key for key in files if modules[key] not in imported | {"__init__"}] or list(files)


def _defines(source: str, classes: set[str]) -> bool:
    return any(name in classes for name, _ in _CLASS.findall(source))


def _player_classes(sources: Iterable[str]) -> set[str]:
    """The names of the classes that descend from one of Felek's players."""
    text = "\n".join(sources)
    descents = [(name, re.findall(r"\w+", bases)) for name, bases in _CLASS.findall(text)]
    descents += [(alias, [name]) for name, alias in _ALIAS.findall(text)]
    players = {base for _, bases in descents for base in bases if _PLAYER_NAME.fullmatch(base)}
    while heirs := {name for name, bases in descents if players.intersection(bases)} - players:
        players |= heirs
    return players


def _imports(source: str) -> list[str]:
    return re.findall(r"\w+", " ".join(_IMPORT.findall(source)))


def modules_of(file: Path) -> list[Path]:
    """The file, and each module or package beside it that it imports, or that one of those does."""
    found = [file]
    for module in found:
        names = _imports(text_or_nothing(module))
        folders = [file.parent, module.parent]
        for name in map(storable, names):
            folders += [each / name for each in folders if os.path.isdir(each / name)]  # noqa: PTH112
            folders = list(dict.fromkeys(folders))
            ends = (*(name + suffix for suffix in SUFFIXES), f"{name}/__init__.py")
            for path in (folder / end for folder in folders for end in ends):
                if path not in found and os.path.isfile(path):  # noqa: PTH113
                    found.append(path)
    return found


def as_many_as_given(files: Iterable[T], size: Callable[[T], int]) -> list[T]:
    """Those that fit, in this order, into what a player is given."""
    given, room = [], limits.GIVEN_BYTES
    for file in files:
        if size(file) <= room:
            given.append(file)
            room -= size(file)
    return given


def text_or_nothing(file: Path) -> str:
    try:
        return read_source(file)
    except PlayerFault:
        return ""
