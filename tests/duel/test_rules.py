from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from felek.core.match import Match
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.duel.game import Round
from felek.duel.players import ComputerPlayer
from felek.duel.setup import AGAINST_COMPUTER, DuelSetup
from tests.games import DECK, TWO_COMPUTERS, duel_match, play_card, play_out

numbers = st.integers(1, 999_999_999)


def after(*rounds):
    match = Match(Record(DuelSetup(1, AGAINST_COMPUTER, DECK)))
    match.rename("Ada")
    for cards in rounds:
        match.play(Round(cards))
    return match


def names(faces):
    return [face.name for face in faces]


def test_the_higher_damage_scores_five_and_both_draw_with_the_first_player_first():
    view = after(("Pikachu", "Zubat")).game.view(reveal=True)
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
    ("cards", "reason"),
    [
        (("Pikachu", "Psyduck"), "Pikachu has already been played"),
        (("Squirtle", "Psyduck"), "Squirtle is not in Ada's hand"),
        (("Meowth", "Jigglypuff"), "Jigglypuff is not in Computer's hand"),
        (("Mew", "Psyduck"), "Mew is not one of the ten"),
        (("Meowth",), "one card from each"),
    ],
)
def test_an_illegal_round_is_refused_with_its_reason_and_changes_nothing(cards, reason):
    match = after(("Pikachu", "Zubat"))
    before = match.record, match.game.objects(reveal=True)
    with pytest.raises(Refusal, match=reason):
        match.play(Round(cards))
    assert (match.record, match.game.objects(reveal=True)) == before


def test_a_finished_duel_takes_no_more_rounds():
    match = duel_match()
    play_out(match)
    with pytest.raises(Refusal, match="over"):
        match.play(match.record.moves[0])


def test_a_deck_must_hold_each_card_once():
    with pytest.raises(Refusal, match="once"):
        DuelSetup(1, AGAINST_COMPUTER, ("Zubat", *DECK[1:]))


def test_the_round_waits_for_the_person():
    assert duel_match().game.next_round() is None


@given(numbers, st.integers(0, 2))
def test_the_computer_plays_the_card_it_chose_as_the_round_opened(number, place):
    match = duel_match(number)
    view = match.game.view(reveal=True)
    play_card(match, place)
    assert match.record.moves[0].cards[1] == view.hands[1][view.chosen[1]].name


def test_two_computers_show_both_hands_but_not_the_pile_or_their_choices():
    view = duel_match(seats=TWO_COMPUTERS).game.view()
    assert all(all(hand) for hand in view.hands)
    assert (view.pile, view.chosen) == ((None,) * 4, (None, None))


def test_a_player_is_shown_neither_the_other_hand_nor_the_pile(monkeypatch):
    shown = []
    monkeypatch.setattr(ComputerPlayer, "choose_card", lambda _, view, chance: shown.append(view))
    duel_match().game.next_round()
    assert (shown[0].hands[0], shown[0].pile) == ((None,) * 3, (None,) * 4)


@given(numbers, st.lists(st.integers(-1, 3), max_size=12))
def test_whatever_is_tried_ten_cards_are_accounted_for_and_none_leaks(number, places):
    match = duel_match(number)
    for place in places:
        with suppress(Refusal):
            play_card(match, place)
        whole = match.game.view(reveal=True)
        cards = [*whole.hands[0], *whole.hands[1], *whole.pile, *whole.played]
        assert sorted(names(cards)) == sorted(DECK)
        shown = repr((match.game.view(), match.game.objects()))
        secret = {*whole.hands[1], *whole.pile}
        assert not [face for face in secret if face.name in shown]
        assert match.game.view().unseen == secret
        assert match.record.replay().view(reveal=True) == whole
