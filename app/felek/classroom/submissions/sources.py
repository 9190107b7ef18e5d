"""The text of students' Python files, and what can be told from it without running it."""

import ast
import codecs
import os
import re
import stat
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import blake2b
from importlib.util import decode_source
from pathlib import Path
from typing import TypeVar

from felek.classroom import limits
from felek.classroom.problem import Cause, PlayerFault, Problem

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
            return _decoded(file.read_bytes())
    except OSError as error:
        raise PlayerFault(Problem(Cause.UNREADABLE, str(error.errno))) from None
    raise PlayerFault(Problem(Cause.UNREADABLE))


def _decoded(source: bytes) -> str:
    """Notepad may also have saved it as "Unicode", or in the Turkish code page."""
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16", "replace")
    with suppress(SyntaxError, UnicodeError, LookupError):
        return decode_source(source)
    return source.decode("cp1254", "replace")


def player_files(files: Mapping[T, Path]) -> list[T]:
    """Which of one student's Python files hold a player. The others are helpers or tests.

    If none seems to, it is those that no other imports, so that loading them gives the reason.
    """
    sources = {key: text_or_nothing(file) for key, file in files.items()}
    players = _player_classes(sources.values())
    holding = [
        key
        for key, source in sources.items()
        if any(name in players for name, _ in _CLASS.findall(source))
    ]
    suspects = holding or list(files)
    imported = {
        name for key in suspects for name in _imports(sources[key]) - {module_name(files[key].name)}
    }
    return [key for key in suspects if module_name(files[key].name) not in imported] or suspects


def _player_classes(sources: Iterable[str]) -> set[str]:
    """The names of the classes that descend from one of Felek's players."""
    text = "\n".join(sources)
    descents = [(name, re.findall(r"\w+", bases)) for name, bases in _CLASS.findall(text)]
    descents += [(alias, [name]) for name, alias in _ALIAS.findall(text)]
    players = {base for _, bases in descents for base in bases if _PLAYER_NAME.fullmatch(base)}
    while heirs := {name for name, bases in descents if players.intersection(bases)} - players:
        players |= heirs
    return players


def _imports(source: str) -> set[str]:
    return set(re.findall(r"\w+", " ".join(_IMPORT.findall(source))))


def fingerprint(file: Path, with_helpers: bool) -> bytes:
    """Equal for two players whose code differs only in comments, docstrings and spacing."""
    files, codes = [file], []
    for each in files:
        codes.append(_bare_code(source := text_or_nothing(each)))
        for name in sorted(_imports(source)) if with_helpers else ():
            beside = (file.with_name(name + suffix) for suffix in SUFFIXES)
            files += [
                helper for helper in beside if helper not in files and os.path.lexists(helper)
            ]
    return blake2b(ascii(codes).encode(), digest_size=16).digest()


def _bare_code(source: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.dump(_WithoutDocstrings().visit(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return source


class _WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
        return None if isinstance(node.value, ast.Constant) else node


def text_or_nothing(file: Path) -> str:
    try:
        return read_source(file)
    except PlayerFault:
        return ""
