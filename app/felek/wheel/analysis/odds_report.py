"""A wheel's exact odds, in words and for programs."""

from felek.core.grid import Grid
from felek.core.numerals import localised, number, percent
from felek.core.refusal import Refusal
from felek.core.report import Report, chance_grid
from felek.core.text import phrase
from felek.wheel.analysis import odds
from felek.wheel.analysis.experiments import WheelExperiment
from felek.wheel.analysis.spin_experiments import TwoSpinsExperiment, spin_names
from felek.wheel.rules import WheelRules, wheel_name


def spin_report(rules: WheelRules, score: int) -> Report:
    """The odds of one spin from `score`."""
    if score not in odds.SCORES:
        raise Refusal(phrase("A score to spin from is a whole number from 1 to 999,999,999."))
    hits, scores = odds.hit_chances(rules), odds.next_scores(score, rules)
    change = odds.expected_change(score, rules=rules)
    at_least, start = phrase("at least {hits}"), phrase("From {score} to").format(score=score)
    expected = phrase("Expected change: {exactly}, or {about} points")
    parts: list[str | Grid] = []
    if hits:
        parts += chance_grid(phrase("Hits"), {at_least.format(hits=n): hits[n] for n in hits}), ""
    parts += [
        chance_grid(start, {str(after): chance for after, chance in scores.items()}),
        "",
        expected.format(exactly=change, about=localised(f"{float(change):+.2f}")),
        odds.when_a_spin_loses(rules),
    ]
    data = {"hits": hits, "next": scores, "expected_change": change}
    return Report(parts, {**data, "loses_from": odds.break_even(rules)})


def picker_report(rules: WheelRules) -> Report:
    chances = odds.label_chances(rules)
    return Report([wheel_name(rules), chance_grid(phrase("Label"), chances)], {"labels": chances})


def two_spins_report(experiment: TwoSpinsExperiment) -> Report:
    pairs = experiment.pair_chances
    heading = (*spin_names(), phrase("Chance"), phrase("Exactly"))
    rows = [(*pair, percent(chance, 2).rjust(6), chance) for pair, chance in pairs.items()]
    data = {"pairs": [[*pair, chance] for pair, chance in pairs.items()]}
    report = Report([experiment.title, Grid(heading, rows), *experiment.caveats()], data)
    if not (sums := experiment.chances):
        return report
    named = {experiment.outcomes[key]: chance for key, chance in sums.items()}
    return report.then(Report([chance_grid(phrase("Sum"), named)], {"sums": sums}))


def stopping_report(experiment: WheelExperiment) -> Report:
    """The odds of a whole game under a stopping rule."""
    reach, mean = experiment.exact_reach, experiment.exact_mean
    zero = experiment.chain().distribution.get(0, 0.0)
    words = phrase("Chance of reaching {target} or more by spinning on: {chance}")
    lines = [
        experiment.title,
        words.format(target=experiment.target, chance=localised(f"{reach:.6g}")),
        f"{phrase('Mean final score')}: {number(mean, 4)}",
        f"{phrase('Ending on 0')}: {percent(zero, 4)}",
        *experiment.caveats(),
    ]
    return Report(lines, {"reach": reach, "mean": mean, "zero": zero})
