import multiprocessing
from collections import Counter
from contextlib import closing
from itertools import pairwise

import pytest

from felek.core.match import Match
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.duel.analysis.perfect_player import PerfectPlayer
from felek.duel.players import ComputerPlayer, Player
from felek.duel.setup import DuelSetup, Rules
from felek.lab import (
    GAME_LIMIT,
    DuelExperiment,
    WheelExperiment,
    WorkerFailure,
    confidence_band,
    simulate,
)
from tests.games import play_out

MIXED = (Kind.PERFECT, Kind.RANDOM)


@pytest.mark.parametrize(
    ("rules", "kinds"), [(Rules.CLASSIC, (Kind.RANDOM,) * 2), (Rules.TACTICAL, MIXED)]
)
def test_the_lab_plays_the_same_numbered_games_as_the_window(rules, kinds):
    numbers, seats = range(1, 41), tuple(map(Seat, kinds))
    views = [play_out(Match(Record(DuelSetup.shuffled(n, seats, rules)))) for n in numbers]
    outcomes = [{0: "win", None: "draw", 1: "loss"}[view.winner] for view in views]
    assert list(DuelExperiment(rules, kinds).play(numbers)) == outcomes


@pytest.mark.parametrize(
    "experiment", [DuelExperiment(), DuelExperiment(Rules.TACTICAL, MIXED), WheelExperiment(500)]
)
def test_the_rates_approach_the_exact_odds(experiment):
    counts = Counter(experiment.play(range(1, 4001)))
    rates = {outcome: counts[outcome] / 4000 for outcome in experiment.outcomes}
    assert rates == pytest.approx(experiment.exact(), abs=0.025)


def test_the_seed_decides_every_tally_whatever_the_number_of_workers():
    one, three, other = (
        list(simulate(DuelExperiment(), 777, seed, workers))
        for seed, workers in [(0, 1), (0, 3), (1, 1)]
    )
    assert one == three != other
    assert (one[0].games, one[-1].games) == (10, 777)
    assert all(a.games < b.games <= 1.1 * a.games for a, b in pairwise(one))
    assert all(sum(tally.counts.values()) == tally.games for tally in one)


def test_one_game_is_enough_and_every_outcome_has_a_count():
    assert list(simulate(WheelExperiment(250), 1, 1, 2)) == [(1, {"reached": 1, "missed": 0})]


def test_closing_ends_the_workers():
    with closing(simulate(DuelExperiment(), GAME_LIMIT, 1, workers=2)) as tallies:
        next(tallies)
        assert len(multiprocessing.active_children()) == 2
    assert not multiprocessing.active_children()


def test_a_dead_worker_is_reported_and_the_others_are_ended():
    tallies = simulate(DuelExperiment(), GAME_LIMIT, 1, workers=2)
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


def test_the_band_narrows_with_the_root_of_the_games_and_stays_a_chance():
    assert confidence_band(0.5, 100) == pytest.approx((0.402, 0.598), abs=1e-4)
    assert confidence_band(0.5, 10_000) == pytest.approx((0.4902, 0.5098), abs=1e-4)
    assert confidence_band(0.5, 1) == (0, 1)
