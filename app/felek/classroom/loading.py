"""Running a player file and finding its class. Only a player's own process does this."""

import ast
import codecs
import sys
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from importlib.util import decode_source
from inspect import isabstract, signature, unwrap
from types import CodeType, ModuleType

from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.core.text import fold
from felek.duel.players import Player

# Not the file's own name, which may be that of a standard module.
_MODULE = "player_file"
_METHOD_NAMES = ("choose_card", "kartsec", "kartsecim")


def load_class(source: bytes, file: str) -> type[Player]:
    """Each call runs the file anew, so that nothing is left of what its last run remembered."""
    sys.modules[_MODULE] = module = ModuleType(_MODULE)
    module.__file__ = file
    exec(_compiled(source, file), vars(module))
    classes = [
        each
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Player) and each.__module__ == _MODULE
    ]
    if not classes:
        raise PlayerFault(Problem(Cause.NO_CLASS))
    concrete = list(dict.fromkeys(cls for cls in classes if not isabstract(cls)))
    if len(concrete) > 1:
        names = ", ".join(cls.__name__ for cls in concrete)
        raise PlayerFault(Problem(Cause.SEVERAL_CLASSES, names))
    cls = (concrete or classes)[-1]
    _check_methods(cls)
    return cls


def first_line(function: object) -> int | None:
    """Where the player's file defines a function, if it does."""
    code = getattr(unwrap(function), "__code__", None) if callable(function) else None
    return code.co_firstlineno if code and function.__module__ == _MODULE else None


def loop_around(lines: list[int], source: bytes) -> int:
    """The line to blame when a player is stuck in these calls, innermost first.

    It may be caught anywhere in a loop, so the loop's own line is given: that is always the same.
    """
    nodes = list(ast.walk(ast.parse(_text(source))))
    loops = (
        node.lineno
        for kind in (ast.While, ast.For)
        for line in reversed(lines)
        for node in nodes
        if isinstance(node, kind) and node.lineno <= line <= (node.end_lineno or 0)
    )
    return next(loops, lines[0])


@cache
def _compiled(source: bytes, file: str) -> CodeType:
    try:
        return compile(_text(source), file, "exec")
    except (SyntaxError, ValueError) as error:
        message, line = getattr(error, "msg", str(error)), getattr(error, "lineno", None)
        raise PlayerFault(Problem(Cause.SYNTAX, message, line)) from None


def _text(source: bytes) -> str:
    """Notepad may also have saved it as "Unicode", or in the Turkish code page."""
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16")
    with suppress(SyntaxError, UnicodeError):
        return decode_source(source)
    return source.decode("cp1254", "replace")


def _check_methods(cls: type[Player]) -> None:
    if getattr(cls.choose_card, "__module__", _MODULE).startswith("felek."):
        # A subclass of a built-in player would play on, but not as its author thinks.
        for name, member in vars(cls).items():
            if get_close_matches(fold(name), _METHOD_NAMES, cutoff=0.8):
                raise PlayerFault(Problem(Cause.MISSPELLED, name, first_line(member)))
    if isabstract(cls):
        missing = f"{cls.__name__}.{min(cls.__abstractmethods__)}()"
        raise PlayerFault(Problem(Cause.NO_METHOD, missing))
    if not _takes(cls):
        raise PlayerFault(Problem(Cause.NEEDS_ARGUMENTS, cls.__name__, first_line(cls.__init__)))
    if not _takes(cls().choose_card, "view", "chance"):
        raise PlayerFault(Problem(Cause.WRONG_PARAMETERS, line=first_line(cls.choose_card)))


def _takes(function: object, *arguments: object) -> bool:
    try:
        # A `kartSec(self)` is wrapped, and it is the wrapper that gets the arguments.
        found = signature(function, follow_wrapped=False) if callable(function) else None
        return found is not None and found.bind(*arguments) is not None
    except TypeError:
        return False
