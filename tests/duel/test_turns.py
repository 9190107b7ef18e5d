"""Who moves when in a duel, how it ends for each player, and how long a match is."""

import pytest

from felek.core.game import Outcome, Standing
from felek.core.refusal import Refusal
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame, Play
from felek.duel.match import Match
from felek.duel.players import ComputerPlayer, HumanPlayer, ThriftyPlayer
from felek.duel.rules import Rules
from felek.duel.species import species_by_name
from felek.duel.tactical import TacticalDuel
from tests.games import DECK, play_round

WIN, DRAW, LOSS = Outcome.WIN, Outcome.DRAW, Outcome.LOSS


def deck(names=DECK):
    return PokemonDeck(species_by_name()[name]() for name in names)


@pytest.mark.parametrize(
    ("players", "order"),
    [
        ((HumanPlayer, ComputerPlayer), (1, 0)),
        ((ComputerPlayer, HumanPlayer), (0, 1)),
        ((HumanPlayer, HumanPlayer), (0, 1)),
        ((ComputerPlayer, ComputerPlayer), (0, 1)),
    ],
)
def test_a_computer_lays_its_card_before_a_person(players, order):
    assert DuelGame(1, [cls() for cls in players], deck()).to_move == order


@pytest.mark.parametrize(
    ("answers", "standings"),
    [
        ("Squirtle Zubat Bulbasaur Psyduck Butterfree", [(10, DRAW), (10, DRAW)]),
        ("Psyduck Squirtle Butterfree Zubat Bulbasaur", [(25, WIN), (0, LOSS)]),
    ],
)
def test_the_standings_have_outcomes_once_the_last_round_is_played(answers, standings):
    game = DuelGame(1, [HumanPlayer(), HumanPlayer()], deck())
    assert (game.view().scores, game.standings()) == ((0, 0), (Standing(0, None, True),) * 2)
    cards = "Snorlax", "Pikachu", "Meowth", "Charmander", "Jigglypuff"
    for number, pair in enumerate(zip(cards, answers.split(), strict=True), start=1):
        assert (game.view().round_number, game.standings()[0].outcome) == (number, None)
        play_round(game, *pair)
    assert game.view().round_number == 5
    assert [(each.score, each.outcome) for each in game.standings()] == standings


def test_a_winner_means_a_win_for_one_seat_and_a_loss_for_the_other():
    outcomes = [[Outcome.of(seat, winner) for seat in (0, 1)] for winner in (0, 1, None)]
    assert outcomes == [[WIN, LOSS], [LOSS, WIN], [DRAW, DRAW]]
    assert [outcome.sign for outcome in (WIN, DRAW, LOSS)] == [1, 0, -1]


@pytest.mark.parametrize(
    ("led", "answer"),
    [("Butterfree", "Psyduck"), ("Pikachu", "Zubat"), ("Jigglypuff", "Psyduck")],
)
def test_the_thrifty_player_wins_as_cheaply_as_it_can_or_gives_its_weakest_card(led, answer):
    cards = deck(["Butterfree", "Pikachu", "Jigglypuff", "Zubat", "Meowth", "Psyduck"])
    game = TacticalDuel(1, [HumanPlayer(), ThriftyPlayer()], cards)
    game.apply(Play(0, led))
    assert game.next_move() == Play(1, answer)


def test_the_number_decides_who_leads_a_tactical_duel():
    numbers = range(1, 13)
    leaders = [Rules.TACTICAL.first_leader(number) for number in numbers]
    assert leaders == [0, 0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 1]
    assert {Rules.CLASSIC.first_leader(number) for number in numbers} == {0}


@pytest.mark.parametrize("length", range(1, 10))
def test_a_match_is_the_best_of_three_five_or_seven(length):
    if length in (3, 5, 7):
        Match(length).check()
    else:
        with pytest.raises(Refusal, match="3, 5 or 7"):
            Match(length).check()


def test_a_match_with_more_duels_than_its_length_is_refused():
    with pytest.raises(Refusal, match="already over"):
        Match(3, (None,) * 4).check()


def test_a_move_cannot_be_changed_once_it_is_made():
    with pytest.raises(AttributeError, match="card"):
        Play(0, "Pikachu").card = "Zubat"
