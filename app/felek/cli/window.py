"""The commands that open the window."""

import os
from argparse import ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Mapping, Sequence
from pathlib import Path

from felek import __version__, catalog
from felek.cli.parser import Parser
from felek.core.chance import parse_game_number
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.gui.platform.options import Language, Options, Speed


def parse(arguments: Sequence[str], commands: Mapping[str, str] | None = None) -> Options:
    parser = _build_parser(commands or {})
    try:
        return _options(parser.parse_args(arguments))
    except Refusal as refusal:
        parser.error(str(refusal))


def _options(given: Namespace) -> Options:
    requests = [launcher.read(given) for launcher in catalog.launchers()]
    named = given.game if given.game in catalog.GAMES else None
    table, wishes = next(filter(None, requests), (named, {}))
    file = Path(given.game) if given.game and not table else None
    if given.players is not None and not wishes:
        raise Refusal(phrase("--players goes with a game, as in: felek wheel --players Ada,Deniz"))
    if file and not os.path.lexists(file):
        raise Refusal(phrase("{name} is neither a command nor a file").format(name=file))
    if file and given.number:
        raise Refusal(phrase("--number starts a new game, so it cannot go with a file"))
    speed, language = given.speed and Speed(given.speed), given.lang and Language(given.lang)
    return Options(table, file, given.number, wishes, given.reveal, speed, language)


def _build_parser(commands: Mapping[str, str]) -> Parser:
    others = "".join(f"\n  felek {name:<12}{summary}" for name, summary in commands.items())
    parser = Parser(
        prog="felek",
        description=phrase("A prize wheel and a ten-card duel. Options hold for this run only."),
        epilog=phrase("commands that need no window, each with its own --help:") + others,
        formatter_class=RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    games = " | ".join([*catalog.played_tables(), "FILE"])
    add("game", nargs="?", metavar=games, help=phrase("the game to open the window on"))
    for launcher in catalog.launchers():
        launcher.add_arguments(parser)
    add("--players", metavar="A,B,...", help=phrase("who plays: names, or with --watch computers"))
    add("--number", type=_game_number, metavar="N", help=phrase("start game number N"))
    add("--reveal", action="store_true", help=phrase("show hidden cards and numbers"))
    add("--speed", choices=list(map(str, Speed)), help=phrase("the speed of animations"))
    version = f"felek {__version__}"
    add("--version", action="version", version=version, help=phrase("show the version and exit"))
    return parser


def _game_number(text: str) -> int:
    try:
        return parse_game_number(text)
    except Refusal as refusal:
        raise ArgumentTypeError(refusal) from None


def run(options: Options) -> int:
    try:
        # The other commands work without Qt, and a missing library must be explained.
        from felek.gui.window import application
    except ImportError as error:
        from felek.system.diagnosis import explain_import_failure

        raise Refusal(explain_import_failure(error)) from None
    return application.run(options)
