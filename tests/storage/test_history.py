"""Autosave, and what the statistics count."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from felek.core.category import Category
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Seat
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.storage.autosave import AutosavedSession
from felek.storage.ownership import Person
from felek.storage.stored_game import Aid
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.setup import WheelSetup
from tests.games import (
    BANKRUPT,
    HUNDRED,
    PASS,
    TWO_COMPUTERS,
    TWO_FIFTY,
    open_history,
    play_card,
    play_out,
)
from tests.storage.keeping import (
    DRAWN,
    LOST,
    WON,
    duel,
    figures,
    newest,
    resume,
    wheel,
    wheel_figures,
)

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1" / "history.sqlite3"
WIN = (Spin(TWO_FIFTY, DRAWN), Guess(DRAWN))


def test_a_game_with_no_move_is_not_stored(history, path):
    duel(history).leave()
    assert not path.exists()


def test_a_game_resumes_between_a_spin_and_its_guess(window):
    first = window()
    played = wheel(first, Spin(HUNDRED, DRAWN))
    first.close()
    resumed = resume(window(), "wheel")
    assert (resumed.record, resumed.practice) == (played.record, None)


def test_two_windows_never_hold_the_same_game(window):
    first, second = window(), window()
    mine = duel(first)
    play_card(mine)
    assert resume(second) is None
    play_card(duel(second, LOST))
    play_out(mine)
    assert [(each.number, each.outcome) for each in newest(first)] == [(WON, "win"), (LOST, None)]
    second.close()
    assert resume(window()).record.setup.number == LOST
    assert resume(window()) is None


def test_wins_losses_and_streaks(history):
    records = []
    for number in (WON, WON, WON, LOST, WON):
        play_out(sitting := duel(history, number))
        records.append(sitting.new_record)
    assert figures(history) == (5, 4, 0, 1, 0, 0, 1, 3)
    assert records == [None, 2, 3, None, None]


def test_the_wheel_s_figures(history):
    assert wheel(history, Stop()).new_record is None
    assert wheel(history, *WIN, Stop()).new_record == 500
    assert wheel(history, *WIN, Stop()).new_record is None
    wheel(history, Spin(BANKRUPT, DRAWN))
    wheel(history, Spin(PASS, DRAWN), Stop())
    found = wheel_figures(history)
    assert found[:4] == (5, 300, 1, 0)
    assert [each.score for each in found.best] == [500, 500, 250]


@pytest.mark.parametrize(
    "way_out",
    [
        lambda game: (game.use(Aid.REVEAL), game.play(Guess(DRAWN)), game.play(Stop())),
        lambda game: (game.go_to(0), game.play(Spin(BANKRUPT, DRAWN))),
    ],
)
@pytest.mark.parametrize(("moves", "score", "best"), [(WIN, 500, [500]), ((), 250, [])])
def test_one_person_at_the_wheel_keeps_the_score_from_before_the_help(
    history, way_out, moves, score, best
):
    way_out(wheel(history, *moves, Spin(HUNDRED, DRAWN)))
    found = wheel_figures(history)
    assert (found[:4], [each.score for each in found.best]) == ((1, score, 0, 0), best)
    assert newest(history)[-1].read_record().moves == (*moves, Stop())


def test_a_computer_s_opening_lead_stores_nothing(history, path):
    setups = (DuelSetup.shuffled(number, rules=Rules.TACTICAL) for number in range(1, 9))
    game = AutosavedSession(history, Record(next(each for each in setups if each.first)))
    game.save()
    game.leave()
    assert (len(game.record.moves), path.exists()) == (1, False)


def test_practice_from_the_start_is_listed_but_not_counted(history):
    play_out(duel(history, practice=Aid.NUMBER))
    helped = duel(history, LOST)
    helped.use(Aid.REVEAL)
    play_out(helped)
    assert [each.practice for each in newest(history)] == ["reveal", "number"]
    assert figures(history) is None


@pytest.mark.parametrize(
    "way_out",
    [
        lambda game: game.leave(),
        lambda game: (game.use(Aid.REVEAL), play_out(game)),
        lambda game: (game.go_to(0), play_out(game)),
        lambda game: game.go_to(0),
    ],
)
def test_a_duel_that_is_left_or_helped_counts_as_nothing(history, way_out):
    play_out(duel(history))
    play_card(game := duel(history))
    way_out(game)
    assert figures(history) == (1, 1, 0, 0, 0, 0, 1, 1)


def teams(history):
    return AutosavedSession(history, Record(WheelSetup(1, (Seat(name="Ada"), Seat(name="Can")))))


def test_between_people_undo_costs_nothing_and_withdraws_a_result(history):
    game = teams(history)
    for move in (*WIN, Stop()):
        game.play(move)
    game.go_to(2)
    assert [(each.practice, each.outcome) for each in newest(history)] == [(None, None)]
    game.play(Stop())
    assert [each.outcome for each in newest(history)] == ["win"]
    game.go_to(2)
    assert [(each.outcome, each.can_continue) for each in newest(history)] == [(None, True)]
    game.play(Spin(PASS, DRAWN))
    game.play(Spin(BANKRUPT, DRAWN))
    assert [(each.practice, each.outcome) for each in newest(history)] == [(None, "loss")]


def test_between_people_other_help_makes_practice_and_gives_no_result(history):
    game = teams(history)
    game.play(Stop())
    game.use(Aid.REVEAL)
    game.play(Stop())
    assert [(each.practice, each.outcome) for each in newest(history)] == [("reveal", None)]


def test_a_game_that_an_earlier_release_counted_as_helped_keeps_that_result(history):
    play_card(game := duel(history))
    history.store(game.stored._replace(practice="hint", outcome="forfeit"))
    game.leave()
    (resumed := resume(history)).go_to(0)
    play_out(resumed)
    assert [(each.ending, each.outcome) for each in newest(history)] == [("win", "forfeit")]


def test_a_game_that_is_left_is_free_for_another_window_which_sees_every_move(window):
    first, second = window(), window()
    play_card(game := duel(first))
    [listed] = newest(second)
    play_card(game)
    with pytest.raises(Refusal, match="another window"):
        AutosavedSession.resume(second, listed.key)
    game.leave()
    taken = AutosavedSession.resume(second, listed.key)
    assert taken.position == 2
    play_out(taken)
    taken.leave()
    with pytest.raises(Refusal, match="is over"):
        AutosavedSession.resume(first, listed.key)


def test_a_game_that_no_window_has_is_changed_by_no_other_game(window):
    play_card(duel(first := window(), LOST))
    first.close()
    play_out(duel(second := window(), LOST, Aid.NUMBER))
    play_out(duel(second))
    assert resume(second).at_stake


def test_nothing_after_a_result_takes_it_out(history):
    play_out(game := duel(history, LOST))
    [finished] = newest(history)
    game.use(Aid.REVEAL)
    game.go_to(2)
    assert [each.practice for each in newest(history)] == ["undo", None]
    game.go_to(5)
    assert (newest(history), game.practice) == ([finished], None)
    game.go_to(0)
    play_card(game, 2)
    play_out(game)
    game.leave()
    assert newest(history)[1] == finished
    assert figures(history) == (1, 0, 0, 1, 0, 0, 0, 0)


def test_watched_games_are_kept_apart(history):
    for rounds in (5, 1):
        setup = DuelSetup.shuffled(rounds, TWO_COMPUTERS)
        game = AutosavedSession(history, Record(setup), None)
        for _ in range(rounds):
            game.play(game.game.next_move())
        game.leave()
    assert figures(history) is None
    assert figures(history, "watch", Category.of(TWO_COMPUTERS)).played == 1


@given(st.lists(st.sampled_from(["play", "play", "play", "undo", "redo", "reveal"]), max_size=14))
def test_whatever_is_done_a_game_counts_at_most_once(tmp_path_factory, steps):
    path = tmp_path_factory.mktemp("history") / "history.sqlite3"
    with closing(open_history(path, pytest.fail)) as history:
        game, counted, outcomes = duel(history), False, []
        for step in steps:
            if step == "play" and not game.game.over:
                play_card(game)
                counted = counted or (game.game.over and not game.practice)
            elif step == "undo" and game.position:
                game.go_to(game.position - 1)
            elif step == "redo" and game.upcoming_move:
                game.go_to(game.position + 1)
            elif step == "reveal":
                game.use(Aid.REVEAL)
            before, outcomes = outcomes, [each.outcome for each in newest(history) if each.outcome]
            assert before in ([], outcomes)
        assert sum(each.outcome is not None for each in newest(history)) == counted


def test_clearing_keeps_only_the_games_on_the_tables(window):
    here, elsewhere = window(), window()
    play_out(duel(here))
    play_card(left := duel(here, 7))
    left.leave()
    play_card(duel(here, 8))
    play_card(duel(elsewhere, 9))
    wheel(here, Spin(PASS, DRAWN)).leave()
    here.clear(Person("", here).on_tables(unopened=["wheel"]))
    assert ([each.number for each in newest(here)], figures(here)) == ([1, 9, 8], None)


def test_a_database_of_format_1_opens_whole(history, path, reports):
    path.parent.mkdir()
    shutil.copy(FIXTURE, path)
    entries = newest(history)
    assert [(each.mode, each.score, each.practice, each.outcome) for each in entries] == [
        ("wheel", 250, None, None),
        ("watch", 10, None, "draw"),
        ("duel", 15, "number", None),
        ("duel", 0, None, "forfeit"),
        ("duel", 25, None, "win"),
        ("wheel", 500, None, "stopped"),
    ]
    for entry in entries:
        assert entry.read_record().replay().over is (entry.ending is not None)
    assert json.loads(entries[-1].record)["players"][0]["name"] == "Işıl"
    assert wheel_figures(history, "Işıl").best[0].score == 500
    assert figures(history, player="Işıl").played == 2
    assert resume(history, "wheel").game.view().open_spin.segment is TWO_FIFTY
    assert reports == []
