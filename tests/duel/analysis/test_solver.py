"""The solver, the perfect player, the hint and the odds of a whole duel."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from statistics import mean

import pytest

from felek.core.chance import Chance
from felek.core.game import Onlooker
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.duel.analysis.hint import card_prospects
from felek.duel.analysis.odds import duel_odds, first_leader_edge
from felek.duel.analysis.perfect_player import PerfectPlayer
from felek.duel.deck import PokemonDeck
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from tests.games import duel_session

RANDOM, PERFECT = Seat(Kind.RANDOM), Seat(Kind.PERFECT)


def tactical_setup(number, seats=(RANDOM, RANDOM)):
    return DuelSetup.shuffled(number, seats, Rules.TACTICAL)


def game_after(number, cards):
    game = tactical_setup(number).start()
    for _ in range(cards):
        game.apply(game.next_move())
    return game


def view_after(number, rounds, viewer=Onlooker.SPECTATOR):
    return game_after(number, 2 * rounds).view(viewer)


def brute_force(hands, pile, scores, leader, led=None):
    """Each card's (win, draw, loss) for seat 0, from the written rules and with no shortcut."""
    seat = leader if led is None else 1 - leader
    found = {}
    for card in hands[seat]:
        if led is None:
            found[card] = best_of(brute_force(hands, pile, scores, leader, card), 1 - seat)
            continue
        a, b = (led, card) if leader == 0 else (card, led)
        after = (scores[0] + 5 * (a.damage > b.damage), scores[1] + 5 * (b.damage > a.damage))
        left = (hands[0] - {a}, hands[1] - {b})
        if not left[0]:
            found[card] = (after[0] > after[1], after[0] == after[1], after[0] < after[1])
            continue
        sequels = [
            brute_force((left[0] | {*top[:1]}, left[1] | {*top[1:]}), pile - {*top}, after, seat)
            for top in permutations(pile, min(2, len(pile)))
        ]
        found[card] = average([best_of(sequel, seat) for sequel in sequels])
    return found


def best_of(cards, seat):
    best = (max, min)[seat](win - loss for win, _, loss in cards.values())
    return average([odds for odds in cards.values() if odds[0] - odds[2] == best])


def average(odds):
    return tuple(mean(map(Fraction, column)) for column in zip(*odds, strict=True))


@pytest.mark.parametrize(("rounds", "games"), [(1, 4), (2, 40), (3, 40), (4, 10)])
def test_the_hint_agrees_with_a_brute_force_on_late_positions(rounds, games):
    for number in range(1, games + 1):
        for view in (view_after(number, rounds), game_after(number, 2 * rounds + 1).view()):
            hands = tuple(map(set, view.hands))
            expected = brute_force(hands, view.unseen, view.scores, view.leader, view.led)
            order = -1 if view.to_move else 1
            assert card_prospects(view) == {card: odds[::order] for card, odds in expected.items()}


def test_revealing_the_pile_does_not_change_the_hint():
    assert card_prospects(view_after(7, 1, Onlooker.REVEAL)) == card_prospects(view_after(7, 1))


def test_there_is_no_hint_in_a_classic_or_finished_duel():
    with pytest.raises(Refusal, match="pure luck"):
        card_prospects(duel_session().game.view())
    with pytest.raises(Refusal, match="over"):
        card_prospects(view_after(1, 5))


@pytest.mark.parametrize("number", range(1, 9))
def test_the_perfect_player_never_sees_the_order_of_the_pile(number, monkeypatch):
    choose, asked = PerfectPlayer.choose_card, set()

    def spy(player, view, chance):
        card = choose(player, view, chance)
        asked.add((view, card.name))
        return card

    monkeypatch.setattr(PerfectPlayer, "choose_card", spy)
    setup = tactical_setup(number, (PERFECT, PERFECT))
    for pile in permutations(setup.deck[6:]):
        game = replace(setup, deck=setup.deck[:6] + pile).start()
        game.apply(game.next_move())
        game.next_move()
    assert [view.pile for view, _ in asked] == [(None,) * 4] * 2


@pytest.mark.parametrize(("number", "rounds"), list(product(range(1, 6), range(8))))
def test_the_perfect_player_picks_every_best_card_and_no_other(number, rounds):
    game = game_after(number, rounds)
    view, player = game.view(), PerfectPlayer()
    player.hand = game.players[view.to_move].hand
    values = {card.name: odds.value for card, odds in card_prospects(view).items()}
    picked = {player.choose_card(view, Chance(luck)).name for luck in range(40)}
    assert picked == {name for name, value in values.items() if value == max(values.values())}


def test_the_first_leader_has_a_small_edge():
    assert first_leader_edge() == Fraction(1919, 50400)


def test_the_odds_of_random_players_are_those_of_a_plain_count():
    """Between random players every pairing of the ten cards is as likely as any other."""

    def margins(cards):
        if not cards:
            yield 0
        for place in range(1, len(cards)):
            for rest in margins(cards[1:place] + cards[place + 1 :]):
                gain = cards[0] != cards[place]
                yield from (rest + gain, rest - gain)

    found = list(margins([card.damage for card in PokemonDeck().cards]))
    wins, draws = sum(margin > 0 for margin in found), found.count(0)
    counted = tuple(Fraction(count, len(found)) for count in (wins, draws, wins))
    assert duel_odds(Rules.CLASSIC, (Kind.RANDOM, Kind.RANDOM)) == counted
    assert counted == (Fraction(163, 360), Fraction(17, 180), Fraction(163, 360))


def test_the_perfect_player_has_the_odds_that_the_manual_gives():
    odds = duel_odds(Rules.TACTICAL, (Kind.PERFECT, Kind.RANDOM))
    assert list(map(float, odds)) == pytest.approx([0.623, 0.084, 0.293], abs=5e-4)


@pytest.mark.parametrize(("kind", "reason"), [(Kind.HUMAN, "computer"), (Kind.PERFECT, "tactical")])
def test_a_classic_duel_has_odds_only_for_random_players(kind, reason):
    with pytest.raises(Refusal, match=reason):
        duel_odds(Rules.CLASSIC, (kind, Kind.RANDOM))
