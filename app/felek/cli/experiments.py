"""The options that `felek odds` and `felek simulate` share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from felek.cli.parser import argument_type, saved_game
from felek.core.seat import Kind, kind_named
from felek.core.text import fold, phrase
from felek.duel.experiment import DuelExperiment
from felek.duel.roster import COMPUTERS
from felek.duel.round import SEATS
from felek.duel.rules import Rules
from felek.wheel.analysis.experiments import SPIN_LIMIT, TARGET_LIMIT
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.setup import wheel_of


@argument_type
def saved_wheel(file: str) -> WheelRules:
    return wheel_of(saved_game(file))


def add_wheel(parser: ArgumentParser) -> None:
    meaning = phrase("use the wheel of this saved game")
    parser.add_argument("--wheel", type=saved_wheel, default=CLASSIC, metavar="FILE", help=meaning)


def add_stopping_rule(parser: ArgumentParser) -> None:
    parser.add_argument("--target", type=int, metavar="T", help=phrase("a score to spin for"))
    parser.add_argument("--spins", type=int, metavar="N", help=phrase("stop after so many spins"))


def read_stopping_rule(arguments: Namespace) -> tuple[int, int]:
    target, spins = arguments.target, arguments.spins
    return TARGET_LIMIT if target is None else target, SPIN_LIMIT if spins is None else spins


def add_duel(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=fold,
        choices=[rules.value for rules in Rules],
        help=phrase("by default classic, or tactical if a player needs that"),
    )
    parser.add_argument(
        "--players",
        type=_two_computers,
        default=(Kind.RANDOM, Kind.RANDOM),
        metavar="A,B",
        help=phrase("each is random, thrifty or perfect; by default both are random"),
    )


def read_duel(arguments: Namespace) -> DuelExperiment:
    implied = next(rules for rules in Rules if rules.allow(*arguments.players))
    return DuelExperiment(arguments.rules or implied, arguments.players)


def _two_computers(text: str) -> tuple[Kind | None, ...]:
    kinds = tuple(map(kind_named, text.split(",")))
    if len(kinds) != len(SEATS) or not set(kinds) <= set(COMPUTERS):
        reason = phrase("name two players, each random, thrifty or perfect, not {text}")
        raise ArgumentTypeError(reason.format(text=repr(text)))
    return kinds
