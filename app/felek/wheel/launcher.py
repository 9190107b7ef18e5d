"""The options of `felek wheel`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from felek.core.launcher import SAVED_GAME, Launcher
from felek.core.lineup import fill_names, split_names
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.rules import CLASSIC, WheelRules, check_player_count

if TYPE_CHECKING:
    from felek.wheel.rules import WheelRules


class WheelLauncher(Launcher):
    def add_arguments(self, parser: ArgumentParser) -> None:
        add_wheel_option(parser)

    def read(self, given: Namespace) -> tuple[str, dict[str, Any]] | None:
        if given.wheel and given.game != "wheel":
            raise Refusal(phrase("--wheel goes with the wheel, as in: felek wheel --wheel FILE"))
        if given.game != "wheel" or (given.players is None and not given.wheel):
            return None
        wishes: dict[str, Any] = {"rules": wheel_given(given)}
        if given.players is not None:
            names = split_names(given.players)
            check_player_count(len(names))
            wishes["names"] = fill_names(names)
        return "wheel", wishes


def add_wheel_option(parser: ArgumentParser) -> None:
    meaning = phrase("use the wheel of this saved game")
    parser.add_argument("--wheel", type=SAVED_GAME, metavar="FILE", help=meaning)


def wheel_given(arguments: Namespace) -> "WheelRules":
    return wheel_of(arguments.wheel) if arguments.wheel else CLASSIC


def wheel_of(record: Any) -> "WheelRules":
    if not isinstance(rules := getattr(record.setup, "rules", None), WheelRules):
        raise Refusal(phrase("That file holds another game, and no wheel."))
    return rules
