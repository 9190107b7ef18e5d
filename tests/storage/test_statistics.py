"""The figures that are drawn from the history: records, streaks, rivals and names."""

from itertools import count

import pytest

from felek.core.category import Category
from felek.core.record import Record
from felek.core.seat import Seat
from felek.duel.setup import TWO_COMPUTERS, DuelSetup
from felek.storage import statistics
from felek.storage.autosave import AutosavedSession
from felek.storage.league import head_to_head, league, wins_together
from felek.storage.people import known_names, player_names
from felek.storage.statistics import ScoreStatistics, WinStatistics
from felek.storage.stored_game import Aid
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Bankrupt, Lose, Prize
from felek.wheel.setup import WheelSetup
from tests.games import CUT, FIFTY, PASS, duel_session, play_card, play_out
from tests.storage.keeping import DRAWN, LOST, WON, duel, figures, newest, wheel

STEPS = WheelRules((Prize(1), Lose(1), Bankrupt()), start=100, name="Steps")
UP, DOWN, RUIN = (Spin(segment, DRAWN) for segment in STEPS.segments)
STOP = Stop()
TIED = next(number for number in count(1) if play_out(duel_session(number)).winner is None)
NUMBERS = {"w": WON, "d": TIED, "l": LOST}


def steps(history, *moves, names=("",), rules=STEPS, practice=None):
    seats = tuple(Seat(name=name) for name in names)
    session = AutosavedSession(history, Record(WheelSetup(1, seats, rules)), practice)
    for move in moves:
        session.play(move)
    return session


def duels(history, letters):
    """The record that each of these won, drawn or lost duels sets."""
    sessions = [duel(history, NUMBERS[letter]) for letter in letters]
    return [play_out(session) and session.new_record for session in sessions]


def read(history, query, *arguments):
    return history.read(lambda db: query(db, *arguments), None)


def test_with_no_games_every_figure_is_zero(history):
    steps(history, UP)
    assert read(history, statistics.score_statistics, "wheel", "") == (0, 0, 0, 0, (), ())
    assert read(history, statistics.top_score, "wheel", "") == 0
    assert read(history, statistics.best_score, "wheel", "") is None
    assert not any([*ScoreStatistics(), *WinStatistics()])


def test_the_ten_best_scores_and_the_last_twelve_are_listed(history):
    for gain in range(1, 14):
        rules = steps(history, *[UP] * gain, STOP).stored.rules
    steps(history, RUIN)
    found = read(history, statistics.score_statistics, "wheel", "", rules)
    assert [game.score for game in found.best] == list(range(113, 103, -1))
    assert found.recent == (*range(103, 114), 0)
    assert (found.played, found.bankruptcies, found.average) == (14, 1, sum(range(101, 114)) / 14)
    assert read(history, statistics.top_score, "wheel", "", rules) == 113


def test_a_score_that_was_not_earned_is_passed_over_and_a_damaged_one_stands(history):
    steps(history, STOP)
    earned = steps(history, DOWN, STOP).stored
    for stored in (earned, earned._replace(record="{")):
        history.store(stored)
        best = read(history, statistics.score_statistics, "wheel", "", earned.rules).best
        assert [game.score for game in best] == [99]


def test_the_starting_score_or_less_is_nobody_s_record(history):
    wheel(history, Spin(PASS, DRAWN), STOP)
    wheel(history, Spin(CUT, DRAWN), STOP)
    assert read(history, statistics.best_score, "wheel", "") is None
    wheel(history, Spin(FIFTY, DRAWN), Guess(DRAWN), STOP)
    assert read(history, statistics.best_score, "wheel", "") == 300


def test_a_score_is_a_record_only_above_the_start_and_every_earlier_one(history):
    games = [[DOWN], [UP, DOWN], [UP], [UP], [UP] * 3, [UP] * 2]
    records = [steps(history, *moves, STOP).new_record for moves in games]
    assert records == [None, None, 101, None, 103, None]


def test_a_first_score_sets_no_record_unless_it_is_above_the_start(history):
    assert steps(history, UP, DOWN, STOP).new_record is None


def test_neither_practice_nor_a_team_game_nor_an_unfinished_one_sets_a_record(history):
    duels(history, "ww")
    play_out(practice := duel(history, WON, Aid.NUMBER))
    teams = steps(history, UP, STOP, names=("", "Can"))
    assert [each.new_record for each in (practice, teams, steps(history, UP))] == [None] * 3


@pytest.mark.parametrize(
    ("letters", "records"),
    [
        ("www", [None, 2, 3]),
        ("wwlwww", [None, 2, None, None, None, 3]),
        ("wwd", [None, 2, None]),
        ("lww", [None, None, 2]),
    ],
)
def test_a_streak_is_a_record_once_it_is_the_longest_and_more_than_one(history, letters, records):
    assert duels(history, letters) == records


def test_a_draw_ends_a_streak_as_a_loss_does(history):
    duels(history, "wwwdwlww")
    assert figures(history) == WinStatistics(8, wins=6, draws=1, losses=1, streak=2, best_streak=3)


def test_head_to_head_tells_wins_draws_and_losses_apart(history):
    names = "Ada", "Can"
    for moves, times in (([UP, STOP], 3), ([STOP, STOP], 2), ([RUIN], 1)):
        for _ in range(times):
            steps(history, *moves, names=names)
    steps(history, UP, names=names)
    steps(history, UP, STOP, names=names, practice=Aid.REVEAL)
    steps(history, STOP, STOP, names=("Can", "Ece"))
    assert read(history, head_to_head, "Ada") == [("Can", 6, 3, 2, 1)]
    assert read(history, head_to_head, "Can") == [("Ada", 6, 1, 2, 3), ("Ece", 1, 0, 1, 0)]
    assert read(history, head_to_head, "Can", "duel") == read(history, league, "duel") == []
    # Equal scores at the wheel share the win.
    assert read(history, league) == [("Ada", 6, 5, 0, 1), ("Can", 7, 4, 0, 3), ("Ece", 1, 1, 0, 0)]


def test_players_without_names_are_the_same_people_in_either_language(history):
    for names in (("Player 1", "Player 2"), ("1. oyuncu", "2. oyuncu"), ("", "")):
        steps(history, UP, STOP, names=names)
    steps(history, UP, STOP, names=("Oyuncu 1", "Oyuncu 2"))
    assert read(history, league) == [("Player 1", 4, 4, 0, 0), ("Player 2", 4, 0, 0, 4)]
    assert read(history, wins_together, "wheel", ["2. oyuncu", "1. oyuncu"]) == [0, 4]


def test_a_family_s_tally_has_only_the_games_of_just_those_people(history):
    steps(history, UP, STOP, names=("Ada", "Can"))
    steps(history, STOP, STOP, names=("Can", "Ada"))
    steps(history, UP, STOP, STOP, names=("Can", "Ada", "Ece"))
    steps(history, UP, STOP, names=("Can", "Ada"), practice=Aid.REVEAL)
    assert read(history, wins_together, "wheel", ["Ada", "Can"]) == [2, 1]
    assert read(history, wins_together, "duel", ["Ada", "Can"]) == [0, 0]


def test_a_name_is_known_from_a_result_or_from_a_game_to_continue(history):
    steps(history, STOP, names=("Ada",))
    steps(history, STOP, STOP, names=("Can", "Ece"))
    steps(history, UP, names=("Deniz",))
    steps(history, UP, names=("Efe", "Gül"))
    steps(history, STOP, names=("Nil",), practice=Aid.FILE)
    assert read(history, player_names) == {"Ada", "Can", "Ece"}
    assert read(history, known_names) == {"Ada", "Can", "Ece", "Deniz", "Efe", "Gül"}
    assert read(history, statistics.count_games) == (5, 2)


def test_an_own_wheel_is_listed_once_under_its_latest_name(history):
    wheel(history, STOP)
    steps(history, STOP)
    rules = steps(history, STOP, rules=STEPS._replace(name="Stairs")).stored.rules
    steps(history, Spin(CLASSIC.segments[1], DRAWN), rules=CLASSIC._replace(start=5))
    assert read(history, statistics.own_rules_played, "wheel", "") == [Category(rules, "Stairs")]


def test_a_row_is_written_from_the_side_of_the_person(history):
    session = AutosavedSession(history, Record(DuelSetup.shuffled(LOST).naming("Ada")))
    play_card(session)
    view = play_out(session)
    [row] = newest(history)
    assert (row.player, row.score, row.rival_score) == ("Ada", *view.scores)
    assert (row.outcome, row.people, row.standings()) == ("loss", None, [])


def test_a_row_of_several_people_has_everyone_s_result(history):
    row = steps(history, STOP, UP, RUIN, names=("Ada", "Gül", "Can")).stored
    assert row.standings() == [("Ada", 100, "loss"), ("Gül", 101, "win"), ("Can", 0, "loss")]
    assert (row.player, row.score, row.rival_score) == ("Ada", 100, 101)
    assert "Gül" in row.people


@pytest.mark.parametrize("people", ["[", "7", '[["Ada", "many", "win"]]'])
def test_damaged_standings_read_as_none(history, people):
    assert steps(history, STOP).stored._replace(people=people).standings() == []


def test_a_watched_duel_is_written_from_the_first_seat_and_sets_no_record(history):
    number = next(n for n in count(1) if play_out(duel_session(n, TWO_COMPUTERS)).winner == 0)
    for _ in range(2):
        play_out(
            session := AutosavedSession(history, Record(DuelSetup.shuffled(number, TWO_COMPUTERS)))
        )
        assert (session.stored.outcome, session.new_record) == ("win", None)


def test_among_three_people_too_undo_is_their_own_affair(history):
    session = steps(history, UP, UP, names=("Ada", "Can", "Ece"))
    session.go_to(1)
    assert (session.practice, session.at_stake) == (None, True)
