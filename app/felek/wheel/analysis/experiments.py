"""What the lab can measure of whole games on a wheel that scores."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import lcm
from typing import TYPE_CHECKING

from felek.core.experiment import Experiment, Tally
from felek.core.grid import Grid
from felek.core.numerals import number, percent
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.analysis import odds
from felek.wheel.game import WheelGame
from felek.wheel.moves import Guess
from felek.wheel.rules import CLASSIC, WheelRules, wheel_name
from felek.wheel.segments import Lose
from felek.wheel.setup import WheelSetup

if TYPE_CHECKING:
    from felek.core.chain import Chain

TARGET_LIMIT = 5_000
SPIN_LIMIT = 1_000


class WheelExperiment(Experiment):
    """Games of a player who stops at `target` points or after `spins` spins. Each ends on a score.

    `starts` gives the scores to begin from, each with a weight, in place of the wheel's own.
    """

    def __init__(
        self,
        target: int = TARGET_LIMIT,
        spins: int = SPIN_LIMIT,
        rules: WheelRules = CLASSIC,
        starts: Mapping[int, int] | None = None,
    ) -> None:
        if rules.is_picker:
            raise Refusal(phrase("This wheel only picks a label, so it has no score to stop at."))
        if type(target) is not int or not 1 <= target <= TARGET_LIMIT:
            raise Refusal(phrase("A target is a whole number from 1 to 5,000."))
        if type(spins) is not int or not 1 <= spins <= SPIN_LIMIT:
            raise Refusal(phrase("A stopping rule has from 1 to 1,000 spins."))
        self.target, self.spins, self.rules = target, spins, rules
        self._starts = starts or {rules.start: 1}

    @property
    def stopping_rule(self) -> str:
        if self.spins == SPIN_LIMIT:
            words = phrase("stop at {target}")
        elif self.target == TARGET_LIMIT:
            words = phrase("stop after %n spin(s)", "", self.spins)
        else:
            words = phrase("stop at {target} or after %n spin(s)", "", self.spins)
        return words.format(target=number(self.target))

    @property
    def title(self) -> str:
        return f"{wheel_name(self.rules)} · {self.stopping_rule}"

    @property
    def outcomes(self) -> dict[str, str]:
        return {"reached": phrase("Target reached"), "missed": phrase("Target missed")}

    def outcomes_of(self, ending: int) -> list[str]:
        return ["reached" if ending >= self.target else "missed"]

    def _goes_on(self, score: int) -> bool:
        return 0 < score < self.target

    def play(self, numbers: Iterable[int]) -> Iterator[int]:
        return (self._finish(WheelSetup(each, rules=self.rules).start()) for each in numbers)

    def _finish(self, game: WheelGame) -> int:
        for _ in range(self.spins):
            if not self._goes_on(game.score):
                break
            game.apply(spin := game.next_spin())
            if spin.segment.hits_needed:
                game.apply(Guess(odds.any_guess(self.rules)))
        return game.score

    def chain(self) -> "Chain[int]":
        return self._chain

    @cached_property
    def _chain(self) -> "Chain[int]":
        # NumPy is slow to load.
        from felek.core.chain import Chain

        events = odds.events(self.rules)

        def sequels(score: int) -> Counter[int]:
            weights: Counter[int] = Counter()
            for segment, hits, weight in events if self._goes_on(score) else ():
                weights[segment.score_after(score, hits)] += weight
            return weights

        return Chain(self._starts, sequels, int, self.spins)

    def summary(self, tally: Tally, seed: int) -> dict[str, object]:
        figures = {"mean": mean(tally.endings), "zero": tally.endings.get(0, 0)}
        return super().summary(tally, seed) | figures

    def remarks(self, tally: Tally) -> list[str]:
        exact, words = self._chain.distribution, phrase("{what}: {measured} (exact: {exact})")
        zeros = tally.endings.get(0, 0) / tally.games, exact.get(0, 0)
        figures = {
            phrase("Mean final score"): [number(mean(each), 2) for each in (tally.endings, exact)],
            phrase("Ending on 0"): [percent(share, 2) for share in zeros],
        }
        return [words.format(what=what, measured=a, exact=b) for what, (a, b) in figures.items()]

    @property
    def exact_mean(self) -> float:
        return mean(self._chain.distribution)

    @property
    def exact_reach(self) -> float:
        """The chance of ending at the target or above it."""
        return float(self._by_outcome(self._chain.distribution)["reached"])

    @property
    def forgiven(self) -> float:
        """The points that a game does not lose, on average, since no score goes below 0."""
        losses = [
            (segment.amount, float(odds.landing_chance(segment, self.rules)))
            for segment in self.rules.segments
            if isinstance(segment, Lose)
        ]
        return sum(
            visits * chance * max(amount - score, 0)
            for score, visits in self._chain.visits.items()
            for amount, chance in losses
        )

    def caveats(self) -> list[str]:
        return [*self.limits_met(), *filter(None, [self.floor_note()])]

    def floor_note(self) -> str:
        """Why even a fair game can end above its start, on average."""
        words = phrase("Losses stop at 0, which adds {points} to the mean.")
        points = self.forgiven
        return words.format(points=number(points, 2)) if round(points, 2) else ""

    def limits_met(self) -> list[str]:
        """Where a limit that the rule does not name ends more than one game in a million."""
        scores = self._chain.distribution
        cut_short = sum(scores[score] for score in scores if self._goes_on(score))
        notes = []
        if self.spins == SPIN_LIMIT and cut_short > 1e-6:
            notes.append(phrase("Every game ends after 1,000 spins."))
        if self.target == TARGET_LIMIT and self.exact_reach > 1e-6:
            notes.append(phrase("Every game ends at 5,000 points."))
        return notes

    def details(self, tally: Tally) -> dict[str, Grid]:
        heading = phrase("Score"), phrase("Count"), phrase("Rate"), phrase("Exact")
        rows = [
            (score, count := tally.endings.get(score, 0), count / tally.games, chance)
            for score, chance in sorted(self._chain.distribution.items())
        ]
        return {phrase("Final scores"): Grid(heading, rows)}


def mean(scores: Mapping[int, float]) -> float:
    """Of scores that each have a count or a chance."""
    return sum(score * weight for score, weight in scores.items()) / sum(scores.values())


def best_of(experiments: Sequence[WheelExperiment]) -> list[WheelExperiment]:
    """Those with the highest mean, to the two decimals that are shown."""
    # The inner rounding removes the noise of floats, which could tip a half either way.
    means = [round(round(each.exact_mean, 7), 2) for each in experiments]
    return [each for each, figure in zip(experiments, means, strict=True) if figure == max(means)]


def reach_chance(outcomes: Iterable[odds.SpinOutcome], target: int) -> float:
    """The chance of `target` or more, for a player who spins on after one of `outcomes`."""
    outcomes, starts = list(outcomes), Counter[int]()
    whole = lcm(*(each.chance.denominator for each in outcomes))
    for each in outcomes:
        starts[each.score] += int(each.chance * whole)
    return WheelExperiment(target, starts=starts).exact_reach
