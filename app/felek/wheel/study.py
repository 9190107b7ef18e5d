"""Studying the wheel: its experiment, and its part of `felek odds` and `felek simulate`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator

from felek.core.experiment import Experiment, Study
from felek.core.numerals import localised
from felek.core.refusal import Refusal
from felek.core.report import Grid, Report, chance_grid
from felek.core.text import phrase
from felek.wheel import odds
from felek.wheel.game import WheelGame, WheelSetup
from felek.wheel.moves import Guess
from felek.wheel.rules import CLASSIC


class WheelExperiment(Experiment):
    """Games of a player who spins until the score is `target` or more, or 0."""

    def __init__(self, target: int) -> None:
        self.target = odds.check_target(target)

    @property
    def title(self) -> str:
        return phrase("Wheel, spinning for {target}").format(target=self.target)

    @property
    def outcomes(self) -> dict[str, str]:
        return {"reached": phrase("Target reached"), "missed": phrase("Bankrupt")}

    def play(self, numbers: Iterable[int]) -> Iterator[str]:
        return (self._finish(WheelSetup(number).start()) for number in numbers)

    def _finish(self, game: WheelGame) -> str:
        while 0 < game.score < self.target:
            game.apply(spin := game.next_spin())
            if spin.segment.hits:
                game.apply(Guess(odds.any_guess(CLASSIC)))
        return "reached" if game.score else "missed"

    def exact(self) -> dict[str, float]:
        chance = odds.reach_chance(CLASSIC.start, self.target)
        return {"reached": chance, "missed": 1 - chance}


class WheelStudy(Study):
    def add_odds_arguments(self, parser: ArgumentParser) -> None:
        before = phrase("the score before the spin")
        parser.add_argument("--score", type=int, default=CLASSIC.start, metavar="S", help=before)
        _add_target(parser, required=False)

    def odds(self, arguments: Namespace) -> Report:
        score, target = arguments.score, arguments.target
        if not 0 < score < 10**9:
            raise Refusal(phrase("A score to spin from is a whole number from 1 to 999,999,999."))
        hits, scores = odds.hit_chances(), odds.next_scores(score)
        change = odds.expected_change(score)
        at_least, start = phrase("at least {hits}"), phrase("From {score} to").format(score=score)
        expected = phrase("Expected change: {exactly}, or {about} points")
        parts: list[str | Grid] = [
            chance_grid(phrase("Hits"), {at_least.format(hits=n): hits[n] for n in hits}),
            "",
            chance_grid(start, {str(after): chance for after, chance in scores.items()}),
            "",
            expected.format(exactly=change, about=localised(f"{float(change):+.2f}")),
        ]
        data: dict[str, object] = {"hits": hits, "next": scores, "expected_change": change}
        if target is not None:
            data["reach"] = reach = odds.reach_chance(score, target)
            words = phrase("Chance of reaching {target} or more by spinning on: {chance}")
            parts.append(words.format(target=target, chance=localised(f"{reach:.6g}")))
        return Report(parts, data)

    def add_experiment_arguments(self, parser: ArgumentParser) -> None:
        _add_target(parser, required=True)

    def experiment(self, arguments: Namespace) -> Experiment:
        return WheelExperiment(arguments.target)


def _add_target(parser: ArgumentParser, required: bool) -> None:
    meaning = phrase("a score to spin for")
    parser.add_argument("--target", type=int, required=required, metavar="T", help=meaning)
