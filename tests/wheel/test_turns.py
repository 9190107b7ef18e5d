"""Who spins next, and how a game at the wheel ends for each player."""

import pytest

from felek.core.game import Outcome, Standing
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.session import Session
from felek.wheel.game import WheelGame
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import WheelRules, check_player_count
from felek.wheel.segments import Bankrupt, Lose, Pass, Prize
from felek.wheel.setup import WheelOptions
from felek.wheel.view import verdict
from felek.wheel.wheel import Wheel

SEGMENTS = Prize(10), Lose(99), Pass(), Bankrupt(), Prize(50, hits=1)
GAIN, LOSE, PASS, RUIN, PRIZE = (Spin(segment, (1, 2, 3, 4)) for segment in SEGMENTS)
STOP, NAMES = Stop(), ("Ada", "Can", "Ece")
WIN, LOSS = Outcome.WIN, Outcome.LOSS


def after(*moves, players=3):
    game = WheelGame(1, Wheel(SEGMENTS), NumberDraw(), 100, players)
    for move in moves:
        game.apply(move)
    return game


@pytest.mark.parametrize(
    ("moves", "seats"),
    [
        ([PASS] * 4, [0, 1, 2, 0, 1]),
        ([PASS, STOP, PASS, PASS, PASS], [0, 1, 2, 0, 2, 0]),
        ([PASS, PASS, RUIN, PASS, PASS], [0, 1, 2, 0, 1, 0]),
        ([STOP, PASS, RUIN, PASS, PASS], [0, 1, 2, 1, 1, 1]),
        ([LOSE, PASS, PASS], [0, 1, 2, 0]),
        ([PRIZE, Guess((5, 6, 7, 8))], [0, 0, 1]),
    ],
)
def test_the_turn_goes_round_those_who_have_points_and_have_not_stopped(moves, seats):
    turns = [after(*moves[:made]).to_move for made in range(len(moves) + 1)]
    assert turns == [(seat,) for seat in seats]


def test_losing_more_than_one_has_ends_at_zero():
    view = after(LOSE, LOSE, players=1).view()
    assert [(result.score, result.change) for result in view.results] == [(1, -99), (0, -1)]
    assert view.over


@pytest.mark.parametrize(
    ("moves", "standing"),
    [
        ([GAIN], Standing(110)),
        ([GAIN, STOP], Standing(110, Outcome.STOPPED)),
        ([RUIN], Standing(0, Outcome.BANKRUPT)),
        ([STOP], Standing(100, Outcome.STOPPED, earned=False)),
    ],
)
def test_one_player_stops_or_goes_bankrupt(moves, standing):
    assert after(*moves, players=1).standings() == (standing,)


@pytest.mark.parametrize(
    ("moves", "outcomes", "words"),
    [
        ([GAIN], [None, None, None], "Can's turn"),
        ([STOP, GAIN, RUIN, STOP], [LOSS, WIN, LOSS], "Can wins"),
        ([STOP, LOSE, STOP, STOP], [WIN, LOSS, WIN], "Ada and Ece share the win"),
        ([STOP, STOP, STOP], [WIN, WIN, WIN], "Ada, Can and Ece share the win"),
        ([RUIN, RUIN, LOSE, STOP], [LOSS, LOSS, WIN], "Ece wins"),
        ([RUIN, RUIN, RUIN], [LOSS, LOSS, LOSS], "Nobody wins"),
        ([RUIN, STOP], [LOSS, WIN], "Can wins"),
    ],
)
def test_the_highest_score_above_zero_wins(moves, outcomes, words):
    game = after(*moves, players=len(outcomes))
    assert [standing.outcome for standing in game.standings()] == outcomes
    assert game.view().winners == [seat for seat, each in enumerate(outcomes) if each is WIN]
    assert verdict(game.view(), NAMES) == words


def test_nobody_has_won_while_someone_plays_on():
    assert after(STOP, RUIN, LOSE).view().winners == []


def test_the_pointer_is_on_the_segment_of_the_last_spin():
    spins = [GAIN, LOSE, PASS, PRIZE]
    shown = [after(*spins[:made]).view().last_segment for made in range(5)]
    assert shown == [None, *(spin.segment for spin in spins)]


def test_a_spin_without_a_guess_has_no_hits():
    [result] = after(GAIN).view().results
    assert (result.guess, result.hits) == ((), 0)


def test_the_wheel_takes_one_to_six_players():
    assert [check_player_count(count) for count in (1, 6)] == [1, 6]
    for count in (0, 7):
        with pytest.raises(Refusal, match=f"not {count}"):
            check_player_count(count)


def test_the_wheel_always_waits_for_a_person():
    assert after(GAIN).waits_for_user()


def test_in_the_next_game_the_next_player_begins():
    seats = WheelOptions.between(NAMES).with_next_beginning().seats
    assert [seat.name for seat in seats] == ["Can", "Ece", "Ada"]


def session(*stored, players=2):
    setup = WheelOptions.between(NAMES[:players], WheelRules(SEGMENTS, 100)).deal(1)
    return Session(Record(setup, stored))


@pytest.mark.parametrize(
    ("moves", "players", "ends"),
    [
        ([RUIN], 2, True),
        ([GAIN, STOP], 2, True),
        ([STOP, GAIN], 2, True),
        ([STOP, PRIZE, Guess((1, 2, 3, 4))], 2, True),
        ([STOP, RUIN, GAIN], 3, True),
        ([STOP], 2, False),
        ([STOP, PASS], 2, False),
        ([STOP, LOSE], 2, False),
        ([GAIN, RUIN], 3, False),
        ([GAIN], 1, False),
    ],
)
def test_the_game_ends_once_the_last_one_in_play_is_strictly_ahead(moves, players, ends):
    played = session(players=players)
    for move in moves:
        played.play(move)
    assert (played.game.over, played.record.moves) == (ends, (*moves, *[STOP] * ends))
    for each in (played, Session(played.record)):
        assert each.length == len(moves)
        each.go_to(len(moves) - 1)
        assert each.record.moves == tuple(moves[:-1])


def test_a_stored_game_that_was_decided_opens_as_it_was_and_undo_ends_nothing():
    assert not session(RUIN).game.over
    went_on = session(RUIN, GAIN, RUIN)
    assert (went_on.length, went_on.game.view().winners) == (3, [])
    went_on.go_to(2)
    assert not went_on.game.over


def test_a_team_with_a_plural_name_has_its_turn_in_good_english():
    assert verdict(after(players=2).view(), ("Owls", "Can")) == "Owls to play"
