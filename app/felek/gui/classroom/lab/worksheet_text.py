"""What a wheel's worksheet asks, and the working of each answer."""

from collections import defaultdict
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from felek.core.grid import Grid
from felek.core.numerals import is_or_is_about, number, percent, signed
from felek.core.text import first_few, phrase
from felek.gui.wheel.wording import effect
from felek.wheel.analysis import odds
from felek.wheel.rules import WheelRules

_FULL_TURN = 360
# Few enough to tally by hand.
_USUAL_SPINS, _MOST_SPINS = 60, 100
_MOST_NAMED = 5


class Exercise(NamedTuple):
    question: str
    working: list[str]


class Worksheet:
    """Segments that look alike share a row, since nobody could tally them apart."""

    def __init__(self, rules: WheelRules) -> None:
        self.rules = rules
        self._chances: dict[str, Fraction] = defaultdict(Fraction)
        for segment in rules.segments:
            self._chances[effect(segment)] += odds.landing_chance(segment, rules)
        # If it can be, a whole number is expected in each row.
        whole = lcm(*(chance.denominator for chance in self._chances.values()))
        self.spins = whole * max(1, _USUAL_SPINS // whole) if whole <= _MOST_SPINS else _MOST_SPINS

    def steps(self) -> list[str]:
        steps = (
            phrase("Predict: in {spins} spins, how often will each outcome come up?"),
            phrase("Tally: spin {spins} times, and make a mark for each spin."),
            phrase(
                "Compare: work out the experimental probability from your count, "
                "and the theoretical probability from the angle."
            ),
        )
        return [step.format(spins=self.spins) for step in steps]

    def facts(self) -> list[str]:
        """What the exercises on a wheel that scores need to know."""
        rules = self.rules
        if rules.is_picker:
            return [phrase("No segment is removed.")] if rules.remove else []
        facts = [phrase("A game starts with {start} points.").format(start=number(rules.start))]
        return facts + [
            phrase("A guess has at least %n hit(s) with probability {chance}.", "", hits).format(
                chance=chance
            )
            for hits, chance in odds.hit_chances(rules).items()
        ]

    def blank_grid(self) -> Grid:
        heading = (
            *(phrase("Outcome"), phrase("Angle"), phrase("Prediction"), phrase("Tally")),
            *(
                phrase("Count"),
                phrase("Experimental probability"),
                phrase("Theoretical probability"),
            ),
        )
        rows = [(name, degrees(chance), *[""] * 5) for name, chance in self._chances.items()]
        return Grid(heading, rows)

    def answer_grid(self) -> Grid:
        heading = (
            *(phrase("Outcome"), phrase("Theoretical probability")),
            *(phrase("Expected count"), phrase("Experimental probability")),
        )
        rows = [
            (
                name,
                _from_the_angle(chance),
                f"{self.spins} × {chance} {_equals(self.spins * chance, 1)}",
                phrase("count ÷ {spins}").format(spins=self.spins),
            )
            for name, chance in self._chances.items()
        ]
        return Grid(heading, rows)

    def exercises(self) -> list[Exercise]:
        differing = Exercise(
            phrase("Why do the two probabilities differ? What would 1,000 spins change?"),
            [
                phrase(
                    "Each spin is chance. With more spins the counts can stray further, but the "
                    "experimental probabilities tend to come closer to the theoretical ones."
                )
            ],
        )
        return [differing, *(self._on_labels() if self.rules.is_picker else self._on_scores())]

    def _on_labels(self) -> list[Exercise]:
        chances = self._chances
        likeliest = [name for name, chance in chances.items() if chance == max(chances.values())]
        label, chance = likeliest[0], chances[likeliest[0]]
        if len(likeliest) == len(chances):
            verdict = phrase("Yes. Each has the same angle, and the probability {chance}.")
        else:
            verdict = phrase(
                "No. The likeliest, with the largest angle and the probability {chance}: {names}"
            )
        names = first_few(likeliest, _MOST_NAMED)
        return [
            Exercise(
                phrase("Are all the outcomes equally likely? How can you tell?"),
                [verdict.format(chance=chance, names=names)],
            ),
            Exercise(
                phrase("What is the probability that “{label}” does not come up?").format(
                    label=label
                ),
                [f"1 − {chance} = {_with_percent(1 - chance)}"],
            ),
            Exercise(
                phrase(
                    "What is the probability that “{label}” comes up in both of two spins?"
                ).format(label=label),
                [f"{chance} × {chance} = {_with_percent(chance * chance)}"],
            ),
        ]

    def _on_scores(self) -> list[Exercise]:
        rules = self.rules
        first_spin = phrase("By how much does the first spin change the score, on average?")
        exercises = [Exercise(first_spin, [_expected_change(rules, rules.start)])]
        # Many wheels gain from every score, or lose from every one.
        if (score := odds.break_even(rules)) and score > odds.SCORES[0]:
            words = phrase("From {score}: {working}")
            working = [
                words.format(score=number(each), working=_expected_change(rules, each))
                for each in (score - 1, score)
            ]
            question = phrase("From which score does one more spin lose points, on average?")
            exercises.append(Exercise(question, [*working, odds.when_a_spin_loses(rules)]))
        return exercises


def degrees(share: Fraction) -> str:
    """The angle of this share of the wheel."""
    return f"{_equals(share * _FULL_TURN, 1)}°".removeprefix("= ")


def _expected_change(rules: WheelRules, score: int) -> str:
    """The sum of chance × change, over the segments that change this score."""
    hit_chances, chances = odds.hit_chances(rules), defaultdict[tuple[int, int], Fraction](Fraction)
    for segment in rules.segments:
        if change := segment.score_after(score, segment.hits_needed) - score:
            chances[segment.hits_needed, change] += odds.landing_chance(segment, rules)
    terms = [
        f"{chance} × {f'{hit_chances[hits]} × ' if hits else ''}({signed(change)})"
        for (hits, change), chance in chances.items()
    ]
    total = odds.expected_change(score, rules=rules)
    exactly = f"= {total} ".replace("-", "−") if total.denominator > 1 else ""
    return f"{' + '.join(terms)} {exactly}{_equals(total, 2)}" if terms else "0"


def _from_the_angle(chance: Fraction) -> str:
    sign = is_or_is_about(chance * _FULL_TURN, 1)
    return f"{degrees(chance).removeprefix('≈ ')} ÷ {_FULL_TURN}° {sign} {_with_percent(chance)}"


def _with_percent(chance: Fraction) -> str:
    return f"{chance} {is_or_is_about(chance, 3)} {percent(chance)}"


def _equals(value: Fraction, decimals: int) -> str:
    figure = number(value, decimals if value.denominator > 1 else 0)
    return f"{is_or_is_about(value, decimals)} {figure}"
