"""The `felek` command."""

import gc
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from typing import NoReturn

from felek import __version__
from felek.core.chance import parse_game_number
from felek.core.refusal import Refusal
from felek.gui.options import Language, Mode, Options, Speed


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    options = window_options(build_parser().parse_args(arguments))
    try:
        return _open_window(options)
    except KeyboardInterrupt:
        return 130


def build_parser() -> Parser:
    # Without defaults, an option counts whether it stands before the game's name or after it.
    window = Parser(add_help=False, argument_default=SUPPRESS)
    window.add_argument("--number", type=_game_number, metavar="N", help="start game number N")
    window.add_argument("--reveal", action="store_true", help="show hidden cards and numbers")
    window.add_argument("--speed", choices=[s.value for s in Speed], help="animation speed")
    window.add_argument("--lang", choices=["en", "tr"], help="English or Turkish")

    parser = Parser(
        prog="felek",
        description="A prize wheel and a ten-card duel. With no command, the window opens.",
        parents=[window],
    )
    parser.add_argument("--version", action="version", version=f"felek {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("wheel", parents=[window], help="play the wheel")
    duel = commands.add_parser("duel", parents=[window], help="play the duel")
    duel.add_argument("--watch", action="store_true", help="watch two computers play")
    return parser


def _game_number(text: str) -> int:
    try:
        return parse_game_number(text)
    except Refusal as refusal:
        raise ArgumentTypeError(refusal) from None


def window_options(parsed: Namespace) -> Options:
    given = vars(parsed)
    return Options(
        mode=Mode.WATCH if given.get("watch") else parsed.command and Mode(parsed.command),
        number=given.get("number"),
        reveal="reveal" in given,
        speed=Speed(parsed.speed) if "speed" in given else None,
        language=Language(parsed.lang) if "lang" in given else None,
    )


def _open_window(options: Options) -> int:
    # What a launch builds is kept for the whole run, so there is no garbage to look for yet.
    gc.disable()
    try:
        from felek.gui.application import run
    except ImportError as error:
        from felek.system.diagnosis import explain_import_failure

        print(f"felek: {explain_import_failure(error)}", file=sys.stderr)
        return 1
    return run(options)
