"""The commands that open the window."""

import os
from argparse import ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Mapping, Sequence
from pathlib import Path

from felek import __version__
from felek.cli.parser import Parser
from felek.core.chance import parse_game_number
from felek.core.refusal import Refusal
from felek.gui.bindings import load_qt
from felek.gui.options import Language, Mode, Options, Speed


def parse(arguments: Sequence[str], commands: Mapping[str, str] | None = None) -> Options:
    parser = _build_parser(commands or {})
    given = parser.parse_args(arguments)
    mode = Mode(given.game) if given.game in (Mode.WHEEL, Mode.DUEL) else None
    file = Path(given.game) if given.game and not mode else None
    for option in ("watch", "rules", "opponent"):
        if getattr(given, option) and mode is not Mode.DUEL:
            parser.error(f"--{option} goes with the duel, as in: felek duel --{option}")
    if file and not os.path.lexists(file):
        parser.error(f"{file} is neither a command nor a file")
    if file and given.number:
        parser.error("--number starts a new game, so it cannot go with a file")
    if given.opponent == "perfect" and given.rules == "classic":
        parser.error("only the tactical rules have a perfect opponent")
    return Options(
        mode=Mode.WATCH if given.watch else mode,
        file=file,
        number=given.number,
        rules="tactical" if given.opponent == "perfect" else given.rules,
        opponent=given.opponent,
        reveal=given.reveal,
        speed=given.speed and Speed(given.speed),
        language=given.lang and Language(given.lang),
    )


def _build_parser(commands: Mapping[str, str]) -> Parser:
    others = "".join(f"\n  felek {name:<10}{summary}" for name, summary in commands.items())
    parser = Parser(
        prog="felek",
        description="A prize wheel and a ten-card duel. Options hold for this run only.",
        epilog=f"commands that need no window, each with its own --help:{others}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("game", nargs="?", metavar="wheel | duel | FILE", help="the game to open the window on")
    add("--watch", action="store_true", help="watch two computers duel")
    add("--rules", choices=["classic", "tactical"], help="the rules of the duel")
    add("--opponent", choices=["random", "perfect"], help="how the computer plays a tactical duel")
    add("--number", type=_game_number, metavar="N", help="start game number N")
    add("--reveal", action="store_true", help="show hidden cards and numbers")
    add("--speed", choices=[speed.value for speed in Speed], help="the speed of animations")
    add("--lang", choices=["en", "tr"], help="English or Turkish")
    add("--version", action="version", version=f"felek {__version__}")
    return parser


def _game_number(text: str) -> int:
    try:
        return parse_game_number(text)
    except Refusal as refusal:
        raise ArgumentTypeError(refusal) from None


def run(options: Options) -> int:
    try:
        load_qt()
        from felek.gui import application
    except ImportError as error:
        from felek.system.diagnosis import explain_import_failure

        raise Refusal(explain_import_failure(error)) from None
    return application.run(options)
