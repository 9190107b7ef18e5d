"""The `felek` command: one of the terminal commands, or else the window."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from felek.cli import window
from felek.cli.parser import Parser
from felek.core.refusal import Refusal

# Each is a module of this package with `add_arguments(parser)` and `run(arguments)`.
# Only the one that is asked for is imported.
COMMANDS = {
    "show": "print a saved game move by move",
    "history": "list the games that were played",
    "odds": "give the exact odds of a game",
    "hint": "rate the cards in a saved tactical duel",
    "simulate": "play many games and count the results",
    "desktop": "add Felek to the desktop's menu, or take it out",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if sys.stdout is None or sys.stderr is None:
        # Windows gives a program that opens no console nowhere to print.
        sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that is not UTF-8 may lack a letter of a name.
            stream.reconfigure(errors="replace")
    try:
        if not arguments or arguments[0] not in COMMANDS:
            return window.run(window.parse(arguments, COMMANDS))
        _run_command(arguments[0], arguments[1:])
    except Refusal as refusal:
        print(f"felek: {refusal}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _run_command(name: str, arguments: Sequence[str]) -> None:
    command = import_module(f"felek.cli.{name}")
    parser = Parser(prog=f"felek {name}", description=command.__doc__)
    command.add_arguments(parser)
    command.run(parser.parse_args(arguments))
    sys.stdout.flush()
