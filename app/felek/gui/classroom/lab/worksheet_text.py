"""What every worksheet has: a tally to fill in, questions, and the working of each answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from felek.core.grid import Grid
from felek.core.numerals import is_or_is_about, number, percent
from felek.core.text import phrase, plain_words
from felek.wheel.rules import WheelRules

FULL_TURN = 360
# Few enough to tally by hand.
_USUAL_TRIALS, _MOST_TRIALS = 60, 100


class Exercise(NamedTuple):
    question: str
    working: list[str]


class Worksheet(ABC):
    """The tally has a row for each outcome in `chances`, under the heading `outcomes_are`."""

    def __init__(
        self,
        title: str,
        wheels: Sequence[WheelRules],
        outcomes_are: str,
        chances: Mapping[str, Fraction],
    ) -> None:
        self.title, self.wheels = title, wheels
        self._outcomes_are, self._chances = outcomes_are, chances
        # If it can be, a whole number is expected in each row.
        whole = lcm(*(chance.denominator for chance in chances.values()))
        rounds = max(1, _USUAL_TRIALS // whole)
        self.trials = whole * rounds if whole <= _MOST_TRIALS else _MOST_TRIALS

    @abstractmethod
    def steps(self) -> list[str]:
        """What the pupils do, in order."""

    @abstractmethod
    def facts(self) -> list[str]:
        """What the exercises need to know, beyond the picture."""

    @abstractmethod
    def _working(self, outcome: str) -> str:
        """How its theoretical probability is found."""

    @abstractmethod
    def _own_exercises(self) -> list[Exercise]:
        """Those that follow the one that every sheet asks."""

    def outcome_grid(self, answered: bool) -> Grid | None:
        """The table of outcomes, on a sheet that has one."""
        return None

    @property
    def file_name(self) -> str:
        return "-".join([phrase("felek-worksheet"), *plain_words(self.title)]) + ".pdf"

    def tally_grid(self) -> Grid:
        blanks = (
            *(phrase("Prediction"), phrase("Tally"), phrase("Count")),
            *(phrase("Experimental probability"), phrase("Theoretical probability")),
        )
        rows = [(outcome, *[""] * len(blanks)) for outcome in self._chances]
        return Grid((self._outcomes_are, *blanks), rows)

    def answer_grid(self) -> Grid:
        heading = (
            *(self._outcomes_are, phrase("Theoretical probability")),
            *(phrase("Expected count"), phrase("Experimental probability")),
        )
        rows = [
            (
                outcome,
                self._working(outcome),
                f"{self.trials} × {chance} {equals(self.trials * chance, 1)}",
                phrase("count ÷ {spins}").format(spins=self.trials),
            )
            for outcome, chance in self._chances.items()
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
        return [differing, *self._own_exercises()]

    def _likeliest(self) -> list[str]:
        most = max(self._chances.values())
        return [outcome for outcome, chance in self._chances.items() if chance == most]


def degrees(share: Fraction) -> str:
    """The angle of this share of the wheel."""
    return f"{equals(share * FULL_TURN, 1)}°".removeprefix("= ")


def with_percent(chance: Fraction) -> str:
    return f"{chance} {is_or_is_about(chance, 3)} {percent(chance)}"


def equals(value: Fraction, decimals: int) -> str:
    figure = number(value, decimals if value.denominator > 1 else 0)
    return f"{is_or_is_about(value, decimals)} {figure}"
