from contextlib import suppress
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from felek.core.game import Onlooker
from felek.core.refusal import Refusal
from felek.wheel.analysis.odds import next_scores
from felek.wheel.game import WheelGame
from felek.wheel.inspection import describe_wheel
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Cut, Prize
from felek.wheel.setup import WheelSetup
from felek.wheel.wheel import Wheel
from tests.games import PASS, wheel_session

DRAWN = (1, 2, 3, 4)
GUESS_WITH_HITS = [(5, 6, 7, 8), (1, 6, 7, 8), (2, 1, 7, 8), (3, 2, 1, 8), (4, 3, 2, 1)]


def after(*moves):
    session = wheel_session()
    for move in moves:
        session.play(move)
    return session


def spin(name):
    return Spin(next(each for each in CLASSIC.segments if each.keyword == name), DRAWN)


@pytest.mark.parametrize(
    ("prize", "scores"),
    [
        ("50", [250, 300, 300, 300, 300]),
        ("100", [250, 250, 350, 350, 350]),
        ("250", [250, 250, 250, 500, 500]),
    ],
)
def test_a_prize_is_paid_for_enough_hits(prize, scores):
    assert [after(spin(prize), Guess(guess)).game.score for guess in GUESS_WITH_HITS] == scores


def test_a_cut_loses_a_quarter_rounded_down():
    results = after(spin("cut"), spin("cut")).game.view().results
    assert [(result.score, result.change) for result in results] == [(188, -62), (141, -47)]


def test_bankruptcy_ends_the_game():
    view = after(spin("bankrupt")).game.view()
    assert (view.score, view.over, view.stopped) == (0, True, (False,))


def test_stopping_after_a_pass_does_not_score_the_old_guess_again():
    view = after(spin("50"), Guess(DRAWN), spin("pass"), Stop()).game.view()
    assert (view.score, view.over) == (300, True)


def test_the_player_may_stop_before_the_first_spin():
    view = after(Stop()).game.view()
    assert (view.score, view.over) == (250, True)


def test_the_chances_of_hits_are_exact():
    hits = [NumberDraw(DRAWN).enter_guess(guess) for guess in combinations(range(1, 11), 4)]
    chances = [Fraction(sum(count >= need for count in hits), len(hits)) for need in (1, 2, 3)]
    assert chances == [Fraction(13, 14), Fraction(23, 42), Fraction(5, 42)]


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ([spin("50")], Guess((7, 7, 7, 7)), "4 different"),
        ([spin("50")], Guess((1, 2, 3)), "4 different"),
        ([spin("50")], Guess((1, 2, 3, 4, 4)), "4 different"),
        ([spin("50")], Guess((0, 1, 2, 3)), "0 is not a number from 1 to 10"),
        ([spin("50")], Guess(("a", 1, 2, 3)), "a is not a number"),
        ([spin("50")], Stop(), "waiting for its guess"),
        ([spin("50")], spin("pass"), "waiting for its guess"),
        ([spin("pass")], Guess(DRAWN), "Only a prize"),
        ([], Spin(PASS, ()), "4 different"),
        ([], Spin(Prize(75), DRAWN), "not a move at this wheel"),
        ([Stop()], spin("50"), "over"),
        ([spin("bankrupt")], Stop(), "over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing(moves, move, reason):
    session = after(*moves)
    before = (
        session.record,
        session.game.view(Onlooker.REVEAL),
        describe_wheel(session.game, Onlooker.REVEAL),
    )
    with pytest.raises(Refusal, match=reason):
        session.play(move)
    assert (
        session.record,
        session.game.view(Onlooker.REVEAL),
        describe_wheel(session.game, Onlooker.REVEAL),
    ) == before


def test_the_drawn_numbers_are_hidden_until_the_guess_or_reveal():
    game = after(spin("100")).game
    assert game.view().open_spin.drawn is None
    assert "1, 2, 3, 4" not in repr(describe_wheel(game))
    assert game.view(Onlooker.REVEAL).open_spin.drawn == DRAWN
    assert "1, 2, 3, 4" in repr(describe_wheel(game, Onlooker.REVEAL))


guesses = st.lists(st.integers(0, 11), min_size=3, max_size=5).map(tuple).map(Guess)
attempts = st.sampled_from(["spin", Guess(DRAWN)]) | guesses


@given(st.integers(1, 999_999_999), st.lists(attempts, max_size=40))
def test_whatever_is_tried_each_spin_is_scored_once_and_the_record_replays(number, tries):
    session = wheel_session(number)
    for attempt in tries:
        with suppress(Refusal):
            session.play(session.game.next_spin() if attempt == "spin" else attempt)
    view = session.game.view(Onlooker.REVEAL)
    assert view.spin_count == sum(isinstance(move, Spin) for move in session.record.moves)
    assert view.score == 250 + sum(result.change for result in view.results) >= 0
    replayed = session.record.replay()
    assert replayed.view(Onlooker.REVEAL) == view
    if view.can_spin:
        assert replayed.next_spin() == session.game.next_spin()


def test_the_game_plays_the_wheel_and_the_draw_that_it_is_given():
    game = WheelGame(1, Wheel([Prize(40, hits=2)]), NumberDraw(highest=3, size=2), start=7)
    game.apply(spin := game.next_spin())
    game.apply(Guess(spin.drawn))
    assert (len(spin.drawn), max(spin.drawn) <= 3, game.score) == (2, True, 47)


def test_other_rules_in_the_setup_give_another_game_and_other_odds():
    rules = WheelRules((Prize(10), Cut(50)), start=41)
    game = WheelSetup(1, rules=rules).start()
    game.apply(game.next_spin())
    assert game.score in (51, 21)
    assert next_scores(41, rules) == {21: Fraction(1, 2), 51: Fraction(1, 2)}


def test_asking_for_the_next_spin_changes_nothing():
    game = after(spin("pass")).game
    before = describe_wheel(game, Onlooker.REVEAL)
    assert game.next_spin().drawn != DRAWN
    assert describe_wheel(game, Onlooker.REVEAL) == before
