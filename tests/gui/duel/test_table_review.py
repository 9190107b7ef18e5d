"""The review of a tactical duel, on the table, and what the middle of that table says."""

import pytest
from PySide6.QtCore import QRect, Qt

from felek.duel.analysis.position import Position
from felek.duel.analysis.review import mistakes_in
from felek.duel.analysis.solver import best_cards, value
from felek.gui.platform.launch import Language, Speed
from felek.storage.files import read_record
from tests.gui.duel.test_challenges import key_of, play_well, stored

ALONE = ("duel", "--rules", "tactical", "--number", 7)
FOR_TWO = (*ALONE, "--players", "Ada,Can")
LONG_NAMES = (*ALONE, "--players", "Abdurrahman Karaosmanoğlu,Abdurrahman Büyükyıldırım")
WATCHED = ("duel", "--watch", "--rules", "tactical", "--number", 7)


def move(felek):
    felek.press("Right" if felek.page.mode == "watch" else "1")


def review(felek):
    """Play to the end, open the review, and give the mistakes that it should show."""
    while not felek.page.model.view.over:
        move(felek)
    seats = felek.record.setup.people or (0, 1)
    mistakes = [each for each in mistakes_in(felek.record) if each.seat in seats]
    felek.click(felek.form.review_button)
    return mistakes


def marked(felek, word):
    return [
        face
        for hand in felek.form.hands
        for place, face in enumerate(hand.faces)
        if hand.item(place).text().endswith(f", {word}")
    ]


def pick(felek, face):
    hand = next(hand for hand in felek.form.hands if face in hand.faces)
    felek.click(hand, hand.card_rect(hand.faces.index(face)).center().toPoint())


@pytest.mark.parametrize("arguments", [ALONE, FOR_TWO, WATCHED])
def test_each_mistake_is_shown_in_its_own_round_with_both_cards_marked(start, arguments):
    felek = start(*arguments)
    mistakes, form = review(felek), felek.form
    assert len(mistakes) > (arguments is not ALONE)
    assert form.next_mistake_button.isEnabled() is (len(mistakes) > 1)
    assert (felek.dialog, felek.main.form.replay_place.isVisible()) == (None, False)
    for number, (view, played, better, _) in [*enumerate(mistakes, start=1), (1, mistakes[0])]:
        assert tuple(hand.faces for hand in form.hands) == view.hands
        assert form.round_label.text() == f"Round {view.round_number} of 5"
        on_table = [card for spot in form.spots if spot.isVisible() for card in spot.cards]
        assert on_table == ([view.led] if view.led else [])
        assert (marked(felek, "played"), marked(felek, "better")) == ([played], [better])
        name = f"{form.plaques[view.to_move].player}: " if arguments is not ALONE else ""
        assert form.review_headline.text() == f"{name}Mistake {number} of {len(mistakes)}"
        assert better.label in form.review_sentence.text()
        assert form.review_sentence.text() in felek.page.narration()
        assert form.try_button.isVisible() is (arguments is not WATCHED)
        felek.click(form.next_mistake_button)


@pytest.mark.parametrize("arguments", [ALONE, FOR_TWO])
def test_at_a_second_try_a_wrong_card_is_explained_and_the_right_one_plays_on(start, arguments):
    felek = start(*arguments)
    first, form = review(felek)[0], felek.form
    felek.press("Return")
    assert (form.headline.text(), marked(felek, "better")) == ("Find the better card", [])
    assert form.practice.isVisible()
    pick(felek, first.played)
    assert (marked(felek, "played"), len(felek.record.moves)) == (
        [first.played],
        first.moves_before,
    )
    felek.press("Return")
    pick(felek, first.better)
    assert felek.record.moves[first.moves_before].card == first.better.name
    assert (form.prompt.text() == "Right! Now finish it") is (arguments is ALONE)
    felek.press("Ctrl+Z")
    assert form.headline.text() == "Find the better card"


def test_a_second_try_is_animated_to_its_end(start):
    felek = start(*ALONE)
    review(felek)
    felek.main.settings.speed.set(Speed.FAST)
    felek.press("Return")
    while not (view := felek.page.model.view).over:
        felek.press(key_of(felek, best_cards(Position.of(view))))
        assert felek.page.animating
        while felek.page.animating:
            felek.skip_step()
    assert (felek.form.log.count(), felek.form.close_review_button.hasFocus()) == (5, True)


def test_a_second_try_stores_nothing_and_leaves_the_match_where_it_was(start, lucky):
    felek = start("duel", "--opponent", "perfect", "--best-of", 3)
    assert review(felek)
    live, games = felek.page.model.live.record, stored(felek)
    felek.click(felek.form.try_button)
    play_well(felek)
    assert (felek.form.ending.isVisible(), felek.form.match_label.isVisible()) == (True, False)
    felek.click(felek.form.close_review_button)
    assert (felek.record, stored(felek)) == (live, games)
    assert not felek.form.review_controls.isVisible()
    felek.press("Return")
    assert (felek.record.setup.games_before, felek.page.model.live.practice) == (1, None)


def test_a_win_at_the_second_try_is_called_practice(start, monkeypatch):
    monkeypatch.setattr("felek.gui.game.dealer.new_game_number", lambda: 11)
    felek = start("duel", "--rules", "tactical")
    assert review(felek)
    assert not felek.form.practice.isVisible()
    felek.press("Return")
    play_well(felek)
    assert felek.form.review_controls.isVisible()
    assert felek.form.ending_headline.text() == "You win!"
    assert "A practice win" in felek.form.ending_detail.text()


def saved_copy(felek, folder):
    felek.choose("save_action")
    felek.give_file(file := folder / "copy.felek")
    return read_record(file)


@pytest.mark.parametrize("keys", [[], ["Return"]])
def test_a_copy_that_is_saved_in_a_review_is_the_whole_duel(start, lucky, tmp_path, keys):
    felek = start("duel", "--opponent", "perfect", "--best-of", 3)
    assert review(felek)
    felek.press(*keys)
    assert saved_copy(felek, tmp_path) == felek.page.model.live.record


def test_a_copy_of_a_puzzle_is_without_its_wrong_card(start, tmp_path):
    felek = start("puzzle", 1)
    question = felek.record
    felek.press("1")
    assert felek.page.model.replay
    assert saved_copy(felek, tmp_path) == question


def test_the_mistakes_are_worked_out_before_review_is_pressed(start):
    felek = start(*ALONE)
    value.cache_clear()
    felek.press(*"11111")
    felek.qtbot.waitUntil(lambda: value.cache_info().misses > 0)
    before = value.cache_info().misses
    assert review(felek)
    assert value.cache_info().misses == before


def test_clicking_on_where_review_was_does_not_close_it(start, lucky):
    felek = start("duel", "--rules", "tactical")
    felek.press(*"11111")
    assert felek.form.offer_button.isVisible()
    button = felek.form.review_button
    spot = button.mapTo(felek.page.widget, button.rect().center())
    for _ in range(4):
        felek.click(felek.page.widget, spot)
        assert felek.form.review_note.isVisible()


def test_a_duel_without_a_mistake_is_praised(start):
    felek = start(*ALONE)
    play_well(felek)
    assert review(felek) == []
    assert felek.form.review_headline.text() == "You played perfectly"
    assert felek.form.practice.isVisible()
    assert not felek.form.try_button.isVisible()
    felek.press("Return")
    assert (felek.page.model.replay, felek.form.verdict.isVisible()) == (None, True)


def test_a_review_follows_a_change_of_language_and_gives_way_to_a_new_game(start):
    felek = start(*ALONE)
    count = len(review(felek))
    felek.main.settings.language.set(Language.TURKISH)
    assert felek.form.review_headline.text() == f"Hata 1 / {count}"
    assert len(marked(felek, "daha iyi")) == 1
    felek.press("Ctrl+N")
    assert (marked(felek, "daha iyi"), felek.form.review_note.isVisible()) == ([], False)
    assert all(spot.isVisible() for spot in felek.form.spots)


def test_the_same_deal_again_is_a_game_and_no_longer_the_review(start):
    felek = start(*FOR_TWO)
    review(felek)
    felek.press("Ctrl+R", "1")
    assert (felek.form.review_controls.isVisible(), felek.page.model.live.position) == (False, 1)


def lines_in(label):
    if not (label.text() and label.wordWrap()):
        return int(bool(label.text()))
    metrics, room = label.fontMetrics(), QRect(0, 0, label.width(), 1000)
    needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, label.text())
    return round(needed.height() / metrics.lineSpacing())


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize(
    "arguments", [ALONE, FOR_TWO, LONG_NAMES, WATCHED, ("puzzle", 1), ("puzzle", 45)]
)
def test_the_middle_of_a_tactical_table_has_three_lines_at_most(start, arguments, language):
    felek = start(*arguments, "--lang", language)
    felek.resize(1024, 740)
    form = felek.form
    while not (view := felek.page.model.view).over:
        labels = form.headline, form.detail, form.prompt
        assert 0 < sum(map(lines_in, labels)) <= 3, [label.text() for label in labels]
        if felek.page.mode == "puzzle":
            felek.press(key_of(felek, best_cards(Position.of(view))))
        else:
            move(felek)


@pytest.mark.parametrize(
    ("players", "short"),
    [
        ("Ayşe Nur Büyükyıldırım,Can", ["Ayşe Nur…", "Can"]),
        ("Mehmet Karaosmanoğlu,Mehmet Büyükyıldırım", ["Mehmet Karao…", "Mehmet Büyük…"]),
        ("Abdurrahmangazi 5A,Abdurrahmangazi 5B", ["…ahmangazi 5A", "…ahmangazi 5B"]),
    ],
)
def test_long_names_stay_apart_in_the_tally_and_in_the_middle(start, players, short):
    form = start("duel", "--rules", "tactical", "--players", players, "--best-of", 3).form
    assert form.match_label.text().splitlines()[1:] == [f"{name}: 0" for name in short]
    assert form.prompt.text() in [f"{name}'s turn" for name in short]


def test_a_last_card_has_no_hint_to_spoil_the_game(start, lucky):
    felek = start("duel", "--rules", "tactical")
    felek.press(*"111")
    assert felek.form.hint_button.isVisible()
    felek.press("1", "H")
    assert (felek.form.hint_button.isVisible(), felek.page.model.practice) == (False, None)


def test_turkish_calls_the_opponent_as_its_plaque_does_and_never_before_a_verb(start):
    felek = start(*ALONE, "--lang", "tr")
    assert felek.form.far_plaque.player == "Rastgele"
    assert felek.form.detail.text() == "Önce oynayan: Rastgele"
    felek.press(*"11111")
    assert felek.form.detail.text() == "Turu alan: Rastgele"
    assert felek.form.ending_headline.text() == "Kazanan: Rastgele"


def test_the_classic_duel_keeps_its_turkish_sentences(start):
    felek = start("duel", "--number", 1, "--lang", "tr")
    felek.press("1")
    assert felek.form.detail.text() == "Turu Bilgisayar aldı."
    felek.press(*"1111")
    assert felek.form.ending_headline.text() == "Bilgisayar kazandı"
