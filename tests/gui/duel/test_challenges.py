"""Matches, the ladder and the puzzles, on the table."""

from felek.core.seat import Kind
from felek.duel.analysis.position import Position
from felek.duel.analysis.solver import best_cards
from felek.duel.puzzles import winning_cards
from felek.duel.setup import DuelOptions
from felek.gui.platform.launch import Language
from felek.storage.history import newest_first


def key_of(felek, damages):
    faces = felek.form.near_hand.faces
    return str(next(n for n, face in enumerate(faces, start=1) if face.damage in damages))


def play_well(felek):
    while not felek.page.model.view.over:
        felek.press(key_of(felek, best_cards(Position.of(felek.page.model.view))))


def stored(felek):
    return list(newest_first(felek.main.context.history.read))


def test_a_match_survives_a_quit_between_duels_and_cannot_be_redealt(start, lucky):
    felek = start("duel", "--opponent", "thrifty", "--best-of", 3)
    first_lead = felek.record.setup.first
    assert not felek.main.form.repeat_action.isEnabled()
    play_well(felek)
    tally = felek.form.match_label.text()
    felek = start()
    assert (felek.form.match_label.text(), felek.form.again_button.text()) == (tally, "Next duel")
    felek.press("Return")
    assert (felek.record.setup.first, felek.page.model.view.results) == (1 - first_lead, ())
    assert len(stored(felek)) == 2
    second = felek.record.setup
    assert start().record.setup == second


def test_winning_a_match_marks_the_opponent_and_offers_the_next(start, lucky):
    felek = start("duel", "--rules", "tactical", "--best-of", 3)
    play_well(felek)
    while felek.form.again_button.text() == "Next duel":
        felek.press("Return")
        play_well(felek)
    assert "You win the match!" in felek.all_text()
    assert {game.outcome for game in stored(felek)} <= {"win", "draw", "loss"}
    felek.press("Return")
    assert felek.record.setup.options == DuelOptions.tactical(Kind.THRIFTY, best_of=3)
    felek.press("Ctrl+Shift+N")
    beaten = [felek.part(f"{kind}_tile").beaten for kind in ("random", "thrifty")]
    assert beaten == [True, False]


def test_a_wrong_card_is_refuted_and_the_right_one_is_remembered(start):
    felek = start("puzzle")
    right = {card.damage for card in winning_cards(felek.page.model.view)}
    felek.press(key_of(felek, {face.damage for face in felek.form.near_hand.faces} - right), "End")
    assert "does not force a win" in felek.all_text()
    assert felek.page.model.view.winner != 0
    felek.press("Return")
    assert (felek.page.model.replay, felek.steps) == (None, 0)
    play_well(felek)
    assert "Solved!" in felek.all_text()
    assert [game.outcome for game in stored(felek)] == [None]
    felek = start("puzzle")
    assert felek.record.setup.number == 2
    felek.click(felek.form.offer_button)
    assert felek.part("progress").text().startswith("Solved: 1 of")


def test_puzzles_come_in_the_order_of_their_numbers_and_solved_ones_are_passed_over(start):
    play_well(start("puzzle", 3))
    felek, numbers = start("puzzle", 60), []
    for _ in range(4):
        play_well(felek)
        felek.press("Return")
        numbers.append(felek.record.setup.number)
    assert numbers == [1, 2, 4, 5]


def test_every_puzzle_opens_on_its_question_and_not_on_the_round_before(start):
    felek = start("puzzle")
    form = felek.form
    for number in range(1, 61):
        felek.page.dealer.deal_another(number)
        view = felek.page.model.view
        said = [label.text() for label in (form.headline, form.detail, form.prompt)]
        assert said == ["Find the card that forces a win", "", ""]
        assert [card for spot in form.spots for card in spot.cards] == [view.led][: bool(view.led)]
        assert form.round_label.text() == f"Round {view.round_number} of 5"
        assert "the round" not in felek.page.narration()


def test_a_puzzle_s_verdict_follows_a_change_of_language(start):
    felek = start("puzzle")
    right = {card.damage for card in winning_cards(felek.page.model.view)}
    felek.press(key_of(felek, {face.damage for face in felek.form.near_hand.faces} - right), "End")
    felek.main.settings.language.set(Language.TURKISH)
    assert felek.form.ending_headline.text().endswith(" doğru kart değil")


def test_undo_after_a_duel_never_leaves_two_matches_to_go_on_with(start, lucky):
    felek = start("duel", "--best-of", 3)
    felek.press(*"11111", "Ctrl+Z", "1")
    assert (felek.page.model.live.practice, len(stored(felek))) == (None, 1)
    felek.press("Ctrl+Z", "Ctrl+Z", "2", "1", "Return")
    assert [game.practice for game in stored(felek) if game.can_continue] == ["undo"]


def test_a_number_past_the_last_puzzle_is_refused(start):
    felek = start("puzzle", 2)
    felek.press("Ctrl+G", "6", "1", "Return")
    assert felek.part("problem").text() == "The puzzles run from 1 to 60."
    felek.press("Backspace", "Return")
    assert felek.record.setup.number == 6
