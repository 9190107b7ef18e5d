"""`felek odds`."""

from argparse import ArgumentParser, Namespace

from felek.cli import experiments
from felek.cli.output import add_formats, print_report
from felek.core.refusal import Refusal
from felek.core.report import Report
from felek.core.text import phrase
from felek.duel.experiment import odds_report
from felek.wheel.analysis.experiments import WheelExperiment
from felek.wheel.analysis.odds_report import (
    picker_report,
    spin_report,
    stopping_report,
    two_spins_report,
)
from felek.wheel.analysis.spin_experiments import TwoSpinsExperiment
from felek.wheel.rules import WheelRules


def add_arguments(parser: ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True)

    wheel = games.add_parser("wheel", help=phrase("Wheel"))
    wheel.set_defaults(report=_wheel_odds)
    wheel.add_argument("--score", type=int, metavar="S", help=phrase("the score before the spin"))
    experiments.add_wheel(wheel)
    second = phrase("the wheel of a second spin; both only pick a label")
    wheel.add_argument(
        "--and", dest="second", type=experiments.saved_wheel, metavar="FILE", help=second
    )
    experiments.add_stopping_rule(wheel)
    add_formats(wheel)

    duel = games.add_parser("duel", help=phrase("Duel"))
    duel.set_defaults(report=_duel_odds)
    experiments.add_duel(duel)
    add_formats(duel)


def run(arguments: Namespace) -> None:
    print_report(arguments.report(arguments), arguments.json)


def _wheel_odds(arguments: Namespace) -> Report:
    rules: WheelRules = arguments.wheel
    if rules.is_picker or arguments.second:
        return _picker_odds(arguments)
    score = rules.start if arguments.score is None else arguments.score
    report = spin_report(rules, score)
    if arguments.target is None and arguments.spins is None:
        return report
    target, spins = experiments.read_stopping_rule(arguments)
    return report.then(stopping_report(WheelExperiment(target, spins, rules, {score: 1})))


def _picker_odds(arguments: Namespace) -> Report:
    report = picker_report(arguments.wheel)
    if arguments.second:
        report = report.then(
            two_spins_report(TwoSpinsExperiment(arguments.wheel, arguments.second))
        )
    if (arguments.score, arguments.target, arguments.spins) != (None, None, None):
        raise Refusal(phrase("--score, --target and --spins need a wheel that has a score."))
    return report


def _duel_odds(arguments: Namespace) -> Report:
    return odds_report(experiments.read_duel(arguments))
