import re
from dataclasses import replace

import pytest

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.core.session import Session
from felek.duel.analysis.explanation import why_wrong
from felek.duel.analysis.hint import card_prospects
from felek.duel.analysis.review import mistakes_in
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from tests.games import TWO_COMPUTERS, play_out

NUMBERS = range(1, 16)


def finished(number, seats=TWO_COMPUTERS, rules=Rules.TACTICAL):
    session = Session(Record(DuelSetup.shuffled(number, seats, rules)))
    play_out(session)
    return session.record


@pytest.mark.parametrize("number", NUMBERS)
def test_mistakes_are_what_the_hint_would_have_said(number):
    record = finished(number)
    game, expected = record.setup.start(), []
    for made, move in enumerate(record.moves):
        values = {card.name: odds.value for card, odds in card_prospects(game.view()).items()}
        game.apply(move)
        best = max(values, key=values.get)
        if cost := values[best] - values[move.card]:
            expected.append((made, move.seat, move.card, best, cost))
    found = mistakes_in(record)
    assert [
        (m.moves_before, m.seat, m.played.name, m.better.name, m.cost) for m in found
    ] == expected


def test_a_perfect_player_makes_no_mistake_and_a_random_one_does():
    seats = (Seat(Kind.PERFECT), Seat(Kind.RANDOM))
    assert {each.seat for n in NUMBERS for each in mistakes_in(finished(n, seats))} == {1}


def test_the_review_follows_the_record_and_not_what_the_computer_would_play():
    record = finished(3)
    renumbered = record._replace(setup=replace(record.setup, number=4))
    assert mistakes_in(renumbered) == mistakes_in(record) != []


def test_a_classic_duel_has_no_review():
    with pytest.raises(Refusal, match="pure luck"):
        mistakes_in(finished(1, rules=Rules.CLASSIC))


def test_every_mistake_is_explained_by_a_sentence_that_is_true():
    sentences = set()
    for number in range(1, 40):
        for mistake in mistakes_in(finished(number)):
            view, played, better, _ = mistake
            sentences.add(sentence := why_wrong(mistake))
            assert better.label in sentence
            assert ". " not in sentence
            rivals = [view.led] if view.led else view.hands[1 - mistake.seat]
            strongest = max(card.damage for card in rivals)
            if "won the round" in sentence or "beats every card" in sentence:
                assert better.damage > strongest
                assert (played.damage > strongest) is ("too" in sentence)
            if "cheaper" in sentence:
                assert better.damage < played.damage < strongest
            if "sure" in sentence:
                chances = card_prospects(view)[better]
                assert chances.win == 1 if "won" in sentence else chances.loss == 0
            if figures := [float(each) for each in re.findall(r"([\d.]+)%", sentence)]:
                assert (figures[0] > figures[1]) is ("winning" in sentence)
    assert len(sentences) > 10
