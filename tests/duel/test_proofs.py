"""The ladder's odds, a match's deals and the puzzles, proved with the solver."""

from collections import Counter

import pytest

from felek.core.record import Record
from felek.core.seat import Kind
from felek.duel.analysis import even_deals
from felek.duel.analysis.odds import duel_odds
from felek.duel.analysis.position import Position, deals
from felek.duel.game import Play
from felek.duel.match import Match
from felek.duel.puzzles import puzzle_setup, puzzles, refutation, winning_cards
from felek.duel.rules import Rules
from felek.duel.setup import DuelOptions


@pytest.mark.parametrize(
    ("kinds", "win", "loss"),
    [
        ((Kind.THRIFTY, Kind.RANDOM), 0.617034, 0.331673),
        ((Kind.PERFECT, Kind.THRIFTY), 0.554303, 0.385766),
    ],
)
def test_the_ladder_s_exact_odds(kinds, win, loss):
    odds = duel_odds(Rules.TACTICAL, kinds)
    assert (round(float(odds.win), 6), round(float(odds.loss), 6)) == (win, loss)


def test_the_stored_even_deals_are_those_that_the_solver_finds():
    verdicts = Counter((even_deals.is_even(deal), even_deals.solve(deal)) for deal in deals())
    # Each can be led by either seat, which makes 2,030 of 8,400.
    assert verdicts == {(True, True): 1015, (False, False): 3185}


@pytest.mark.parametrize("number", range(1, 40))
def test_a_tactical_match_starts_from_an_even_deal(number):
    game = DuelOptions.tactical(Kind.HUMAN, best_of=3).deal(number).start()
    first, second, pile, _, leader, *_ = Position.of(game.view())
    assert even_deals.solve(Position(*(first, second)[:: -1 if leader else 1], pile))


@pytest.mark.parametrize(
    ("length", "winners", "over", "winner"),
    [
        (3, (0, 0), True, 0),
        (3, (0, None), False, None),
        (3, (0, None, 1), True, None),
        (5, (1, None, 1, None), True, 1),
        (7, (0, 0, 0, 1), False, None),
    ],
)
def test_a_match_ends_when_one_side_cannot_be_caught(length, winners, over, winner):
    assert (Match(length, winners).over, Match(length, winners).winner) == (over, winner)


def test_each_puzzle_has_one_winning_damage_and_every_other_card_is_refuted():
    positions = set()
    for number in range(1, len(puzzles()) + 1):
        record = Record(puzzle_setup(number))
        view = record.replay().view(0)
        positions.add(Position.of(view))
        right = winning_cards(view)
        assert (view.require_turn(), len({card.damage for card in right})) == (0, 1)
        wrong = [card for card in view.hand_to_move if card not in right]
        assert wrong
        for card in wrong:
            assert refutation(record, Play(0, card.name)).replay().view().winner != 0
    levels = [puzzle.level for puzzle in puzzles()]
    assert (levels, set(levels)) == (sorted(levels), {1, 2, 3})
    assert len(positions) == len(levels) >= 60
