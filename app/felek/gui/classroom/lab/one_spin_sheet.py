"""The worksheet on single spins of a wheel."""

from collections import defaultdict
from fractions import Fraction

from felek.core.grid import Grid
from felek.core.numerals import is_or_is_about, number, signed
from felek.core.text import first_few, phrase
from felek.gui.classroom.lab.worksheet_text import (
    FULL_TURN,
    Exercise,
    Worksheet,
    degrees,
    equals,
    with_percent,
)
from felek.gui.wheel.wording import effect
from felek.wheel.analysis import odds
from felek.wheel.rules import WheelRules, wheel_name


class OneSpinSheet(Worksheet):
    """Segments that look alike share a row, since nobody could tally them apart."""

    def __init__(self, rules: WheelRules) -> None:
        self._rules, chances = rules, defaultdict[str, Fraction](Fraction)
        for segment in rules.segments:
            chances[effect(segment)] += odds.landing_chance(segment, rules)
        super().__init__(wheel_name(rules), [rules], phrase("Outcome"), chances)

    def steps(self) -> list[str]:
        steps = (
            phrase("Predict: in {spins} spins, how often will each outcome come up?"),
            phrase("Tally: spin {spins} times, and make a mark for each spin."),
            phrase(
                "Compare: work out the experimental probability from your count, "
                "and the theoretical probability from the angle."
            ),
        )
        return [step.format(spins=self.trials) for step in steps]

    def facts(self) -> list[str]:
        """What the exercises on a wheel that scores need to know."""
        rules = self._rules
        if rules.is_picker:
            return [phrase("No segment is removed.")] if rules.remove else []
        facts = [phrase("A game starts with {start} points.").format(start=number(rules.start))]
        return facts + [
            phrase("A guess has at least %n hit(s) with probability {chance}.", "", hits).format(
                chance=chance
            )
            for hits, chance in odds.hit_chances(rules).items()
        ]

    def tally_grid(self) -> Grid:
        """With each outcome's angle after its name."""
        (outcome, *heading), rows = super().tally_grid()
        angles = map(degrees, self._chances.values())
        return Grid(
            (outcome, phrase("Angle"), *heading),
            [(name, angle, *rest) for (name, *rest), angle in zip(rows, angles, strict=True)],
        )

    def _working(self, outcome: str) -> str:
        chance = self._chances[outcome]
        sign = is_or_is_about(chance * FULL_TURN, 1)
        return f"{degrees(chance).removeprefix('≈ ')} ÷ {FULL_TURN}° {sign} {with_percent(chance)}"

    def _own_exercises(self) -> list[Exercise]:
        return self._on_labels() if self._rules.is_picker else self._on_scores()

    def _on_labels(self) -> list[Exercise]:
        chances, likeliest = self._chances, self._likeliest()
        label, chance = likeliest[0], chances[likeliest[0]]
        if len(likeliest) == len(chances):
            verdict = phrase("Yes. Each has the same angle, and the probability {chance}.")
        else:
            verdict = phrase(
                "No. The likeliest, with the largest angle and the probability {chance}: {names}"
            )
        names = first_few(likeliest)
        return [
            Exercise(
                phrase("Are all the outcomes equally likely? How can you tell?"),
                [verdict.format(chance=chance, names=names)],
            ),
            Exercise(
                phrase("What is the probability that “{label}” does not come up?").format(
                    label=label
                ),
                [f"1 − {chance} = {with_percent(1 - chance)}"],
            ),
            Exercise(
                phrase(
                    "What is the probability that “{label}” comes up in both of two spins?"
                ).format(label=label),
                [f"{chance} × {chance} = {with_percent(chance * chance)}"],
            ),
        ]

    def _on_scores(self) -> list[Exercise]:
        rules = self._rules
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
    return f"{' + '.join(terms)} {exactly}{equals(total, 2)}" if terms else "0"
