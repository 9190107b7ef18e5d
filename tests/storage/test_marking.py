"""What marks a game as counted, as practice, or as an achievement."""

from itertools import count

import pytest

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.duel.game import Play
from felek.duel.puzzles import puzzle_setup, winning_cards
from felek.duel.rules import Rules
from felek.duel.setup import TWO_COMPUTERS, DuelOptions, DuelSetup
from felek.storage.autosave import AutosavedSession
from felek.storage.people import player_names
from felek.storage.statistics import beaten_opponents, solved_puzzles
from felek.storage.stored_game import Aid
from tests.games import play_card, play_out
from tests.storage.keeping import duel, figures, newest, resume

PERSON_FIRST = (Seat(Kind.HUMAN, "Ada"), Seat(Kind.RANDOM))


def play_leftmost(session):
    while not session.game.over:
        seat = session.game.to_move[0]
        session.play(Play(seat, session.game.players[seat].hand[0].name))


def winner_of(setup):
    """Of the match that begins so, if every person always plays their leftmost card."""
    while setup:
        game = setup.start()
        while not game.over:
            seat = game.to_move[0]
            game.apply(game.next_move() or Play(seat, game.players[seat].hand[0].name))
        match, setup = setup.match_after(game), setup.sequel(game)
    return match.winner


def match_won_by(seat, seats):
    deals = map(DuelOptions(seats, best_of=3).deal, count(1))
    return next(first for first in deals if winner_of(first) == seat)


def play_match(history, first, practice=None):
    session = AutosavedSession(history, Record(first), practice)
    while session:
        assert not history.read(beaten_opponents, set())
        play_leftmost(session)
        session = session.sequel()


@pytest.mark.parametrize("seats", [PERSON_FIRST, PERSON_FIRST[::-1]])
@pytest.mark.parametrize("winner", [0, 1, None])
def test_only_winning_a_match_earns_the_ladder_s_tick(history, seats, winner):
    play_match(history, match_won_by(winner, seats))
    won = winner is not None and seats[winner].is_human
    assert history.read(beaten_opponents, None) == ({("Ada", "random")} if won else set())
    assert not any(game.can_continue for game in newest(history))


def test_a_match_of_practice_earns_no_tick(history):
    play_match(history, match_won_by(0, PERSON_FIRST), Aid.HINT)
    assert {(game.achieved, game.practice) for game in newest(history)} == {(False, "hint")}


@pytest.mark.parametrize("seats", [(Seat(name="Ada"), Seat(name="Can")), TWO_COMPUTERS])
def test_only_one_person_against_a_computer_can_earn_a_tick(history, seats):
    play_match(history, match_won_by(0, seats))
    assert {game.achieved for game in newest(history)} == {False}


def test_winning_a_single_duel_earns_no_tick(history):
    play_out(duel(history))
    assert [(game.outcome, game.achieved) for game in newest(history)] == [("win", False)]


def test_the_next_duel_of_a_match_is_stored_before_its_first_move(history):
    session = AutosavedSession(history, Record(DuelOptions.tactical(best_of=3).deal(1)))
    assert session.sequel() is None
    play_leftmost(session)
    assert [game.can_continue for game in newest(history)] == [True]
    following = session.sequel()
    assert [game.key for game in history.unfinished("duel")] == [following.stored.key]
    assert following.setup.first == 1 - session.setup.first
    assert (following.setup.games_before, following.setup.options.best_of) == (1, 3)


def test_nobody_leads_the_next_duel_of_a_classic_match(history):
    play_out(session := AutosavedSession(history, Record(DuelOptions(best_of=3).deal(1))))
    assert session.sequel().setup.first == 0


def test_a_match_goes_on_from_practice_or_from_its_ending_but_not_from_both(history):
    session = AutosavedSession(history, Record(DuelOptions(best_of=3).deal(1)))
    play_out(session)
    session.go_to(0)
    play_card(session, 1)
    assert [game.practice for game in history.unfinished("duel")] == ["undo"]


@pytest.mark.parametrize("right", [True, False])
def test_a_puzzle_is_solved_only_by_winning_it(history, right):
    session = AutosavedSession(history, Record(puzzle_setup(1)))
    while not session.game.over:
        view = session.game.view()
        cards = [card for card in view.hand_to_move if (card in winning_cards(view)) == right]
        session.play(Play(0, cards[0].name))
    assert history.read(solved_puzzles, None) == ({("", 1)} if right else set())
    assert [(game.mode, game.outcome) for game in newest(history)] == [("puzzle", None)]
    session.go_to(0)
    assert session.practice == Aid.PUZZLE


def test_a_game_is_at_stake_from_its_first_move_to_its_end_or_to_help(history):
    counted, helped = duel(history), duel(history)
    assert not counted.at_stake
    for session in (counted, helped):
        play_card(session)
        assert session.at_stake
    play_out(counted)
    helped.use(Aid.REVEAL)
    assert (counted.at_stake, helped.at_stake) == (False, False)


def test_a_watched_game_is_not_at_stake_and_names_no_player(history):
    session = AutosavedSession(history, Record(DuelSetup.shuffled(1, TWO_COMPUTERS)))
    session.play(session.game.next_move())
    assert not session.at_stake
    play_out(session)
    assert history.read(player_names, None) == set()


@pytest.mark.parametrize(("kind", "practice"), [(Kind.CUSTOM, "own_player"), (Kind.THRIFTY, None)])
def test_a_player_file_makes_a_game_practice(history, kind, practice):
    setup = DuelSetup.shuffled(1, (Seat(), Seat(kind, "Can")), Rules.TACTICAL)
    assert AutosavedSession(history, Record(setup)).practice == practice


def test_no_later_write_changes_whose_game_it_is(history):
    play_card(session := duel(history))
    history.store(session.stored._replace(player="Ada"))
    assert newest(history)[0].player == ""


def test_a_redo_back_to_the_end_drops_the_practice_in_between(history, monkeypatch):
    play_out(session := duel(history))
    finished = newest(history)
    monkeypatch.setattr("felek.storage.stored_game.time.time", lambda: 2_000_000_000)
    session.go_to(3)
    assert [game.practice for game in newest(history)] == ["undo", None]
    session.go_to(5)
    assert (newest(history), session.practice) == (finished, None)
    assert figures(history).wins == 1


def test_leaving_frees_both_the_practice_and_the_ending_that_it_came_from(window):
    here, there = window(), window()
    session = AutosavedSession(here, Record(DuelOptions(best_of=3).deal(1)))
    play_out(session)
    session.go_to(3)
    assert [there.is_elsewhere(game) for game in there.unfinished("duel")] == [True, True]
    session.leave()
    assert [there.is_elsewhere(game) for game in there.unfinished("duel")] == [False, False]


def test_a_damaged_game_is_refused_once_and_not_offered_again(history):
    play_card(session := duel(history))
    history.store(session.stored._replace(record="{"))
    session.leave()
    with pytest.raises(Refusal, match="is damaged and cannot be opened"):
        AutosavedSession.resume(history, session.stored.key)
    assert (history.unfinished("duel"), resume(history), len(newest(history))) == ([], None, 1)
