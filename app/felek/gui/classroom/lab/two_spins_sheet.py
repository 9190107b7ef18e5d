"""The worksheet on two spins: their table of outcomes, and their sums if they have any."""

from collections import Counter, defaultdict
from fractions import Fraction

from felek.core.grid import Grid
from felek.core.refusal import Refusal
from felek.core.text import first_few, phrase
from felek.gui.classroom.lab.worksheet_text import Exercise, Worksheet, with_percent
from felek.wheel.analysis import odds
from felek.wheel.analysis.spin_experiments import TwoSpinsExperiment

# More would leave no room to write in a cell.
MOST_LABELS = 12

Pair = tuple[str, str]


class TwoSpinsSheet(Worksheet):
    """The pupils tally the sums, or else the pairs of labels."""

    def __init__(self, experiment: TwoSpinsExperiment) -> None:
        if (labels := max(map(len, experiment.labels))) > MOST_LABELS:
            reason = phrase("A worksheet for two spins has room for {most} labels, not {labels}.")
            raise Refusal(reason.format(most=MOST_LABELS, labels=labels))
        self._experiment, self._has_sums = experiment, bool(experiment.sum_of)
        self._cells_are_equal = len(set(experiment.pair_chances.values())) == 1
        self._first, self._second = map(odds.label_chances, experiment.wheels)
        # The cells of each outcome. Sums stand in rising order.
        self._pairs = defaultdict[str, list[Pair]](list)
        self._pairs.update({name: [] for name in experiment.outcomes.values()})
        for pair in experiment.pair_chances:
            self._pairs[self._outcome(pair)].append(pair)
        chances = {
            outcome: sum((experiment.pair_chances[pair] for pair in pairs), Fraction())
            for outcome, pairs in self._pairs.items()
        }
        outcomes_are = phrase("Sum") if self._has_sums else phrase("Outcome")
        wheels = list(dict.fromkeys(experiment.wheels))
        super().__init__(experiment.title, wheels, outcomes_are, chances)

    def _outcome(self, pair: Pair) -> str:
        experiment = self._experiment
        return experiment.outcomes[experiment.sum_of[pair]] if self._has_sums else " & ".join(pair)

    def steps(self) -> list[str]:
        if not self._has_sums:
            table = phrase("List: in each cell of the table, write its probability.")
        elif self._cells_are_equal:
            table = phrase("List: in each cell of the table, write its sum.")
        else:
            table = phrase("List: in each cell of the table, write its sum and its probability.")
        steps = (
            phrase(
                "Predict: a trial is two spins. "
                "In {trials} trials, how often will each result come up?"
            ),
            phrase("Tally: do {trials} trials, and make a mark for each."),
            table,
            phrase(
                "Compare: work out the experimental probability from your count, "
                "and the theoretical probability from the table."
            ),
        )
        return [step.format(trials=self.trials) for step in steps]

    def facts(self) -> list[str]:
        removing = any(wheel.remove for wheel in self.wheels)
        removal = [phrase("No segment is removed.")] if removing else []
        return [phrase("In the table, the first spin is down the side."), *removal]

    def outcome_grid(self, answered: bool) -> Grid:
        down, across = self._experiment.labels
        rows = [(a, *(self._cell((a, b)) if answered else "" for b in across)) for a in down]
        return Grid(("+" if self._has_sums else "", *across), rows)

    def _cell(self, pair: Pair) -> str:
        chance = self._experiment.pair_chances[pair]
        if not self._has_sums:
            return str(chance)
        return self._outcome(pair) + ("" if self._cells_are_equal else f" ({chance})")

    def _working(self, outcome: str) -> str:
        pairs = self._pairs[outcome]
        if self._has_sums:
            cells = Counter(self._experiment.pair_chances[pair] for pair in pairs)
            terms = [f"{count} × {chance}" for chance, count in cells.items()]
        else:
            terms = [f"{self._first[a]} × {self._second[b]}" for a, b in pairs]
        return f"{' + '.join(terms)} = {with_percent(self._chances[outcome])}"

    def _own_exercises(self) -> list[Exercise]:
        likeliest, label = self._likeliest(), next(iter(self._first))
        if len(likeliest) == len(self._chances):
            verdict = phrase("All are equally likely: {working}")
        else:
            verdict = phrase("The likeliest: {names}. Probability: {working}")
        which = (
            phrase("Which sum is the likeliest? How can you tell?")
            if self._has_sums
            else phrase("Which outcome is the likeliest? How can you tell?")
        )
        names = first_few(likeliest, MOST_LABELS)
        answer = verdict.format(names=names, working=self._working(likeliest[0]))
        at_least_once = phrase("What is the probability that “{label}” comes up at least once?")
        first, second = (1 - each.get(label, Fraction()) for each in (self._first, self._second))
        return [
            Exercise(which, [answer]),
            Exercise(
                at_least_once.format(label=label),
                [f"1 − {first} × {second} = {with_percent(1 - first * second)}"],
            ),
        ]
