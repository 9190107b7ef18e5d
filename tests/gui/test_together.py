"""Several people at one screen: the wheel in teams, the curtain, names and their records."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from felek.core.game import Onlooker
from felek.core.seat import Kind, Seat
from felek.duel.rules import Rules
from felek.duel.setup import DuelOptions, DuelSetup
from felek.gui.duel.curtain import Curtain
from tests.gui.driver import LEFT

TEAMS = "Aslanlar,Kartallar,Işıl,Deniz"
FRIENDS = ("duel", "--opponent", "human", "--players", "Ada,Deniz")


@pytest.fixture(autouse=True)
def quick_hands(monkeypatch):
    monkeypatch.setattr("felek.gui.duel.curtain.SECONDS_TO_PASS", 0)


def names(felek):
    return [seat.name for seat in felek.record.setup.seats]


def test_teams_take_turns_until_a_podium_and_then_the_next_one_begins(start, lucky):
    felek = start("wheel", "--players", TEAMS)
    felek.press("C", "1", "5", "6", "9", "Return", "S", "C")
    view = felek.page.model.view
    assert (view.scores, view.stopped[1], view.turn) == ((500, 250, 0, 250), True, 3)
    assert felek.form.headline.text() == "Deniz's turn"
    felek = start("wheel")
    felek.press("S")
    assert (felek.form.podium.isVisible(), felek.page.model.view.winners) == (True, [0])
    felek.press("Return")
    assert names(felek) == ["Kartallar", "Işıl", "Deniz", "Aslanlar"]
    felek.press("Ctrl+0")
    felek.click(felek.part("wheel_tile"))
    assert names(felek) == [""]


@pytest.mark.parametrize(
    "pasted", ["Ada\r\nDeniz\r\nIşıl\r\n", "Ad\n1. Ada\n2. Deniz\n3. Işıl", "Ada\tDeniz\tIşıl"]
)
def test_a_pasted_list_fills_the_names_which_are_remembered(start, pasted):
    felek = start("wheel")
    felek.press("Ctrl+Shift+N")
    QApplication.clipboard().setText(pasted)
    felek.part("name_1").paste()
    felek.click(felek.part("play_button"))
    felek.activate()
    felek.press("Ctrl+N")
    assert names(felek) == ["Ada", "Deniz", "Işıl"]
    felek = start()
    felek.press("Ctrl+Shift+N")
    assert (felek.part("count_3").isChecked(), felek.part("name_3").text()) == (True, "Işıl")


def test_seven_names_or_two_alike_get_a_message_and_the_game_stays(start):
    felek = start("wheel")
    felek.press("C", "Ctrl+Shift+N")
    QApplication.clipboard().setText("a,b,c,d,e,f,g")
    felek.part("name_1").paste()
    assert "one to six players, not 7" in felek.part("advice").text()
    felek.click(felek.part("count_2"))
    felek.part("name_1").setText("Ada")
    felek.part("name_2").setText("ADA")
    felek.click(felek.part("play_button"))
    assert (felek.part("problem").text(), felek.steps) == ("Two players are called ADA.", 1)


def offered_to_two(felek):
    felek.press("Ctrl+1", "Ctrl+Shift+N")
    felek.click(felek.part("count_2"))
    return [felek.part(f"name_{place}").text() for place in (1, 2)]


def test_friends_are_offered_at_the_other_game_and_known_in_any_case(start):
    felek = start("duel")
    felek.press("Ctrl+Shift+N")
    QApplication.clipboard().setText("Işıl\nİbrahim")
    felek.part("first_name").paste()
    felek.click(felek.part("play_button"))
    felek.activate()
    assert offered_to_two(felek) == ["Işıl", "İbrahim"]
    felek.part("name_1").setText("ibrahim")
    felek.part("name_2").setText("IŞIL")
    felek.click(felek.part("play_button"))
    assert names(felek) == ["İbrahim", "Işıl"]


def test_names_that_nobody_gave_are_not_offered(start):
    felek = start("wheel")
    for _ in range(2):
        assert offered_to_two(felek) == ["", ""]
        felek.click(felek.part("play_button"))
        felek.activate()
        assert names(felek) == ["Player 1", "Player 2"]
        felek.press("S", "S", "Return")


def test_the_history_opens_on_the_score_between_friends(start, lucky):
    felek = start("wheel", "--players", "Ada,Deniz")
    felek.press("C", "1", "5", "6", "9", "Return", "S", "S", "Ctrl+H")
    assert felek.part("standing").isVisible()
    assert felek.part("standing").text() == "Ada leads"


def test_the_home_page_leads_back_to_a_game_that_was_replaced(start):
    felek = start("duel")
    felek.press("1", "Ctrl+N", "Ctrl+0")
    felek.click(felek.part("continue_button"))
    assert felek.steps == 1


def test_the_chooser_sets_a_pairing_that_new_games_keep(start):
    felek = start("duel")
    felek.press("Ctrl+Shift+N")
    felek.part("first").setCurrentIndex(1)
    felek.click(felek.part("perfect_tile"))
    felek.click(felek.part("play_button"))
    felek.activate()
    felek.press("Ctrl+N")
    assert felek.record.setup.options == DuelOptions(
        (Seat(Kind.RANDOM), Seat(Kind.PERFECT)), Rules.TACTICAL
    )
    assert start("duel").record.setup.rules == "classic"


def held(felek):
    hands = felek.page.model.shown.game.view(Onlooker.REVEAL).hands
    return [[face.name for face in hand] for hand in hands]


def named(felek, cards):
    lines = [line for line in felek.all_text().splitlines() if "unseen" not in line]
    return [card for card in cards if any(card in line for line in lines)]


def test_no_text_gives_one_person_the_other_s_hand(start):
    felek = start(*FRIENDS)
    felek.press("F12")
    ada, deniz = held(felek)
    assert named(felek, ada + deniz) == []
    felek.press("1", "Return")
    assert (named(felek, ada), named(felek, deniz), felek.steps) == (ada, [], 0)
    felek.press("1")
    assert "Pass to Deniz" in felek.all_text()
    assert named(felek, ada + deniz) == []
    felek.press("Return")
    assert (named(felek, ada), named(felek, deniz)) == ([], deniz)
    for keys in (["Ctrl+Z"], ["Return", "Ctrl+Shift+Z"], ["Return", "Ctrl+1", "Ctrl+2"]):
        felek.press(*keys)
        assert named(felek, ada + deniz) == []
    felek.press("Return")
    assert named(start("duel"), ada + deniz) == []


def test_no_pixel_gives_the_second_person_the_first_one_s_hand_or_choice(start, monkeypatch, lucky):
    deck, pictures = DuelSetup.shuffled(42).deck, []
    deal = DuelSetup.shuffled
    # The second deal swaps the first hand with three cards of the pile.
    for cards, key in ((deck, "1"), (deck[6:9] + deck[3:6] + deck[:3] + deck[9:], "3")):
        monkeypatch.setattr(
            DuelSetup,
            "shuffled",
            lambda *args, c=cards, **more: replace(deal(*args, **more), deck=c),
        )
        felek = start(*FRIENDS)
        felek.press("F12", "Return", key)
        assert felek.record.setup.deck == cards
        behind_the_curtain = felek.picture()
        felek.press("Return")
        pictures.append([behind_the_curtain, felek.picture()])
        felek.press("F12", "1", *["Return", "1"] * 8)
    assert pictures[0] == pictures[1]


def test_each_name_has_its_own_record_and_two_have_a_score_against_each_other(start, lucky):
    start("wheel", "--players", "Ada").press("C", "1", "5", "6", "9", "Return", "S")
    felek = start("wheel", "--players", "Deniz")
    assert felek.form.scoreboard.record is None
    felek = start("wheel", "--players", "Ada,Deniz")
    felek.press("C", "1", "5", "6", "9", "Return", "S", "S", "Ctrl+H")
    assert (felek.part("player").currentText(), felek.part("best").text()) == ("Ada", "500")
    assert (felek.part("played").text(), felek.table("rivals")) == (
        "1",
        [["Deniz", "1", "1", "0", "0"]],
    )


def test_enter_lifts_the_curtain_after_reveal_was_on_and_off(start):
    felek = start(*FRIENDS)
    felek.press("Ctrl+D", "Ctrl+D", "Return")
    assert all(felek.form.near_hand.faces)


def test_the_last_cards_are_laid_face_down_without_a_curtain(start):
    felek = start(*FRIENDS)
    felek.press(*["Return", "1"] * 8)
    form = felek.form
    for hand in form.hands:
        assert not any(curtain.isVisible() for curtain in form.root.findChildren(Curtain))
        assert [each.faces for each in form.hands] == [(None,), (None,)]
        felek.click(hand, hand.card_rect(0).center().toPoint())
    assert felek.page.model.view.over


def test_a_second_press_does_not_lift_the_other_s_curtain(start, monkeypatch):
    monkeypatch.setattr("felek.gui.duel.curtain.SECONDS_TO_PASS", 600)
    felek = start(*FRIENDS)
    felek.press("Return", "Return", "Return")
    assert (felek.steps, named(felek, held(felek)[1])) == (1, [])


def test_undo_a_replay_and_the_same_deal_give_no_choice_away(start):
    felek = start(*FRIENDS)
    felek.press(*["Return", "1"] * 3, "Ctrl+R", "Ctrl+H")
    felek.part("tabs").setCurrentWidget(felek.part("games_tab"))
    felek.click(felek.part("replay_button"))
    assert felek.part("status").text() == "This game can be replayed once it is over."
    steps = []
    for key in ("Esc", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"):
        felek.press(key)
        steps.append(felek.steps)
    assert steps == [3, 2, 0, 2]


def test_the_chooser_remembers_though_a_tile_was_used_since(start):
    felek = start("wheel")
    felek.press("Ctrl+Shift+N")
    felek.click(felek.part("count_5"))
    felek.click(felek.part("play_button"))
    felek.activate()
    felek.press("Ctrl+0")
    felek.click(felek.part("wheel_tile"))
    felek.press("Ctrl+Shift+N")
    assert (names(felek), felek.part("count_5").isChecked()) == ([""], True)


@pytest.mark.parametrize("key", [Qt.Key.Key_Tab, Qt.Key.Key_Return])
def test_a_known_name_is_only_offered(start, key):
    felek = start("wheel", "--players", "Aliye")
    felek.press("S", "Ctrl+Shift+N")
    field = felek.part("name_1")
    felek.click(field)
    QTest.keyClicks(field, "Ali")
    offers = field.completer().popup()
    assert (offers.isVisible(), offers.model().index(0, 0).data()) == (True, "Aliye")
    QTest.keyClick(offers, key)
    if felek.dialog:
        felek.click(felek.part("play_button"))
    assert names(felek) == ["Ali"]


def test_a_name_is_the_same_person_in_any_case_wherever_it_is_given(start):
    start("wheel", "--players", "Aliye,Canan").press("S", "S")
    assert names(start("wheel", "--players", "aliye,CANAN")) == ["Aliye", "Canan"]
    assert names(start("duel", "--players", "ALİYE,canan")) == ["Aliye", "Canan"]
    assert names(start("wheel", "--players", "cAnAn")) == ["Canan"]
    felek = start("wheel")
    felek.choose("name_action")
    felek.part("answer").setText("ALIYE")
    felek.press("Return")
    assert names(felek) == ["Aliye"]


def test_an_unfinished_game_is_found_under_its_names_in_any_case(start):
    start("wheel", "--players", "Aliye,Canan").press("S")
    assert start("wheel", "--players", "aliye,CANAN").steps == 1


def test_two_windows_keep_each_other_s_friends_and_recent_files(start, tmp_path):
    windows = [start("wheel"), start("wheel", beside=True)]
    for place, felek in enumerate(windows):
        felek.activate()
        felek.press("Ctrl+Shift+N")
        QApplication.clipboard().setText("\n".join(f"{name}{place}" for name in "ABCDEF"))
        felek.part("name_1").paste()
        felek.click(felek.part("play_button"))
        felek.activate()
        felek.press("Ctrl+S")
        felek.give_file(tmp_path / f"game{place}")
    settings = start().main.settings
    settings.friends.add("one more than a dozen")
    assert (len(settings.friends.items), len(settings.recent_files.items)) == (13, 2)


def test_play_is_pressed_at_once_though_a_name_is_being_offered(start):
    felek = start("wheel", "--players", "Aliye")
    felek.press("S", "Ctrl+Shift+N")
    field, play = felek.part("name_1"), felek.part("play_button")
    felek.click(field)
    QTest.keyClicks(field, "Ali")
    offers = field.completer().popup()
    QTest.mousePress(offers, LEFT, pos=offers.mapFromGlobal(play.mapToGlobal(play.rect().center())))
    assert (felek.dialog, names(felek)) == (None, ["Ali"])
