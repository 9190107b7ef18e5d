from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest

from felek.core.chance import UNNUMBERED, Chance, parse_game_number, short_seed
from felek.core.refusal import Refusal
from felek.duel.setup import DuelSetup
from felek.wheel.moves import Guess
from felek.wheel.setup import WheelSetup
from tests.games import TWO_COMPUTERS, duel_session, play_out, rounds_of, wheel_session

CONSECUTIVE = range(1, 12_001)


def assert_uniform(outcomes, kinds):
    """Pearson's test, with a bound about four standard deviations above the mean."""
    counts = Counter(outcomes)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_squared < kinds - 1 + 4.5 * sqrt(2 * (kinds - 1))


@pytest.fixture(scope="module")
def spins():
    return [wheel_session(number).game.next_spin() for number in CONSECUTIVE]


@pytest.fixture(scope="module")
def duels():
    return [play_out(duel_session(number, TWO_COMPUTERS)) for number in CONSECUTIVE[:4000]]


def test_segments_are_uniform_and_independent_of_the_game_before(spins):
    assert_uniform(pairwise(spin.segment for spin in spins), 36)


def test_draws_are_uniform_and_independent_of_the_segment(spins):
    assert_uniform((spin.drawn for spin in spins), 210)
    assert_uniform(((spin.segment, spin.drawn) for spin in spins), 6 * 210)


def test_a_spin_is_independent_of_the_one_before():
    pairs = []
    for number in CONSECUTIVE[:4000]:
        game = WheelSetup(number).start()
        first = game.next_spin()
        game.apply(first)
        if first.segment.hits_needed:
            game.apply(Guess((1, 2, 3, 4)))
        if not game.over:
            pairs.append((first.segment, game.next_spin().segment))
    assert_uniform(pairs, 5 * 6)


def test_deals_are_uniform_and_independent_of_the_game_before():
    decks = [DuelSetup.shuffled(number).deck for number in CONSECUTIVE]
    assert_uniform((pair for deck in decks for pair in enumerate(deck)), 100)
    assert_uniform((deck[-2:] for deck in decks), 90)
    assert_uniform(pairwise(deck[0] for deck in decks), 100)


def test_picks_are_uniform_and_independent_of_each_other_and_the_deal(duels):
    assert_uniform((view.results[0].places + view.results[1].places for view in duels), 81)
    assert_uniform(((view.results[0].places[1], view.results[0].cards[1]) for view in duels), 30)


def test_random_duels_end_as_the_exact_odds_say(duels):
    winners = Counter(view.winner for view in duels)
    assert winners[0] / len(duels) == pytest.approx(163 / 360, abs=0.025)
    assert winners[None] / len(duels) == pytest.approx(17 / 180, abs=0.015)


def test_a_long_run_from_one_chance_stays_uniform():
    chance = Chance(1)
    assert_uniform((chance.below(7) for _ in range(7000)), 7)


def test_a_number_means_the_same_game_everywhere():
    spin = wheel_session(42).game.next_spin()
    assert (spin.segment.keyword, spin.drawn) == ("250", (1, 5, 6, 9))
    session = duel_session(42, TWO_COMPUTERS)
    play_out(session)
    assert rounds_of(session.record) == [
        ("Bulbasaur", "Butterfree"),
        ("Zubat", "Snorlax"),
        ("Pikachu", "Psyduck"),
        ("Jigglypuff", "Squirtle"),
        ("Charmander", "Meowth"),
    ]


@pytest.mark.parametrize("number", [0, -1, 1_000_000_000, 1.0, True])
def test_a_game_number_out_of_range_is_refused(number):
    with pytest.raises(Refusal, match="from 1 to 999,999,999"):
        WheelSetup(number)


def test_a_long_run_of_luck_never_changes():
    """It is long enough to need several hashes. A change here would change numbered games."""
    chance = Chance(UNNUMBERED)
    tosses = "".join(str(chance.below(2)) for _ in range(288))
    assert f"{int(tosses, 2):x}" == (
        "3e57d159af95da3c912eb9b4a03db0f1cd1ba0d0091ce52959a8bd752c478315cfcb30a2"
    )


def test_a_choice_of_one_uses_no_luck():
    chance = Chance(7)
    assert (chance.below(1), chance.below(10**9)) == (0, Chance(7).below(10**9))


def test_a_short_seed_has_the_last_four_digits_of_a_number(monkeypatch):
    monkeypatch.setattr("felek.core.chance.new_game_number", lambda: 123_456_789)
    assert short_seed() == 6789


@pytest.mark.parametrize("text", ["1234", "1,234", "1.234", " #1 234 "])
def test_a_game_number_is_read_as_people_write_it(text):
    assert parse_game_number(text) == 1234


@pytest.mark.parametrize("text", ["", "12,34", "-5", "4x"])
def test_other_text_is_no_game_number(text):
    with pytest.raises(Refusal, match="whole number"):
        parse_game_number(text)
