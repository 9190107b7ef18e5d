"""Autosave, and what the statistics count."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from felek.core.record import Record
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.storage.autosave import AutosavedSession
from felek.storage.stored_game import Aid
from felek.wheel.moves import Guess, Spin, Stop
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
    assert [(each.number, each.outcome) for each in newest(first)] == [(LOST, None), (WON, "win")]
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
        lambda game: game.leave(),
        lambda game: (game.use(Aid.REVEAL), game.play(Guess(DRAWN)), game.play(Stop())),
        lambda game: (game.go_to(0), game.play(Spin(BANKRUPT, DRAWN))),
    ],
)
@pytest.mark.parametrize(("moves", "score", "best"), [(WIN, 500, [500]), ((), 250, [])])
def test_a_wheel_game_counts_as_stopped_where_it_was_left(history, way_out, moves, score, best):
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
    ("dodge", "helped"),
    [
        (lambda game: game.leave(), 0),
        (lambda game: (game.use(Aid.REVEAL), play_out(game)), 1),
        (lambda game: (game.go_to(0), play_out(game)), 1),
        (lambda game: game.go_to(0), 1),
    ],
)
def test_a_duel_once_begun_stays_in_the_figures_and_ends_a_streak(history, dodge, helped):
    play_out(duel(history))
    play_card(game := duel(history))
    dodge(game)
    assert figures(history) == (2, 1, 0, 0, helped, 1 - helped, 0, 1)
    assert newest(history)[0].outcome == "forfeit"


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
    assert figures(history, "watch", "classic random random").played == 1


@given(st.lists(st.sampled_from(["play", "play", "play", "undo", "redo", "reveal"]), max_size=14))
def test_whatever_is_done_a_game_counts_at_most_once(tmp_path_factory, steps):
    path = tmp_path_factory.mktemp("history") / "history.sqlite3"
    with closing(open_history(path, pytest.fail)) as history:
        game, counted, outcomes = duel(history), False, []
        for step in steps:
            if step == "play" and not game.game.over:
                counted = counted or not game.practice
                play_card(game)
            elif step == "undo" and game.position:
                game.go_to(game.position - 1)
            elif step == "redo" and game.upcoming_move:
                game.go_to(game.position + 1)
            elif step == "reveal":
                game.use(Aid.REVEAL)
            before, outcomes = outcomes, [each.outcome for each in newest(history) if each.outcome]
            assert before in ([], outcomes)
        game.leave()
        assert sum(each.outcome is not None for each in newest(history)) == counted


def test_clearing_keeps_only_what_can_be_continued(history):
    play_out(duel(history))
    play_card(duel(history, LOST))
    history.clear()
    assert ([each.number for each in newest(history)], figures(history)) == ([LOST], None)


def test_a_database_of_format_1_opens_whole(history, path, reports):
    path.parent.mkdir()
    shutil.copy(FIXTURE, path)
    entries = newest(history)
    assert [(each.kind, each.score, each.practice, each.outcome) for each in entries] == [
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
