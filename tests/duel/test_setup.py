"""What is settled before a duel begins."""

import pytest

from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.duel.rules import Rules
from felek.duel.setup import AGAINST_COMPUTER, TWO_COMPUTERS, DuelOptions, DuelSetup
from tests.games import DECK

TWO_PEOPLE = (Seat(), Seat())


def test_a_duel_is_no_match_unless_one_is_asked_for():
    setup = DuelOptions().deal(1)
    assert (setup.match, setup.options) == (None, DuelOptions())
    with pytest.raises(Refusal, match="3, 5 or 7"):
        DuelOptions(best_of=2).deal(1)


@pytest.mark.parametrize("deck", [DECK[1:], (*DECK, "Zubat"), (*DECK, "Mew")])
def test_a_deck_with_a_card_missing_doubled_or_unknown_is_refused(deck):
    with pytest.raises(Refusal, match="once"):
        DuelSetup(1, AGAINST_COMPUTER, deck)


def test_only_the_perfect_player_minds_a_deck_that_is_too_large_to_solve(monkeypatch):
    monkeypatch.setattr("felek.duel.analysis.position.DECK_LIMIT", 9)
    assert len(DuelOptions.tactical(Kind.THRIFTY).deal(1).deck) == 10
    with pytest.raises(Refusal, match="this one has 10"):
        DuelOptions.tactical(Kind.PERFECT).deal(1)


def test_the_players_are_numbered_from_one_and_the_first_leads():
    game = DuelSetup(1, TWO_PEOPLE, DECK, Rules.TACTICAL).start()
    assert ([player.id for player in game.players], game.to_move) == ([1, 2], (0,))


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("seats", [TWO_PEOPLE, AGAINST_COMPUTER, TWO_COMPUTERS])
def test_only_two_people_at_a_classic_duel_must_hide_their_cards(rules, seats):
    secret = (rules, seats) == (Rules.CLASSIC, TWO_PEOPLE)
    assert DuelSetup(1, seats, DECK, rules).keeps_secrets == secret
