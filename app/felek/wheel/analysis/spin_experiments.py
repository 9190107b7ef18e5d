"""What the lab can measure of one spin, or of two."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

from felek.core.experiment import Experiment, Tally
from felek.core.grid import Grid
from felek.core.numerals import localised
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.analysis import odds
from felek.wheel.colours import fills_of
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import CLASSIC, WheelRules, wheel_name
from felek.wheel.setup import WheelSetup

if TYPE_CHECKING:
    from felek.core.chain import Chain

# A segment's place, and then the hits or the place on a second wheel.
Ending = tuple[int, int]

# 1.000 is a thousand in Turkish and one in English, so it is left as a word.
_NUMBER = re.compile(r"[-+]?(?![1-9]\d{0,2}\.\d{3}$)\d+(\.\d+|/[1-9]\d*)?", re.ASCII)


class OneStepExperiment(Experiment):
    """An experiment whose endings can simply be listed, so that its chances are fractions."""

    wheels: tuple[WheelRules, ...]

    @abstractmethod
    def weights(self) -> dict[Ending, int]:
        """Every ending, with a whole number in proportion to its chance."""

    @abstractmethod
    def describe(self, ending: Ending) -> str:
        """What came up, in a few words."""

    @cached_property
    def chances(self) -> dict[str, Fraction]:
        whole = sum((weights := self.weights()).values())
        return {key: Fraction(part, whole) for key, part in self._by_outcome(weights).items()}

    def exact(self) -> dict[str, float]:
        return {key: float(chance) for key, chance in self.chances.items()}

    def chain(self) -> "Chain[Ending]":
        # NumPy is slow to load.
        from felek.core.chain import Chain

        return Chain(self.weights(), lambda _: {}, lambda ending: ending, steps=0)

    def caveats(self) -> list[str]:
        whole = phrase("Here no segment is removed: every spin is on the whole wheel.")
        return [whole] if any(wheel.remove for wheel in self.wheels) else []


class SpinsExperiment(OneStepExperiment):
    """Single spins, with a guess at each if the wheel takes guesses.

    `segments` and `hits` name the outcomes. On a picker, equal labels are one outcome.
    """

    def __init__(self, rules: WheelRules = CLASSIC) -> None:
        self.rules, self.wheels = rules, (rules,)
        names = [each.name for each in rules.segments]
        firsts = map(names.index, names) if rules.is_picker else range(len(names))
        self.outcome_at = [f"segment {place + 1}" for place in firsts]
        self.segments = dict(zip(self.outcome_at, names, strict=True))
        self.colours = dict(zip(self.outcome_at, fills_of(rules.segments), strict=True))
        possible_hits = range(rules.draw + 1) if rules.takes_guesses else ()
        self.hits = {f"hits {n}": phrase("%n hit(s)", "", n) for n in possible_hits}

    @property
    def title(self) -> str:
        return phrase("{wheel}: single spins").format(wheel=wheel_name(self.rules))

    @property
    def outcomes(self) -> dict[str, str]:
        return self.segments | self.hits

    def outcomes_of(self, ending: Ending) -> list[str]:
        place, hits = ending
        return [self.outcome_at[place], f"hits {hits}"] if self.hits else [self.outcome_at[place]]

    def groups(self) -> dict[str, Iterable[str]]:
        groups: dict[str, Iterable[str]] = {phrase("Result"): self.segments}
        return groups | {phrase("Hits"): self.hits} if self.hits else groups

    def describe(self, ending: Ending) -> str:
        return self.rules.segments[ending[0]].name

    def play(self, numbers: Iterable[int]) -> Iterator[Ending]:
        rules = self.rules
        for each in numbers:
            spin, hits = WheelSetup(each, rules=rules).start().next_spin(), 0
            if not rules.is_picker:
                draw = NumberDraw(spin.drawn, rules.numbers, rules.draw)
                hits = draw.enter_guess(odds.any_guess(rules))
            yield rules.segments.index(spin.segment), hits

    def weights(self) -> dict[Ending, int]:
        ways = {0: 1} if self.rules.is_picker else odds.ways_to_hit(self.rules)
        return {
            (place, hits): segment.weight * ways[hits]
            for place, segment in enumerate(self.rules.segments)
            for hits in ways
        }

    def summary(self, tally: Tally, seed: int) -> dict[str, object]:
        segments = [0] * len(self.rules.segments)
        for (place, _), count in tally.endings.items():
            segments[place] += count
        hits = [tally.counts[key] for key in self.hits]
        return {"count": tally.games, "segments": segments, "hits": hits, "seed": seed}


class TwoSpinsExperiment(OneStepExperiment):
    """A spin of each of two pickers. If every label is a number, the outcomes are the sums."""

    def __init__(self, first: WheelRules, second: WheelRules) -> None:
        if not (first.is_picker and second.is_picker):
            raise Refusal(
                phrase("Two spins need wheels that only pick a label, and have no score.")
            )
        self.wheels = first, second
        self.labels = list(odds.label_chances(first)), list(odds.label_chances(second))
        values = {label: number_in(label) for labels in self.labels for label in labels}
        numbers = {label: value for label, value in values.items() if value is not None}
        pairs = product(*self.labels) if numbers == values else ()
        sums = {(a, b): numbers[a] + numbers[b] for a, b in pairs}
        keywords = {total: _written(total) for total in sorted(set(sums.values()))}
        # The outcome of each pair of labels, if they add up.
        self.sum_of = {pair: keywords[total] for pair, total in sums.items()}
        self._sums = {key: localised(key).replace("-", "−") for key in keywords.values()}

    @property
    def title(self) -> str:
        first, second = map(wheel_name, self.wheels)
        twice = self.wheels[0] == self.wheels[1]
        words = phrase("{first}, twice") if twice else phrase("{first} and {second}")
        return words.format(first=first, second=second)

    @property
    def outcomes(self) -> dict[str, str]:
        return self._sums

    def outcomes_of(self, ending: Ending) -> list[str]:
        return [self.sum_of[self.pair(ending)]] if self.sum_of else []

    def groups(self) -> dict[str, Iterable[str]]:
        return {phrase("Sums"): self._sums} if self._sums else {}

    def pair(self, ending: Ending) -> tuple[str, str]:
        first, second = self.wheels
        return first.segments[ending[0]].label, second.segments[ending[1]].label

    def by_pair(self, endings: Mapping[Ending, int]) -> Counter[tuple[str, str]]:
        amounts = Counter[tuple[str, str]]()
        for ending, amount in endings.items():
            amounts[self.pair(ending)] += amount
        return amounts

    @cached_property
    def pair_chances(self) -> dict[tuple[str, str], Fraction]:
        weights = self.by_pair(self.weights())
        whole = weights.total()
        return {pair: Fraction(weight, whole) for pair, weight in weights.items()}

    def describe(self, ending: Ending) -> str:
        return ("+" if self.sum_of else " & ").join(self.pair(ending))

    def play(self, numbers: Iterable[int]) -> Iterator[Ending]:
        first, second = self.wheels
        for each in numbers:
            one, other = (WheelSetup(each, rules=wheel).start() for wheel in self.wheels)
            # The first spins of two games with one number would share their luck.
            other.apply(other.next_spin())
            yield (
                first.segments.index(one.next_spin().segment),
                second.segments.index(other.next_spin().segment),
            )

    def weights(self) -> dict[Ending, int]:
        first, second = (enumerate(wheel.segments) for wheel in self.wheels)
        return {(i, j): a.weight * b.weight for (i, a), (j, b) in product(first, second)}

    def details(self, tally: Tally) -> dict[str, Grid]:
        counts = self.by_pair(tally.endings)
        figures = phrase("Count"), phrase("Rate"), phrase("Exact")
        rows = [
            (*pair, counts[pair], counts[pair] / tally.games, float(chance))
            for pair, chance in self.pair_chances.items()
        ]
        return {phrase("Outcomes"): Grid((*spin_names(), *figures), rows)}


def spin_names() -> tuple[str, str]:
    return phrase("First spin"), phrase("Second spin")


def number_in(label: str) -> Fraction | None:
    """The value of a label such as 3, −1, 0,5 or 1/2."""
    text = label.strip().replace("−", "-").replace(",", ".")
    return Fraction(text) if _NUMBER.fullmatch(text) else None


def _written(value: Fraction) -> str:
    """As a decimal if that is exact, and else as a fraction."""
    decimal = Decimal(value.numerator) / value.denominator
    return f"{decimal:f}" if Fraction(decimal) == value else str(value)
