"""Autosave, and the honesty of the figures."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from felek.core.record import Record
from felek.duel.setup import DuelSetup
from felek.storage.database import Database
from felek.storage.entry import Aid, GameKind
from felek.storage.figures import duel_figures, wheel_figures
from felek.storage.history import History
from felek.storage.sitting import Sitting
from felek.wheel.game import WheelSetup
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.wheel import Segment
from tests.games import TWO_COMPUTERS, duel_match, play_card, play_out

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1" / "history.sqlite3"
DRAWN = (1, 2, 3, 4)
WON, LOST = (
    next(n for n in range(1, 99) if play_out(duel_match(n)).winner == seat) for seat in (0, 1)
)


@pytest.fixture
def reports():
    return []


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "history.sqlite3"


@pytest.fixture
def window(path, reports):
    """Makes a `History` as one more open window has it."""
    opened = []

    def window():
        opened.append(History(Database(path, reports.append)))
        return opened[-1]

    yield window
    for history in opened:
        history.close()


@pytest.fixture
def history(window):
    return window()


def duel(history, number=WON, practice=None):
    return Sitting.begin(history, Record(DuelSetup.shuffled(number)), practice)


def wheel(history, *moves, number=1):
    sitting = Sitting.begin(history, Record(WheelSetup(number)), None)
    for move in moves:
        sitting.play(move)
    return sitting


def figures(history):
    return duel_figures(history, GameKind.DUEL).get("classic human random")


def resume(history, kind=GameKind.DUEL):
    entry = history.resume(kind, lambda variant: True)
    return entry and Sitting.resume(history, entry)


def test_a_game_with_no_move_is_not_stored(history, path):
    duel(history).abandon()
    assert not path.exists()


def test_a_game_resumes_between_a_spin_and_its_guess(window):
    first = window()
    played = wheel(first, Spin(Segment.HUNDRED, DRAWN))
    first.close()
    resumed = resume(window(), GameKind.WHEEL)
    assert (resumed.record, resumed.practice) == (played.record, None)


def test_two_windows_never_hold_the_same_game(window):
    first, second = window(), window()
    mine = duel(first)
    play_card(mine)
    assert resume(second) is None
    play_card(duel(second, LOST))
    play_out(mine)
    assert [(each.number, each.outcome) for each in first.newest()] == [(LOST, None), (WON, "win")]
    second.close()
    assert resume(window()).record.setup.number == LOST
    assert resume(window()) is None


def test_wins_losses_and_streaks(history):
    records = []
    for number in (WON, WON, WON, LOST, WON):
        play_out(sitting := duel(history, number))
        records.append(sitting.new_record)
    assert figures(history) == (5, 4, 0, 1, 0, 1, 3)
    assert records == [None, 2, 3, None, None]


def test_the_wheel_s_figures(history):
    win = (Spin(Segment.TWO_FIFTY, DRAWN), Guess(DRAWN))
    assert wheel(history, Stop()).new_record is None
    assert wheel(history, *win, Stop()).new_record == 500
    assert wheel(history, *win, Stop()).new_record is None
    wheel(history, Spin(Segment.BANKRUPT, DRAWN))
    wheel(history, *win, *win).abandon()
    found = wheel_figures(history)
    assert found[:4] == (5, 250, 1, 1)
    assert [each.score for each in found.best] == [500, 500, 250]


def test_practice_from_the_start_is_listed_but_not_counted(history):
    play_out(duel(history, practice=Aid.NUMBER))
    helped = duel(history, LOST)
    helped.use(Aid.REVEAL)
    play_out(helped)
    assert [each.practice for each in history.newest()] == ["reveal", "number"]
    assert figures(history) is None


@pytest.mark.parametrize(
    "dodge",
    [
        lambda history, game: game.abandon(),
        lambda history, game: (game.use(Aid.REVEAL), play_out(game)),
        lambda history, game: (game.go_to(0), play_out(game)),
        lambda history, game: game.go_to(0),
        lambda history, game: (duel(history, WON, Aid.NUMBER), play_out(game)),
    ],
)
def test_a_game_once_begun_stays_in_the_figures_and_ends_a_streak(history, dodge):
    play_out(duel(history))
    play_card(game := duel(history))
    dodge(history, game)
    assert figures(history) == (2, 1, 0, 0, 1, 0, 1)


def test_a_game_scouted_in_another_window_before_its_first_move_is_practice(window):
    game = duel(history := window())
    duel(window(), WON, Aid.NUMBER)
    play_out(game)
    assert (game.practice, figures(history)) == (Aid.NUMBER, None)


def test_a_game_left_open_is_given_up_when_the_next_counted_one_begins(window):
    first = window()
    play_card(duel(first, LOST))
    first.close()
    play_out(duel(second := window()))
    assert figures(second) == (2, 1, 0, 0, 1, 1, 1)


def test_nothing_after_a_result_takes_it_out(history):
    play_out(game := duel(history, LOST))
    [finished] = history.newest()
    game.use(Aid.REVEAL)
    game.go_to(2)
    assert [each.practice for each in history.newest()] == ["undo", None]
    game.go_to(5)
    assert (history.newest(), game.practice) == ([finished], None)
    game.go_to(0)
    play_card(game, 2)
    play_out(game)
    game.abandon()
    assert history.newest()[1] == finished
    assert figures(history) == (1, 0, 0, 1, 0, 0, 0)


def test_watched_games_are_kept_apart(history):
    for rounds in (5, 1):
        setup = DuelSetup.shuffled(rounds, TWO_COMPUTERS)
        game = Sitting.begin(history, Record(setup), None)
        for _ in range(rounds):
            game.play(game.game.next_round())
        game.abandon()
    assert figures(history) is None
    assert [each.played for each in duel_figures(history, GameKind.WATCH).values()] == [1]


@given(st.lists(st.sampled_from(["play", "play", "play", "undo", "redo", "reveal"]), max_size=14))
def test_whatever_is_done_a_game_counts_at_most_once(tmp_path_factory, steps):
    path = tmp_path_factory.mktemp("history") / "history.sqlite3"
    with closing(History(Database(path, pytest.fail))) as history:
        game, counted, outcomes = duel(history), False, []
        for step in steps:
            if step == "play" and not game.game.over:
                counted = counted or not game.practice
                play_card(game)
            elif step == "undo" and game.position:
                game.go_to(game.position - 1)
            elif step == "redo" and game.next_move:
                game.go_to(game.position + 1)
            elif step == "reveal":
                game.use(Aid.REVEAL)
            before, outcomes = outcomes, [each.outcome for each in history.newest() if each.outcome]
            assert before in ([], outcomes)
        game.abandon()
        assert sum(each.outcome is not None for each in history.newest()) == counted


def test_clearing_keeps_only_what_can_be_continued(history):
    play_out(duel(history))
    play_card(duel(history, LOST))
    history.clear()
    assert ([each.number for each in history.newest()], figures(history)) == ([LOST], None)


def test_a_database_from_a_newer_release_is_left_untouched(history, path, reports):
    play_out(duel(history))
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    play_out(duel(history))
    history.clear()
    assert path.read_bytes() == before
    assert len(reports) == 1
    assert "newer Felek" in reports[0]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda d: d[:4096] + d[:4096:-1],
    ],
)
def test_a_damaged_database_is_kept_aside(history, path, reports, damage):
    play_card(game := duel(history))
    path.write_bytes(damaged := damage(path.read_bytes()))
    play_out(game)
    assert [each.read_bytes() for each in path.parent.glob("damaged-*")] == [damaged]
    assert len(reports) == 1
    assert figures(history).wins == 1


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = ON", "read-only"), ("max_page_count = 1", "full")]
)
def test_a_failing_disk_is_reported_once_and_caught_up_with(
    history, reports, monkeypatch, pragma, cause
):
    def failing(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.execute(f"PRAGMA {pragma}")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", failing)
        play_out(duel(history))
        play_card(abandoned := duel(history, LOST))
        abandoned.abandon()
    assert len(reports) == 1
    assert cause in reports[0]
    play_out(duel(history))
    assert reports[1:] == ["Games are being saved again."]
    assert [each.outcome for each in history.newest()] == ["win", "forfeit", "win"]


def test_a_database_of_format_1_opens_whole(history, path, reports):
    path.parent.mkdir()
    shutil.copy(FIXTURE, path)
    entries = history.newest()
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
    assert (wheel_figures(history).record, figures(history).played) == (500, 2)
    assert resume(history, GameKind.WHEEL).game.view().open_spin.segment is Segment.TWO_FIFTY
    assert reports == []
