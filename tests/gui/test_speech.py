"""Both games can be played from what is said."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QTableView, QWidget

from felek.gui.widgets.speech import Speaker


def said(felek, *keys):
    felek.press(*keys)
    return felek.form.speaker.sentence


def test_the_wheel_is_spoken(start):
    felek = start("wheel", "--number", 42)
    assert said(felek).endswith("You have 250 points. C spins, and S takes your points.")
    assert said(felek, "C").startswith("Play for 250. Pick 4 numbers. You need at least 3 hits.")
    assert said(felek, "1", "5") == "Picked: 1, 5. Pick 2 more."
    result = said(felek, "6", "7", "Return")
    assert result.startswith("Drawn 1, 5, 6, 9. 3 hits: +250.")
    assert result.endswith("You have 500 points.")
    assert said(felek, "S").startswith("You keep 500 points.")


def test_a_classic_duel_is_spoken_without_its_hidden_cards(start):
    felek = start("duel", "--number", 42)
    assert (
        said(felek)
        == "Round 1 of 5. Your cards: Bulbasaur 50, Pikachu 40, Zubat 50. Choose a card."
    )
    assert said(felek, "1") == (
        "You: Bulbasaur 50. Computer: Butterfree 10. You take the round. Score: You 5, Computer 0. "
        "Round 2 of 5. Your cards: Pikachu 40, Zubat 50, Jigglypuff 70. Choose your next card."
    )
    assert said(felek, *"1111").endswith(
        "Score: You 25, Computer 0. You win! A practice win: it does not count."
    )


def test_a_tactical_duel_speaks_the_open_hand_and_the_opening_lead(start):
    felek = start("duel", "--rules", "tactical")
    while not (view := felek.page.model.view).led:
        felek.press("Ctrl+N")
    assert f"Random opens with {view.led.label}. Answer with a card." in said(felek)
    assert all(card.label in said(felek) for hand in view.hands for card in hand)
    felek.press("Tab", "Right", "Return")
    assert (felek.form.far_hand.hasFocus(), felek.form.far_hand.currentRow()) == (True, 1)
    assert felek.steps == 0


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it is an announcement")
def test_a_sentence_reaches_the_screen_reader_as_a_notification(start, qtbot, monkeypatch):
    def notifications():
        readers = map(QAccessible.queryAccessibleInterface, felek.window.findChildren(QWidget))
        role, name = QAccessible.Role.Notification, QAccessible.Text.Name
        return [each.text(name) for each in readers if each.role() is role]

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    felek = start("duel", "--number", 42)
    sentence = said(felek, "1")
    qtbot.waitUntil(lambda: notifications()[-1:] == [sentence])


def test_a_key_works_twice_though_a_screen_reader_takes_its_time_away(start):
    felek = start("duel")
    for kind in [QEvent.Type.KeyPress, QEvent.Type.KeyRelease] * 2:
        felek.stroke(kind, Qt.Key.Key_1, timestamp=0)
    assert felek.steps == 2


def test_the_rules_are_read_aloud(start):
    felek = start("wheel")
    felek.press("F1")
    speaker = felek.dialog.findChild(Speaker)
    assert speaker.sentence.startswith("Rules\nYou start with 250 points.")
    felek.part("tabs").setCurrentIndex(1)
    assert not speaker.sentence.startswith("Rules")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it is an announcement")
def test_a_dialog_speaks_from_outside_itself_or_orca_would_repeat_it(start, qtbot, monkeypatch):
    def sources():
        readers = map(QAccessible.queryAccessibleInterface, felek.window.findChildren(QWidget))
        return [
            each.object().window()
            for each in readers
            if each.role() is QAccessible.Role.Notification
            and each.text(QAccessible.Text.Name).startswith("Rules")
        ]

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    felek = start("wheel")
    felek.press("F1")
    qtbot.waitUntil(lambda: sources() == [felek.window])


def heard(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def tab_stops(felek):
    """Once round, each with the name of the group that a screen reader says on the way in."""
    stops = []
    while True:
        felek.press("Tab")
        widget = QApplication.focusWidget()
        group = QAccessible.queryAccessibleInterface(widget.parentWidget())
        is_said = group.role() is QAccessible.Role.Border
        stop = heard(widget.parentWidget()) if is_said else "", heard(widget)
        if stop in stops:
            return stops
        stops.append(stop)


def test_a_new_page_waits_longer_to_speak_than_one_that_the_reader_knows(start, qtbot):
    felek = start("puzzle")
    timer = felek.form.speaker.findChild(QTimer)
    first = timer.interval()
    qtbot.waitUntil(lambda: not timer.isActive())
    assert first > 4 * timer.interval()


@pytest.mark.parametrize("name", ["log", "tracker"])
def test_tab_into_a_list_lands_on_its_first_row_and_leaves_no_selection(start, name):
    felek = start("duel")
    felek.press("1", "1")
    rows = getattr(felek.form, name)
    while not rows.hasFocus():
        felek.press("Tab")
    assert rows.selectedItems() == [rows.item(0)]
    felek.press("Down")
    assert rows.selectedItems() == [rows.item(1)]
    felek.press("Tab")
    assert not rows.selectedItems()


def test_players_and_rules_names_itself_and_its_groups_and_tab_lands_on_the_choices(start):
    felek = start("duel", "--rules", "tactical", "--opponent", "perfect", "--best-of", 5)
    felek.press("Ctrl+Shift+N")
    assert felek.dialog.findChild(Speaker).sentence == "Players and rules"
    assert [stop for stop in tab_stops(felek) if stop[0]] == [
        ("Against whom?", "Perfect"),
        ("Rules", "Tactical"),
        ("Length", "Best of 5"),
    ]
    felek.click(felek.part("best_of_7"))
    assert ("Length", "Best of 7") in tab_stops(felek)


def test_who_is_playing_is_one_tab_stop_and_the_arrows_change_it(start):
    felek = start()
    for name in ("Ada", "Ece"):
        felek.main.settings.own_names.add(name)
    felek.main.settings.name.set("Ece")
    assert [name for group, name in tab_stops(felek) if group == "Who is playing?"] == [
        "Ece",
        "Someone else…",
    ]
    felek.part("person_2").setFocus()
    felek.press("Left")
    assert felek.main.settings.name.value == "Ada"


def test_the_puzzles_are_one_tab_stop_and_the_arrows_walk_them(start):
    felek = start()
    felek.choose("challenges_action")
    assert felek.part("ChallengesPage").findChild(Speaker).sentence.endswith("Solved: 0 of 60.")
    puzzles = [stop for stop in tab_stops(felek) if stop[1].startswith("Puzzle")]
    assert puzzles == [("Level 1: every card is in sight", "Puzzle 1, Next")]
    felek.press("Tab", "Tab", "Left", "Up", "Down", "Left")
    assert heard(QApplication.focusWidget()) == "Puzzle 20"
    felek.press("End", "Up", "Return")
    assert felek.record.setup.number == 40


def test_the_league_and_the_history_say_each_cell_with_its_column(start):
    def selected(name):
        grid = felek.dialog.findChild(QTableView, name)
        grid.setFocus(Qt.FocusReason.TabFocusReason)
        cells = grid.selectionModel().selectedIndexes()
        return [cell.data(Qt.ItemDataRole.AccessibleTextRole) for cell in cells]

    felek = start("wheel", "--players", "Ada,Ece")
    felek.press("S", "S", "Ctrl+H")
    assert selected("league")[:2] == ["Player: Ada", "Played: 1"]
    assert selected("rivals")[:2] == ["Against: Ece", "Played: 1"]
    assert "Score: 250–250" in selected("games")
