from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from felek.core.game import Onlooker
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Seat
from felek.core.session import Session
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame, Play
from felek.duel.inspection import describe_duel
from felek.duel.players import ComputerPlayer, HumanPlayer
from felek.duel.rules import Rules
from felek.duel.setup import AGAINST_COMPUTER, DuelSetup
from felek.storage.record_json import from_json, to_json
from tests.games import DECK, TWO_COMPUTERS, duel_session, play_card, play_out, rounds_of

numbers = st.integers(1, 999_999_999)


def after(*rounds):
    session = Session(Record(DuelSetup(1, AGAINST_COMPUTER, DECK).naming("Ada")))
    for cards in rounds:
        for seat, card in enumerate(cards):
            session.game.apply(Play(seat, card))
    return session


def names(faces):
    return [face.name for face in faces]


def test_the_higher_damage_scores_five_and_both_draw_with_the_first_player_first():
    view = after(("Pikachu", "Zubat")).game.view(Onlooker.REVEAL)
    assert view.scores == (0, 5)
    assert names(view.hands[0]) == ["Snorlax", "Meowth", "Charmander"]
    assert names(view.hands[1]) == ["Psyduck", "Squirtle", "Butterfree"]
    assert names(view.pile) == ["Jigglypuff", "Bulbasaur"]


def test_equal_damage_scores_nothing_and_equal_scores_are_a_draw():
    view = after(
        ("Snorlax", "Squirtle"),
        ("Pikachu", "Zubat"),
        ("Meowth", "Bulbasaur"),
        ("Charmander", "Psyduck"),
        ("Jigglypuff", "Butterfree"),
    ).game.view()
    assert [result.winner for result in view.results] == [None, 1, 1, 0, 0]
    assert (view.scores, view.over, view.winner) == ((10, 10), True, None)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Play(0, "Pikachu"), "Pikachu has already been played"),
        (Play(0, "Squirtle"), "Squirtle is not in Ada's hand"),
        (Play(1, "Jigglypuff"), "Jigglypuff is not in Computer's hand"),
        (Play(0, "Mew"), "Mew is not in the deck"),
        (Play(2, "Meowth"), "not this player's turn"),
    ],
)
def test_an_illegal_round_is_refused_with_its_reason_and_changes_nothing(move, reason):
    session = after(("Pikachu", "Zubat"))
    before = session.record, describe_duel(session.game, Onlooker.REVEAL)
    with pytest.raises(Refusal, match=reason):
        session.play(move)
    assert (session.record, describe_duel(session.game, Onlooker.REVEAL)) == before


def test_a_finished_duel_takes_no_more_rounds():
    session = duel_session()
    play_out(session)
    with pytest.raises(Refusal, match="over"):
        session.play(session.record.moves[0])


def test_a_deck_must_hold_each_card_once():
    with pytest.raises(Refusal, match="once"):
        DuelSetup(1, AGAINST_COMPUTER, ("Zubat", *DECK[1:]))


def test_the_round_waits_for_the_person():
    assert duel_session().game.next_move() is None


@given(numbers, st.integers(0, 2))
def test_the_computer_plays_the_card_it_chose_as_the_round_opened(number, place):
    session = duel_session(number)
    view = session.game.view(Onlooker.REVEAL)
    play_card(session, place)
    assert rounds_of(session.record)[0][1] == view.hands[1][view.chosen[1]].name


def test_two_computers_show_both_hands_but_not_the_pile_or_their_choices():
    view = duel_session(seats=TWO_COMPUTERS).game.view()
    assert all(all(hand) for hand in view.hands)
    assert (view.pile, view.chosen) == ((None,) * 4, (None, None))


def test_a_player_is_shown_neither_the_other_hand_nor_the_pile(monkeypatch):
    shown = []
    monkeypatch.setattr(ComputerPlayer, "choose_card", lambda _, view, chance: shown.append(view))
    duel_session()
    assert (shown[0].hands[0], shown[0].pile) == ((None,) * 3, (None,) * 4)


@given(numbers, st.lists(st.integers(-1, 3), max_size=12))
def test_whatever_is_tried_ten_cards_are_accounted_for_and_none_leaks(number, places):
    session = duel_session(number)
    for place in places:
        with suppress(Refusal):
            play_card(session, place)
        whole = session.game.view(Onlooker.REVEAL)
        cards = [*whole.hands[0], *whole.hands[1], *whole.pile, *whole.played]
        assert sorted(names(cards)) == sorted(DECK)
        shown = repr((session.game.view(0)._replace(deck=None), describe_duel(session.game, 0)))
        secret = {*whole.hands[1], *whole.pile}
        assert not [face for face in secret if face.name in shown]
        assert session.game.view(0).unseen == secret
        assert session.record.replay().view(Onlooker.REVEAL) == whole


@pytest.mark.parametrize("rules", Rules)
def test_looking_at_a_game_or_replaying_it_asks_no_player(rules, monkeypatch):
    session = duel_session(3, rules=rules)
    play_card(session)
    for cls in (ComputerPlayer, HumanPlayer):
        monkeypatch.setattr(cls, "choose_card", lambda *_: pytest.fail("a player was asked"))
    replay = Session(from_json(to_json(session.record)))
    for position in (0, 1):
        replay.go_to(position)
        for viewer in (0, 1, *Onlooker):
            assert len(replay.game.view(viewer).results) == position
            assert describe_duel(replay.game, viewer)


def test_the_last_card_that_a_person_selects_is_the_one_played():
    session = duel_session(42)
    session.game.players[0].select(0)
    session.game.view(0)
    play_card(session, 1)
    assert rounds_of(session.record)[0][0] == "Pikachu"


def test_each_of_two_people_sees_only_their_own_hand_and_choice():
    game = DuelSetup(1, (Seat(), Seat()), DECK).start()
    game.apply(Play(0, "Snorlax"))
    seen = {viewer: game.view(viewer) for viewer in (0, 1, Onlooker.SPECTATOR)}
    assert [list(map(any, view.hands)) for view in seen.values()] == [[1, 0], [0, 1], [0, 0]]
    assert [view.chosen[0] for view in seen.values()] == [1, None, None]
    assert not any(view.led for view in seen.values())


def test_a_lead_is_a_move_and_undo_steps_over_the_computer_s():
    session = Session(Record(DuelSetup(1, AGAINST_COMPUTER, DECK, Rules.TACTICAL, first=1)))
    session.let_computers_move()
    led = session.game.view().led
    assert (session.record.moves, session.position) == ((Play(1, led.name),), 0)
    with pytest.raises(Refusal, match="turn"):
        session.play(Play(1, "Psyduck"))
    play_card(session)
    play_card(session)
    assert (len(session.record.moves), session.position) == (5, 2)
    session.go_to(0)
    assert session.game.view().led == led


@pytest.mark.parametrize(
    "players",
    [
        [ComputerPlayer()],
        [ComputerPlayer(), ComputerPlayer(), ComputerPlayer()],
        [ComputerPlayer()] * 2,
        [ComputerPlayer(), type("NotBuilt", (ComputerPlayer,), {})],
    ],
)
def test_a_duel_takes_two_different_player_objects(players):
    with pytest.raises(Refusal, match="two different Player objects"):
        DuelGame(1, players, PokemonDeck())


def test_a_person_who_has_not_selected_is_told_so():
    game = DuelGame(1, [HumanPlayer(), HumanPlayer()], PokemonDeck())
    with pytest.raises(Refusal, match=r"until select\(\) is called"):
        game.apply(game.next_move())
