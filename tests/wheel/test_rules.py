from contextlib import suppress
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from felek.core.refusal import Refusal
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.number_draw import NumberDraw
from felek.wheel.wheel import Segment
from tests.games import wheel_match

DRAWN = (1, 2, 3, 4)
GUESS_WITH_HITS = [(5, 6, 7, 8), (1, 6, 7, 8), (2, 1, 7, 8), (3, 2, 1, 8), (4, 3, 2, 1)]


def after(*moves):
    match = wheel_match()
    for move in moves:
        match.play(move)
    return match


def spin(name):
    return Spin(Segment(name), DRAWN)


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
    assert (view.score, view.over, view.stopped) == (0, True, False)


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
        ([spin("50")], Guess((7, 7, 7, 7)), "four different"),
        ([spin("50")], Guess((1, 2, 3)), "four different"),
        ([spin("50")], Guess((1, 2, 3, 4, 4)), "four different"),
        ([spin("50")], Guess((0, 1, 2, 3)), "0 is not a number from 1 to 10"),
        ([spin("50")], Guess(("a", 1, 2, 3)), "a is not a number"),
        ([spin("50")], Stop(), "waiting for its guess"),
        ([spin("50")], spin("pass"), "waiting for its guess"),
        ([spin("pass")], Guess(DRAWN), "Only a prize"),
        ([], Spin(Segment.PASS, ()), "four different"),
        ([Stop()], spin("50"), "over"),
        ([spin("bankrupt")], Stop(), "over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing(moves, move, reason):
    match = after(*moves)
    before = match.record, match.game.view(reveal=True), match.game.objects(reveal=True)
    with pytest.raises(Refusal, match=reason):
        match.play(move)
    assert (match.record, match.game.view(reveal=True), match.game.objects(reveal=True)) == before


def test_the_drawn_numbers_are_hidden_until_the_guess_or_reveal():
    game = after(spin("100")).game
    assert game.view().open_spin.drawn is None
    assert "1, 2, 3, 4" not in repr(game.objects())
    assert game.view(reveal=True).open_spin.drawn == DRAWN
    assert "1, 2, 3, 4" in repr(game.objects(reveal=True))


guesses = st.lists(st.integers(0, 11), min_size=3, max_size=5).map(tuple).map(Guess)
attempts = st.sampled_from(["spin", Guess(DRAWN)]) | guesses


@given(st.integers(1, 999_999_999), st.lists(attempts, max_size=40))
def test_whatever_is_tried_each_spin_is_scored_once_and_the_record_replays(number, tries):
    match = wheel_match(number)
    for attempt in tries:
        with suppress(Refusal):
            match.play(match.game.next_spin() if attempt == "spin" else attempt)
    view = match.game.view(reveal=True)
    assert view.spin_count == sum(isinstance(move, Spin) for move in match.record.moves)
    assert view.score == 250 + sum(result.change for result in view.results) >= 0
    replayed = match.record.replay()
    assert replayed.view(reveal=True) == view
    if view.can_spin:
        assert replayed.next_spin() == match.game.next_spin()
