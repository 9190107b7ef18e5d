"""The commands that open the window: `felek`, `felek FILE`, and one for each mode."""

import gc
import os
import signal
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Mapping, Sequence
from pathlib import Path

from felek import __version__
from felek.cli import duel, puzzle, wheel
from felek.cli.parser import Parser, argument_type
from felek.core.chance import parse_game_number
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.games import MODES, is_watched
from felek.gui.platform.launch import Language, Launch, Speed

# The modes that have options of their own.
_SUBCOMMANDS = {"wheel": wheel, "duel": duel, "puzzle": puzzle}


def parse(arguments: Sequence[str], commands: Mapping[str, str] | None = None) -> Launch:
    """`commands` are those that need no window, for the help."""
    words = list(arguments)
    mode = next((word for word in words if word in _modes()), None)
    if mode:
        words.remove(mode)
        parser = Parser(prog=f"felek {mode}", description=_modes()[mode])
    else:
        parser = _main_parser(commands or {})
    if subcommand := _SUBCOMMANDS.get(mode or ""):
        subcommand.add_arguments(parser)
    _add_common_arguments(parser)
    given = parser.parse_args(words)
    speed, language = given.speed and Speed(given.speed), given.lang and Language(given.lang)
    launch = Launch(mode, number=given.number, reveal=given.reveal, speed=speed, language=language)
    try:
        if subcommand:
            launch = subcommand.complete(launch, given)
        return launch if mode else _with_file(launch, given)
    except Refusal as refusal:
        parser.error(str(refusal))


def _modes() -> dict[str, str]:
    """Each with its help. Two computers are watched through `felek duel --watch`.

    A show is opened by its file, since `felek show` prints one.
    """
    named = (name for name in MODES if not is_watched(name) and name != "show")
    titles = {name: MODES[name].reporter.title() for name in named}
    return titles | {"picker": phrase("Picker"), "puzzle": phrase("Puzzle")}


def _main_parser(commands: Mapping[str, str]) -> Parser:
    def listed(summaries: Mapping[str, str]) -> str:
        return "".join(f"\n  felek {name:<12}{summary}" for name, summary in summaries.items())

    parser = Parser(
        prog="felek",
        description=phrase("A prize wheel and a ten-card duel. Options hold for this run only."),
        epilog=phrase("commands that open a game, each with its own --help:")
        + f"{listed(_modes())}\n\n"
        + phrase("commands that need no window, each with its own --help:")
        + listed(commands),
        formatter_class=RawDescriptionHelpFormatter,
    )
    add, version = parser.add_argument, f"felek {__version__}"
    add("file", nargs="?", type=Path, metavar="FILE", help=phrase("a saved game"))
    add("--version", action="version", version=version, help=phrase("show the version and exit"))
    return parser


def _add_common_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    game_number = argument_type(parse_game_number)
    add("--number", type=game_number, metavar="N", help=phrase("start game number N"))
    add("--reveal", action="store_true", help=phrase("show hidden cards and numbers"))
    add("--speed", choices=list(map(str, Speed)), help=phrase("the speed of animations"))


def _with_file(launch: Launch, given: Namespace) -> Launch:
    if given.file and not os.path.lexists(given.file):
        raise Refusal(phrase("{name} is neither a command nor a file").format(name=given.file))
    if given.file and given.number:
        raise Refusal(phrase("--number starts a new game, so it cannot go with a file"))
    return launch._replace(file=given.file)


def run(launch: Launch) -> int:
    # The launch leaves no garbage, and once the window is up it does its own collecting.
    gc.disable()
    # PySide cannot take a `KeyboardInterrupt` while it loads, and nothing is unsaved yet.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        # The other commands work without Qt, and a missing library must be explained.
        from felek.gui.window import application
    except ImportError as error:
        from felek.system.diagnosis import explain_import_failure

        raise Refusal(explain_import_failure(error)) from None
    return application.run(launch)
