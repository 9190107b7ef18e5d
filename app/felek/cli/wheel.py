"""`felek wheel`."""

from argparse import ArgumentParser, Namespace

from felek.cli.parser import saved_game
from felek.core.names import fill_names, split_names
from felek.core.text import phrase
from felek.gui.platform.launch import Launch
from felek.wheel.rules import CLASSIC, check_player_count
from felek.wheel.setup import WheelOptions, wheel_of


def add_arguments(parser: ArgumentParser) -> None:
    who = phrase("the names of one to six players")
    parser.add_argument("--players", type=split_names, metavar="A,B,...", help=who)
    which = phrase("use the wheel of this saved game")
    parser.add_argument("--wheel", type=saved_game, metavar="FILE", help=which)


def complete(launch: Launch, given: Namespace) -> Launch:
    rules = wheel_of(given.wheel) if given.wheel else CLASSIC
    if given.players is None:
        options = WheelOptions(rules=rules)
        # A number names the same game on every computer, whatever was last played here.
        is_named = given.wheel or given.number
        return launch._replace(mode=options.mode, options=options) if is_named else launch
    check_player_count(len(given.players))
    names = fill_names(given.players)
    alone = names[0] if len(names) == 1 else None
    options = WheelOptions.between(names, rules)
    return launch._replace(mode=options.mode, options=options, name=alone)
