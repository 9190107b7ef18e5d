"""The home page, the challenges, the league and who is playing, by clicks."""

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMenu, QToolButton

from felek.core.seat import Kind
from felek.duel.setup import DuelOptions
from felek.gui.duel.challenges import PuzzleButton
from tests.gui.duel.test_challenges import play_well
from tests.storage.keeping import newest

TO_500 = ("C", "1", "5", "6", "9", "Return")


def click(felek, *names):
    for name in names:
        felek.click(felek.part(name))
        if not felek.dialog:
            felek.activate()


def tools(felek):
    return [action.iconText() for action in felek.main.form.tools.actions()]


def give_name(felek, name):
    felek.press("Ctrl+0")
    click(felek, "name_button")
    felek.dialog.findChild(QLineEdit).setText(name)
    felek.press("Return")


def test_a_newcomer_has_few_things_to_press_and_no_menu_is_long(start):
    felek = start()
    assert len([b for b in felek.window.findChildren(QAbstractButton) if b.isVisible()]) <= 12
    assert tools(felek) == ["Rules", "Scores", "Sound", "Full screen"]
    for key in ("Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"):
        felek.press(key)
        assert tools(felek)[:3] == ["Home", "New", "Undo"]
        for menu in felek.window.findChildren(QMenu):
            assert len([each for each in menu.actions() if not each.isSeparator()]) <= 10


def test_a_family_game_is_two_clicks_away_and_the_league_says_who_leads(start, lucky):
    felek = start()
    click(felek, "together_button")
    felek.part("name_1").setText("Ada")
    felek.part("name_2").setText("Can")
    click(felek, "play_button")
    felek.press(*TO_500, "S", "S", "Ctrl+0", "Ctrl+H")
    assert (felek.part("standing").isVisible(), felek.part("standing").text()) == (
        True,
        "Ada leads",
    )


def test_after_a_game_of_four_the_winner_leads_and_each_name_has_its_rivals(start, lucky):
    start("duel", "--players", "Can,Ece", "--rules", "tactical").press(*"1" * 10)
    felek = start("wheel", "--players", "Zeynep,Ada,Can,Ece")
    felek.press(*TO_500, *"SSSS", "Ctrl+H")
    box = felek.part("games_box")
    box.setCurrentText("Wheel")
    box.activated.emit(box.currentIndex())
    assert felek.table("league") == [
        ["Zeynep", "1", "1", "0", "0"],
        *([name, "1", "0", "0", "1"] for name in ("Ada", "Can", "Ece")),
    ]
    felek.part("league").selectRow(1)
    assert felek.table("rivals") == [
        ["Can", "1", "0", "1", "0"],
        ["Ece", "1", "0", "1", "0"],
        ["Zeynep", "1", "0", "0", "1"],
    ]


def test_the_path_leads_from_the_first_opponent_to_the_second(start, lucky):
    felek = start()
    click(felek, "challenges_button")
    assert felek.part("random_tile").accessibleName() == "Random, Next"
    click(felek, "random_tile")
    play_well(felek)
    while felek.form.again_button.text() == "Next duel":
        felek.click(felek.form.again_button)
        play_well(felek)
    felek.press("Ctrl+H")
    assert felek.table("games")[-1][1].endswith("Duel 1 of 3")
    felek.press("Esc")
    felek.choose("challenges_action")
    path = [
        felek.part(f"{kind}_tile").accessibleName() for kind in ("random", "thrifty", "perfect")
    ]
    assert path == ["Random, Beaten", "Thrifty, Next", "Perfect"]
    click(felek, "thrifty_tile")
    assert felek.record.setup.options == DuelOptions.tactical(Kind.THRIFTY, best_of=3)


def test_winning_a_single_tactical_duel_offers_the_match(start, lucky):
    felek = start("duel", "--rules", "tactical")
    play_well(felek)
    assert (felek.page.model.view.winner, felek.form.offer_button.text()) == (0, "Play a match")
    felek.click(felek.form.offer_button)
    assert felek.record.setup.options == DuelOptions.tactical(best_of=3)


@pytest.mark.parametrize(("answer", "solved"), [("confirm_button", 1), ("keep_button", 0)])
def test_the_first_name_is_offered_what_was_played_without_one(start, lucky, answer, solved):
    felek = start("puzzle")
    play_well(felek)
    felek.press("Ctrl+1", *TO_500, "S", "Ctrl+2", "1")
    give_name(felek, "Ada")
    assert felek.part("question").text().startswith("3 games on this computer")
    felek.press("Return")
    click(felek, answer)
    assert ("500" in felek.part("wheel_tile").accessibleDescription()) == solved
    felek.press("Ctrl+2", "1")
    games = newest(felek.main.context.history)
    assert {g.player for g in games} == {g.read_record().setup.seats[0].name for g in games}
    assert [game.player for game in games] == (["Ada"] * 3 if solved else ["Ada", "", "", ""])
    felek.choose("challenges_action")
    assert sum(each.solved for each in felek.window.findChildren(PuzzleButton)) == solved
    give_name(felek, "")
    give_name(felek, "Can")
    assert felek.dialog is None


def test_the_names_of_friends_take_nothing_over(start):
    felek = start("wheel")
    felek.press("S", "Ctrl+0")
    click(felek, "together_button")
    felek.part("name_1").setText("Ada")
    click(felek, "play_button")
    assert (felek.dialog, felek.main.settings.name.value) == (None, "")


def test_one_press_changes_who_is_playing(start):
    felek = start()
    give_name(felek, "Çağla")
    give_name(felek, "Can")
    assert [felek.part(f"person_{n}").text() for n in (1, 2)] == ["Can", "Çağla"]
    click(felek, "person_2", "duel_tile")
    assert felek.form.near_plaque.player == "Çağla"


def test_the_figures_in_the_middle_follow_the_cards(start):
    felek = start("duel", "--number", 1)
    for _ in range(5):
        felek.press("1")
        left, right = (spot.cards[0].damage for spot in (felek.form.near_spot, felek.form.far_spot))
        if left != right:
            assert felek.form.headline.text() == f"{left} {'<' if left < right else '>'} {right}"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("puzzle", "This is a puzzle"),
        ("duel --rules tactical --best-of 5", "more of 5 duels"),
        ("duel --players Ada,Can", "looks away"),
        ("wheel --players Ada,Can", "take turns"),
        ("duel", ""),
    ],
)
def test_the_rules_begin_with_what_is_on_the_table(start, arguments, words):
    felek = start(*arguments.split())
    felek.press("F1")
    assert felek.part("on_table").isVisible() == bool(words)
    assert words in felek.part("on_table").text()


def test_a_name_is_picked_three_steps_from_the_classroom_door(start):
    felek = start()
    click(felek, "classroom_button", "pick_button")
    QApplication.clipboard().setText("Ada\nCan\nEce")
    click(felek, "first_paste_button", "accept_button")
    felek.activate()
    felek.click(felek.form.spin_button)
    view = felek.page.model.view
    assert ([each.label for each in view.rules.segments], view.rules.remove) == (
        ["Ada", "Can", "Ece"],
        True,
    )
    assert felek.steps == 1


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_tools_never_cover_a_menu(start, language):
    felek = start("wheel", "--lang", language)
    bar, tools = felek.window.menuBar(), felek.main.form.tools
    felek.resize(1000, 700)
    assert felek.main.form.home_action.priority() is QAction.Priority.NormalPriority
    for width in range(720, 1400, 16):
        felek.resize(width, 700)
        assert not bar.findChild(QToolButton, "qt_menubar_ext_button").isVisible(), width
    assert {action.priority() for action in tools.actions()} == {QAction.Priority.NormalPriority}


def test_two_who_share_a_win_are_joined_as_in_a_sentence(start):
    felek = start("wheel", "--players", "Ada,Can")
    felek.press("S", "S", "Ctrl+H")
    assert felek.part("standing").text() == "Ada and Can share the lead"
    assert felek.table("games")[0][4] == "Won by Ada and Can"


def test_a_duel_between_two_computers_is_nobody_s_win_or_loss(start, lucky):
    felek = start("duel", "--watch")
    while not felek.page.model.view.over:
        felek.choose("step_action")
    felek.press("Ctrl+H")
    [(title, played, who_won, *others)] = felek.table("duels")
    assert (title, played, any(others)) == ("Classic duel (watched)", "1", False)
    assert who_won.startswith("First computer")
    assert felek.part("duels_played").text() == "0"
