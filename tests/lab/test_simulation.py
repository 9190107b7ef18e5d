import multiprocessing
from collections import Counter
from contextlib import closing
from itertools import pairwise
from math import comb, sqrt

import pytest

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.core.session import Session
from felek.duel.analysis.odds import duel_odds
from felek.duel.analysis.perfect_player import PerfectPlayer
from felek.duel.players import ComputerPlayer, Player
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.lab import (
    GAME_LIMIT,
    DuelExperiment,
    SpinsExperiment,
    TwoSpinsExperiment,
    WheelExperiment,
    WorkerFailure,
    confidence_band,
    simulate,
)
from felek.wheel.lessons import lessons
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Pass
from tests.games import play_out

MIXED = (Kind.PERFECT, Kind.RANDOM)


@pytest.mark.parametrize(
    ("rules", "kinds"), [(Rules.CLASSIC, (Kind.RANDOM,) * 2), (Rules.TACTICAL, MIXED)]
)
def test_the_lab_plays_the_same_numbered_games_as_the_window(rules, kinds):
    numbers, seats = range(1, 41), tuple(map(Seat, kinds))
    views = [play_out(Session(Record(DuelSetup.shuffled(n, seats, rules)))) for n in numbers]
    outcomes = [{0: "win", None: "draw", 1: "loss"}[view.winner] for view in views]
    assert list(DuelExperiment(rules, kinds).play(numbers)) == outcomes


class Own(ComputerPlayer):
    """Someone's own class, which plays real games in workers."""


OWN = DuelExperiment(players=(Own, Kind.RANDOM))
EXPERIMENTS = [
    DuelExperiment(),
    DuelExperiment(Rules.TACTICAL, MIXED),
    DuelExperiment(Rules.TACTICAL, (Kind.RANDOM, Kind.THRIFTY)),
    WheelExperiment(500),
    *(WheelExperiment(2 * rules.start, 9, rules) for rules in lessons() if not rules.is_picker),
    *map(SpinsExperiment, lessons()[::2]),
    TwoSpinsExperiment(lessons()[-1], lessons()[-1]),
]


@pytest.mark.parametrize("experiment", EXPERIMENTS, ids=lambda each: each.title)
def test_the_real_objects_and_the_sampler_both_agree_with_the_chain(experiment):
    real = experiment.tally(Counter(experiment.play(range(1, 4001))))
    *_, sampled = simulate(experiment, 400_000, seed=1)
    assert set(real.endings) | set(sampled.endings) <= set(experiment.chain().distribution)
    for tally in (real, sampled):
        for outcome, chance in experiment.exact().items():
            deviation = sqrt(chance * (1 - chance) / tally.games)
            assert abs(tally.counts[outcome] / tally.games - chance) <= 4 * deviation


def test_the_chain_gives_the_exact_odds_of_a_duel():
    odds = map(float, duel_odds(Rules.TACTICAL, MIXED))
    assert list(DuelExperiment(Rules.TACTICAL, MIXED).exact().values()) == pytest.approx(list(odds))


def test_a_seed_gives_the_same_counts_everywhere_and_a_longer_run_begins_alike():
    *_, tally = simulate(DuelExperiment(), 20_000, seed=1)
    assert tally.counts == {"win": 9038, "draw": 1911, "loss": 9051}
    short, long = (list(simulate(WheelExperiment(500), games, 5)) for games in (100, 70_000))
    assert short[:-1] == long[: len(short) - 1]


def test_a_game_ends_even_on_a_wheel_that_changes_nothing():
    *_, tally = simulate(WheelExperiment(rules=WheelRules((Pass(), Pass(twin=1)))), 1000, 1)
    assert tally.endings == {250: 1000}


def test_the_seed_decides_every_tally_whatever_the_number_of_workers():
    one, three, other = (
        list(simulate(OWN, 777, seed, workers)) for seed, workers in [(0, 1), (0, 3), (1, 1)]
    )
    assert one == three != other
    assert (one[0].games, one[-1].games) == (10, 777)
    assert all(a.games < b.games <= 1.1 * a.games for a, b in pairwise(one))
    assert all(sum(tally.counts.values()) == tally.games for tally in one)


def test_one_game_is_enough_and_every_outcome_has_a_count():
    assert list(simulate(WheelExperiment(250), 1, 1, 2)) == [
        (1, {"reached": 1, "missed": 0}, {250: 1})
    ]


def test_closing_ends_the_workers():
    with closing(simulate(OWN, GAME_LIMIT, 1, workers=2)) as tallies:
        next(tallies)
        assert len(multiprocessing.active_children()) == 2
    assert not multiprocessing.active_children()


def test_a_dead_worker_is_reported_and_the_others_are_ended():
    tallies = simulate(OWN, GAME_LIMIT, 1, workers=2)
    next(tallies)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(WorkerFailure, match="stopped unexpectedly"):
        list(tallies)
    assert not multiprocessing.active_children()


def test_only_the_built_in_players_have_exact_odds():
    class Mine(ComputerPlayer):
        pass

    assert DuelExperiment(players=(ComputerPlayer, Kind.RANDOM)).exact()
    experiment = DuelExperiment(players=(Mine, Kind.RANDOM))
    assert experiment.exact() is None
    with pytest.raises(WorkerFailure, match="top level of a file"):
        next(simulate(experiment, 10, 1))


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: simulate(DuelExperiment(), 0, 1), f"from 1 to {GAME_LIMIT:,}"),
        (lambda: simulate(DuelExperiment(), GAME_LIMIT + 1, 1), "from 1 to"),
        (lambda: simulate(DuelExperiment(), 10, None), "seed"),
        (lambda: simulate(DuelExperiment(), 10, 1, workers=0), "workers"),
        (lambda: WheelExperiment(5001), "target"),
        (lambda: DuelExperiment(Rules.CLASSIC, MIXED), "tactical"),
        (lambda: DuelExperiment(Rules.CLASSIC, (PerfectPlayer, Kind.RANDOM)), "tactical"),
        (lambda: DuelExperiment(players=(Kind.HUMAN, Kind.RANDOM)), "computer"),
        (lambda: DuelExperiment(players=(Kind.RANDOM,)), "two players"),
        (lambda: DuelExperiment(players=(Player, Kind.RANDOM)), "choose_card"),
        (lambda: DuelExperiment(players=(ComputerPlayer(), Kind.RANDOM)), "subclass"),
    ],
)
def test_a_wrong_request_is_refused_at_once(call, reason):
    with pytest.raises(Refusal, match=reason):
        call()


@pytest.mark.parametrize("games", [1, 7, 50, 1000])
@pytest.mark.parametrize("chance", [1e-6, 0.003, 0.138, 0.5, 0.99])
def test_the_band_holds_95_runs_in_100_and_could_be_no_narrower(chance, games):
    low, high = (round(rate * games) for rate in confidence_band(chance, games))
    each = [comb(games, n) * chance**n * (1 - chance) ** (games - n) for n in range(games + 1)]
    assert sum(each[:low]) <= 0.025 < sum(each[: low + 1])
    assert sum(each[high + 1 :]) <= 0.025 < sum(each[high:])
