"""Whose game it is, crossed with matches, undo, a quit, a second window and clearing."""

import pytest
from PySide6.QtWidgets import QLabel, QLineEdit

from felek.duel.puzzles import winning_cards
from felek.gui.platform.background import Background
from felek.storage.files import write_record
from felek.storage.statistics import beaten_opponents
from tests.gui.duel.test_challenges import key_of, play_well
from tests.gui.game.test_slips import continue_row
from tests.gui.window.test_finding_the_way import click, give_name
from tests.storage.keeping import LOST, WON, figures, newest

MATCH = ("duel", "--rules", "tactical", "--best-of", 3)


@pytest.fixture
def family(start, lucky):
    """A window on the home page that knows Bora, and Ada, who is playing."""
    felek = start()
    give_name(felek, "Bora")
    give_name(felek, "Ada")
    return felek


def become(felek, name):
    felek.press("Ctrl+0")
    click(felek, {"Ada": "person_1", "Bora": "person_2"}[name])


def person(felek):
    return felek.main.settings.name.value


def games(felek):
    return newest(felek.main.context.history)[::-1]


def clear(felek):
    felek.press("Ctrl+H")
    click(felek, "clear_button", "confirm_button")
    felek.press("Esc")


def open_replay(felek, row):
    felek.press("Ctrl+H")
    felek.part("tabs").setCurrentWidget(felek.part("games_tab"))
    felek.part("games").selectRow(row)
    click(felek, "replay_button")


def finish_match(felek):
    play_well(felek)
    while felek.form.again_button.text() == "Next duel":
        felek.click(felek.form.again_button)
        play_well(felek)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("doors", "key"),
    [(["wheel_tile"], "C"), (["duel_tile"], "1"), (["challenges_button", "thrifty_tile"], "1")],
)
def test_each_person_has_their_own_game_behind_every_tile(family, start, doors, key, restart):
    felek = family
    click(felek, *doors)
    felek.press(key)
    adas = felek.record
    become(felek, "Bora")
    felek = start() if restart else felek
    assert not felek.part("continue_button").isVisible()
    click(felek, *doors)
    assert (felek.steps, felek.page.model.can_undo) == (0, False)
    felek.press(key)
    assert [game.player for game in games(felek)] == ["Ada", "Bora"]
    become(felek, "Ada")
    click(felek, *doors)
    assert felek.record == adas


def test_nobody_finishes_another_s_puzzle(family):
    family.press("Ctrl+4")
    puzzle = family.record.setup.number
    family.press(key_of(family, {card.damage for card in winning_cards(family.page.model.view)}))
    become(family, "Bora")
    family.press("Ctrl+4")
    assert (family.record.setup.number, family.steps) == (puzzle, 0)
    play_well(family)
    assert family.form.ending_detail.text() == "Solved: 1 of 60"
    assert [(game.player, game.achieved) for game in games(family)] == [("Ada", 0), ("Bora", 1)]


def test_the_name_in_settings_takes_over_no_game(family):
    family.press("Ctrl+2", "1")
    family.choose("name_action")
    family.dialog.findChild(QLineEdit).setText("Bora")
    family.press("Return")
    assert (family.form.near_plaque.player, family.steps) == ("Bora", 0)
    assert not family.form.return_button.isVisible()
    assert [game.player for game in games(family)] == ["Ada"]


def test_a_name_in_players_and_rules_gets_the_game_that_was_chosen(family):
    family.press("Ctrl+2", "1", "Ctrl+Shift+N")
    family.part("first_name").setText("Bora")
    click(family, "thrifty_tile", "play_button")
    assert not family.form.return_button.isVisible()
    family.press("1")
    stored = [(game.player, game.second_kind) for game in games(family)]
    assert stored == [("Ada", "random"), ("Bora", "thrifty")]


def test_a_game_between_people_is_offered_to_everyone_and_hides_nobody_s_own(family):
    family.press("Ctrl+1", "C", "Ctrl+0")
    click(family, "together_button", "play_button")
    family.press("C")
    together = family.record
    become(family, "Bora")
    click(family, "continue_button")
    assert (family.record, person(family)) == (together, "Bora")
    become(family, "Ada")
    click(family, "wheel_tile")
    assert (family.steps, [seat.name for seat in family.record.setup.seats]) == (1, ["Ada"])


@pytest.mark.parametrize(("owner", "playing"), [("Ada", "Ada"), ("", "Bora")])
def test_continuing_from_scores_brings_the_owner_unless_it_has_no_name(family, owner, playing):
    give_name(family, owner)
    family.press("Ctrl+2", "1")
    give_name(family, "Bora")
    continue_row(family, 0)
    family.activate()
    family.press("1")
    assert (person(family), family.steps) == (playing, 2)
    assert [game.player for game in games(family)] == [owner]


def test_playing_on_from_another_s_replay_is_one_s_own_practice(family):
    family.press("Ctrl+2", *"11111")
    become(family, "Bora")
    open_replay(family, 0)
    family.page.practise_from_replay()
    family.press("1")
    stored = [(game.player, game.practice) for game in games(family)]
    assert stored == [("Ada", None), ("Bora", "repeat")]


def test_playing_on_from_another_s_file_is_one_s_own_practice(family, start, tmp_path):
    family.press("Ctrl+2", "1")
    write_record(file := tmp_path / "ada.felek", adas := family.record)
    become(family, "Bora")
    start(file).press("1")
    felek = start()
    assert (felek.form.near_plaque.player, felek.steps) == ("Bora", 2)
    stored = [(game.player, game.practice) for game in games(felek)]
    assert stored == [("Ada", None), ("Bora", "file")]
    become(felek, "Ada")
    click(felek, "duel_tile")
    assert felek.record == adas


def test_someone_else_does_not_have_to_delete_the_last_name(family):
    click(family, "name_button")
    assert family.dialog.findChild(QLineEdit).text() == ""
    family.press("Esc")
    family.choose("name_action")
    assert family.dialog.findChild(QLineEdit).text() == "Ada"


def test_a_name_that_was_edited_into_nonsense_is_refused_and_nobody_becomes_it(family):
    family.press("Ctrl+2", "1")
    become(family, "Bora")
    family.main.context.history.database.write(
        lambda db: db.execute("UPDATE games SET player = ?", ["x" * 50])
    )
    continue_row(family, 0)
    assert (person(family), family.notice) == ("Bora", "A name has at most 40 characters.")


def test_each_window_has_its_own_person_and_frees_the_game_of_one_who_left(family, start):
    family.press("Ctrl+2", "1", "Ctrl+0")
    second = start(beside=True)
    family.activate()
    become(family, "Bora")
    second.activate()
    click(second, "duel_tile")
    assert (person(second), second.steps) == ("Ada", 1)


def test_looking_at_a_match_between_two_duels_changes_no_streak(start, monkeypatch):
    numbers = [WON]
    monkeypatch.setattr("felek.gui.game.dealer.new_game_number", lambda: numbers[-1])
    start("duel").press(*"11111", "Return", *"11111")
    numbers.append(LOST)
    start("duel", "--best-of", 3).press(*"11111")
    numbers.append(WON)
    felek = start("duel", "--rules", "classic")
    felek.press(*"11111", "Return", *"11111", "Ctrl+0")
    before = games(felek)
    assert felek.part("continue_button").text() == "Continue: Match, duel 2"
    click(felek, "continue_button")
    results = [(game.key, game.outcome, game.played_at) for game in games(felek)[:5]]
    assert results == [(game.key, game.outcome, game.played_at) for game in before]
    assert figures(felek.main.context.history)[-2:] == (2, 2)


@pytest.mark.parametrize("meanwhile", ["1", "11111"])
def test_the_next_start_is_back_in_an_older_match_that_was_continued(start, lucky, meanwhile):
    felek = start(*MATCH)
    play_well(felek)
    felek.press("Ctrl+0")
    click(felek, "duel_tile")
    felek.press(*meanwhile, "Ctrl+0")
    before = games(felek)
    click(felek, "challenges_button", "random_tile")
    stored = games(felek)
    assert stored[:2] == [before[0]._replace(can_continue=False), before[1]]
    felek = start()
    assert felek.form.match_label.text() == "Duel 2 of 3\nYou: 1\nRandom: 0"
    assert games(felek) == stored, "The quit stored something, which a crash would have lost."


def test_yes_they_are_mine_takes_the_match_that_stands_between_two_duels(start, lucky):
    felek = start(*MATCH)
    play_well(felek)
    give_name(felek, "Ada")
    click(felek, "confirm_button", "challenges_button", "random_tile")
    assert felek.form.again_button.text() == "Next duel"
    finish_match(felek)
    assert {(game.player, game.can_continue) for game in games(felek)} == {("Ada", False)}
    assert felek.main.context.history.read(beaten_opponents, None) == {("Ada", "random")}
    felek.press("Ctrl+0")
    door = felek.part("challenges_button")
    assert door.accessibleDescription() == "Next opponent: Thrifty"
    assert door.property("art") == "faces/thrifty"


@pytest.mark.parametrize("meanwhile", ["", "another duel", "quit"])
def test_an_opponent_s_tile_goes_on_with_a_match_between_two_duels(start, lucky, meanwhile):
    felek = start(*MATCH)
    play_well(felek)
    record = felek.record
    felek.press("Ctrl+0")
    if meanwhile == "quit":
        felek = start()
    elif meanwhile:
        click(felek, "duel_tile")
        felek.press(*"11111", "Ctrl+0")
    assert felek.part("continue_button").text() == "Continue: Match against Random, duel 2"
    click(felek, "challenges_button", "random_tile")
    if meanwhile == "another duel":
        assert felek.record.setup == record.setup.sequel(record.replay())
    else:
        assert felek.record == record


@pytest.mark.parametrize("how", ["here", "elsewhere", "and quit"])
def test_clearing_between_two_duels_keeps_the_match_and_none_of_its_results(start, lucky, how):
    felek = start(*MATCH)
    play_well(felek)
    clear(start(beside=True) if how == "elsewhere" else felek)
    assert [(game.outcome, game.game_of_match) for game in games(felek)] == [(None, 2)]
    if how == "and quit":
        felek = start()
    else:
        felek.activate()
        felek.press("Ctrl+Z", "Ctrl+Shift+Z")
        felek.click(felek.form.again_button)
    assert felek.record.setup.games_before == 1
    assert [(game.outcome, game.game_of_match) for game in games(felek)] == [(None, 2)]


@pytest.mark.parametrize(
    ("arguments", "keys"), [("duel", "11111"), ("wheel --players Ada,Can", "SS"), ("wheel", "S")]
)
def test_undo_and_redo_bring_no_cleared_result_back(start, lucky, arguments, keys):
    felek = start(*arguments.split())
    felek.press(*keys)
    clear(felek)
    felek.press("Ctrl+Z", "Ctrl+Shift+Z")
    assert (felek.page.model.view.over, games(felek)) == (True, [])


@pytest.mark.parametrize("on_table", [True, False])
def test_reveal_in_the_replay_of_a_game_that_goes_on_is_help_for_it(start, on_table):
    felek = start("duel")
    felek.press("1", *([] if on_table else ["Ctrl+N", "1"]))
    open_replay(felek, 0 if on_table else 1)
    felek.press("Ctrl+D")
    assert all(felek.form.far_hand.faces)
    felek.press("Esc")
    assert [game.practice for game in games(felek)] == ["reveal", None][: 2 - on_table]


def test_reveal_is_not_carried_into_such_a_replay_nor_given_for_another_window_s_game(start):
    start("duel").press("1")
    felek = start("wheel", "--reveal", beside=True)
    open_replay(felek, 0)
    assert not any(felek.form.far_hand.faces)
    felek.press("Ctrl+D")
    assert not any(felek.form.far_hand.faces)
    assert (felek.notice, games(felek)[0].practice) == (
        "That game is open in another window.",
        None,
    )


def undo_note(felek):
    button = felek.main.form.tools.widgetForAction(felek.main.form.undo_action)
    return button.findChild(QLabel).text(), button.geometry()


@pytest.mark.parametrize(
    ("arguments", "key", "words"),
    [
        ("duel", "1", "A win won't count"),
        ("wheel", "C", "A win won't count"),
        ("wheel --players Ada,Can", "C", ""),
        ("duel --number 5", "1", ""),
        ("wheel", "S", ""),
    ],
)
def test_undo_says_beforehand_when_it_is_help_and_stays_in_its_place(start, arguments, key, words):
    felek = start(*arguments.split())
    silent, place = undo_note(felek)
    felek.press(key)
    assert (silent, undo_note(felek)) == ("", (words, place))
    felek.press("Ctrl+Z")
    assert undo_note(felek) == ("", place)


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_warning_on_undo_is_whole_in_any_window(start, language):
    felek = start("duel", "--lang", language)
    felek.press("1")
    for size in ((1024, 740), (1120, 750), (1600, 900), (1920, 1080)):
        felek.resize(*size)
        note = felek.main.form.tools.widgetForAction(felek.main.form.undo_action).findChild(QLabel)
        assert 0 < note.fontMetrics().horizontalAdvance(note.text()) <= note.width(), size


def test_a_match_that_is_won_after_an_undo_says_that_it_was_practice(start, lucky):
    felek = start(*MATCH)
    felek.press("1", "Ctrl+Z")
    finish_match(felek)
    assert felek.form.ending_headline.text() == "You win the match!"
    assert felek.form.ending_detail.text().endswith("A practice win: it does not count.")
    assert felek.form.again_button.text() == "Play again"


def test_a_win_at_the_wheel_after_an_undo_says_that_it_was_practice(start, lucky):
    felek = start("wheel")
    felek.press("C", "Ctrl+Z", "C", "1", "5", "6", "9", "Return", "S")
    assert felek.form.ending_detail.text().endswith("A practice win: it does not count.")


def test_a_quit_in_mid_spin_with_the_odds_open_is_quiet(start, lucky):
    felek = start("wheel", speed="slow")
    felek.press("F9", "C")
    assert felek.page.animating
    for background in felek.window.findChildren(Background):
        background.cancel()  # As `aboutToQuit` does, before the window shuts down.
    assert start("wheel").steps == 1


def test_someone_without_a_result_is_not_shown_another_s_scores_as_their_own(family):
    click(family, "duel_tile")
    family.press(*"11111")
    become(family, "Bora")
    family.press("Ctrl+H")
    box = family.dialog.form.player
    assert ([box.itemText(0), box.itemText(1)], box.currentText()) == (["Ada", "Bora"], "Bora")
