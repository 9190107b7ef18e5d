"""What the lab says in words is true."""

import random
from collections import Counter

import pytest

from felek.classroom.submissions.submission import Submission
from felek.classroom.tournament.results import Placing
from felek.lab import SpinsExperiment, WheelExperiment, simulate
from felek.lab.measurement import Measurement
from felek.wheel.analysis.experiments import best_of
from felek.wheel.analysis.odds import when_a_spin_loses
from felek.wheel.lessons import lessons
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Lose, Prize

FAIR = WheelRules((Prize(30), Lose(10, weight=3)), start=100)


def lesson(name):
    return next(rules for rules in lessons() if rules.name == name)


def test_stopping_is_not_advised_where_a_run_of_spins_gains():
    rules = lesson("Too good to be true")
    assert WheelExperiment(500, rules=rules).exact_mean == pytest.approx(728, abs=0.5)
    assert when_a_spin_loses(rules).endswith("a score of 157. A run of spins may still gain.")


def test_where_stopping_is_advised_no_other_target_is_better():
    rules = lesson("One more spin?")
    assert when_a_spin_loses(rules).endswith("a score of 201. It is best to stop there.")
    experiments = [
        WheelExperiment(target, rules=rules) for target in (150, 190, 200, 201, 211, 500)
    ]
    assert [each.target for each in best_of(experiments)] == [200, 201]


def test_equal_means_are_all_the_best():
    rules = [(5000, 1), (5000, 3), (120, 1000), (200, 1000)]
    experiments = [WheelExperiment(*rule, FAIR) for rule in rules]
    assert best_of(experiments) == experiments
    assert [each.floor_note() for each in experiments] == [""] * 4


def test_what_a_fair_game_gains_is_what_the_floor_forgives():
    experiment = WheelExperiment(rules=lesson("A fair game"))
    assert experiment.forgiven == pytest.approx(experiment.exact_mean - 100)
    assert "Losses stop at 0, which adds 2.44 to the mean." in experiment.caveats()


@pytest.mark.parametrize(("rules", "titles"), [(FAIR, ["Result"]), (CLASSIC, ["Result", "Hits"])])
def test_each_sheet_of_a_workbook_counts_every_spin_once(rules, titles):
    measurement = Measurement(SpinsExperiment(rules), 100, seed=1)
    for tally in simulate(measurement.experiment, 100, seed=1):
        measurement.add(tally)
    sheets, along_the_way = measurement.sheets(), Counter()
    for games, _, count, *_ in sheets.pop("Along the way").rows:
        along_the_way[games] += count
    totals = {title: sum(row[1] for row in grid.rows) for title, grid in sheets.items()}
    assert totals == dict.fromkeys(titles, 100)
    assert all(games == count for games, count in along_the_way.items())


@pytest.mark.parametrize("deals", [4, 100])
def test_the_true_figure_is_within_the_margin_about_95_times_in_100(deals):
    luck = random.Random(1)
    runs = [[round(luck.gauss(0, 5)) for _ in range(deals)] for _ in range(1000)]
    inside = sum(abs(sum(run)) <= Placing(Submission("ada"), False, run).margin for run in runs)
    assert 930 <= inside <= 970
