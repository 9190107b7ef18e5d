import re
from dataclasses import replace

import pytest

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.core.session import Session
from felek.duel.analysis.explanation import why_wrong
from felek.duel.analysis.hint import card_prospects
from felek.duel.analysis.review import mistakes_in, review
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from tests.games import TWO_COMPUTERS, play_out

NUMBERS = range(1, 16)


def finished(number, seats=TWO_COMPUTERS, rules=Rules.TACTICAL):
    session = Session(Record(DuelSetup.shuffled(number, seats, rules)))
    play_out(session)
    return session.record


@pytest.mark.parametrize("number", NUMBERS)
def test_the_parts_mirror_the_other_seat(number):
    record = finished(number)
    mine, theirs = review(record, 0), review(record, 1)
    assert mine.result == {0: 1, None: 0, 1: -1}[record.replay().view().winner]
    assert (len(mine.prospects), mine.prospects[0]) == (6, mine.deal)
    assert theirs.prospects == tuple(-value for value in mine.prospects)
    assert (theirs.own, theirs.draws) == (-mine.opponent, -mine.draws)
    assert mine.own == -sum(mistake.cost for mistake in mine.mistakes)


@pytest.mark.parametrize("number", NUMBERS)
def test_mistakes_and_draws_are_what_the_hint_would_have_said(number):
    record = finished(number)
    found, game = review(record, 0), record.setup.start()
    mistakes, luck = [], 0
    after_rounds = iter(found.prospects[1:])
    for move in record.moves:
        view = game.view()
        game.apply(move)
        values = {card.name: odds.value for card, odds in card_prospects(view).items()}
        played, best = move.card, max(values, key=values.get)
        if move.seat == 0 and values[played] < values[best]:
            mistakes.append((view.round_number, played, best, values[best] - values[played]))
        if view.led:
            luck += next(after_rounds) - (-values[played] if move.seat else values[played])
    assert [
        (m.view.round_number, m.played.name, m.better.name, m.cost) for m in found.mistakes
    ] == (mistakes)
    assert found.draws == luck


def test_a_perfect_player_makes_no_mistake_and_a_random_one_does():
    seats = (Seat(Kind.PERFECT), Seat(Kind.RANDOM))
    reviews = [review(finished(number, seats), 0) for number in NUMBERS]
    assert not any(found.mistakes for found in reviews)
    assert any(found.opponent > 0 for found in reviews)


def test_the_review_follows_the_record_and_not_what_the_computer_would_play():
    record = finished(3)
    assert review(record._replace(setup=replace(record.setup, number=4)), 0) == review(record, 0)


def test_only_a_finished_tactical_duel_has_a_review():
    with pytest.raises(Refusal, match="finished"):
        review(Record(finished(1).setup), 0)
    with pytest.raises(Refusal, match="pure luck"):
        review(finished(1, rules=Rules.CLASSIC), 0)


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
