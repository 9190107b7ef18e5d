"""The `felek` command: one of the terminal commands, or else the window."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from felek.cli import window
from felek.cli.parser import Parser, take_language
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.files import explain

# The reader, such as `head`, has had enough. Windows reports that as an invalid argument.
_PIPE_CLOSED = (errno.EPIPE, errno.EINVAL)
_ERROR_ICON = 0x10
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def commands() -> dict[str, str]:
    """Each is a module of this package with `add_arguments(parser)` and `run(arguments)`.

    `run` may give an exit status.
    """
    return {
        "show": phrase("print a saved game move by move"),
        "history": phrase("list the games that were played, newest first"),
        "puzzles": phrase("list the puzzles, and who has solved them"),
        "odds": phrase("give the exact odds of a game"),
        "hint": phrase("rate the cards in a saved tactical duel"),
        "simulate": phrase("play many games and count the results"),
        "starter": phrase("write a commented player file to begin from"),
        "check": phrase("try and mark a player that you wrote, or mark a whole class"),
        "tournament": phrase("have players meet each other, and rank them"),
        "desktop": phrase("add Felek to the menu of a Linux desktop, or take it out"),
    }


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = take_language(list(sys.argv[1:] if arguments is None else arguments))
    if sys.stdout is None or sys.stderr is None:
        # Windows gives a program that opens no console nowhere to print.
        sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a pipe or a file gets a code page, which in English lacks Turkish letters.
            encoding = "utf-8" if sys.platform == "win32" else None
            # A console that is not UTF-8 may lack a letter of a name.
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        return _run(arguments)
    except Refusal as refusal:
        return _fail(str(refusal))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # What is left unwritten would fail again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _PIPE_CLOSED:
            return 0
        words = phrase("The command could not finish. {cause}")
        return _fail(words.format(cause=explain(error)))


def _run(arguments: Sequence[str]) -> int:
    name, summaries = "".join(arguments[:1]), commands()
    try:
        if name not in summaries:
            return window.run(window.parse(arguments, summaries))
        _collect_garbage_rarely()
        command = import_module(f"felek.cli.{name}")
        parser = Parser(prog=f"felek {name}", description=summaries[name])
        command.add_arguments(parser)
        return command.run(parser.parse_args(arguments[1:])) or 0
    finally:
        sys.stdout.flush()


def _collect_garbage_rarely() -> None:
    """Python would search the solver's large tables again and again, and once more at the exit."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def _fail(message: str) -> int:
    print(f"felek: {message}", file=sys.stderr)
    if sys.platform == "win32" and sys.__stderr__ is None:
        import ctypes

        # There is no console, and Qt may be what has failed.
        ctypes.windll.user32.MessageBoxW(None, message, "Felek", _ERROR_ICON)
    return 1
