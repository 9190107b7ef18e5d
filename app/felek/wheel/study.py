"""The wheel's part of `felek odds` and `felek simulate`."""

from argparse import ArgumentParser, Namespace

from felek.core.experiment import Experiment, Simulation, Study
from felek.core.grid import Grid
from felek.core.numerals import localised, number, percent
from felek.core.refusal import Refusal
from felek.core.report import Report, chance_grid
from felek.core.text import phrase
from felek.wheel import odds
from felek.wheel.experiments import SPIN_LIMIT, TARGET_LIMIT, SpinsExperiment, WheelExperiment, mean
from felek.wheel.launcher import add_wheel_option, wheel_given


class WheelStudy(Study):
    def add_odds_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--score", type=int, metavar="S", help=phrase("the score before the spin")
        )
        self.add_experiment_arguments(parser)

    def odds(self, arguments: Namespace) -> Report:
        rules = wheel_given(arguments)
        score = rules.start if arguments.score is None else arguments.score
        if score not in odds.SCORES:
            raise Refusal(phrase("A score to spin from is a whole number from 1 to 999,999,999."))
        hits, scores = odds.hit_chances(rules), odds.next_scores(score, rules)
        change = odds.expected_change(score, rules=rules)
        at_least, start = phrase("at least {hits}"), phrase("From {score} to").format(score=score)
        expected = phrase("Expected change: {exactly}, or {about} points")
        parts: list[str | Grid] = [
            chance_grid(start, {str(after): chance for after, chance in scores.items()}),
            "",
            expected.format(exactly=change, about=localised(f"{float(change):+.2f}")),
            odds.when_a_spin_loses(rules),
        ]
        if hits:
            parts[:0] = (
                chance_grid(phrase("Hits"), {at_least.format(hits=n): hits[n] for n in hits}),
                "",
            )
        data: dict[str, object] = {"hits": hits, "next": scores, "expected_change": change}
        data["loses_from"] = odds.break_even(rules)
        if (arguments.target, arguments.spins) == (None, None):
            return Report(parts, data)
        lines, figures = _stopping(WheelExperiment(*_rule(arguments), rules, {score: 1}))
        return Report([*parts, *lines], {**data, **figures})

    def add_experiment_arguments(self, parser: ArgumentParser) -> None:
        add_wheel_option(parser)
        parser.add_argument("--target", type=int, metavar="T", help=phrase("a score to spin for"))
        parser.add_argument(
            "--spins", type=int, metavar="N", help=phrase("stop after so many spins")
        )

    def experiment(self, arguments: Namespace) -> Experiment:
        return WheelExperiment(*_rule(arguments), wheel_given(arguments))

    def further_simulations(self) -> dict[tuple[str, str], Simulation]:
        return {("spins", phrase("Single spins of a wheel")): _SpinsSimulation()}


class _SpinsSimulation(Simulation):
    size_option = "--count"

    def add_experiment_arguments(self, parser: ArgumentParser) -> None:
        add_wheel_option(parser)

    def experiment(self, arguments: Namespace) -> Experiment:
        return SpinsExperiment(wheel_given(arguments))


def _rule(arguments: Namespace) -> tuple[int, int]:
    target, spins = arguments.target, arguments.spins
    return TARGET_LIMIT if target is None else target, SPIN_LIMIT if spins is None else spins


def _stopping(experiment: WheelExperiment) -> Report:
    scores = experiment.chain().distribution
    reach, zero = float((experiment.exact() or {})["reached"]), scores.get(0, 0.0)
    words = phrase("Chance of reaching {target} or more by spinning on: {chance}")
    lines = [
        "",
        experiment.title,
        words.format(target=experiment.target, chance=localised(f"{reach:.6g}")),
        f"{phrase('Mean final score')}: {number(mean(scores), 4)}",
        f"{phrase('Ending on 0')}: {percent(zero, 4)}",
        *experiment.caveats(),
    ]
    return Report(lines, {"reach": reach, "mean": mean(scores), "zero": zero})
