"""Setting up a show."""

import pytest
from PySide6.QtGui import QAccessible

from felek.core.seat import Seat
from felek.gui.wheel.collection import template_of
from felek.gui.widgets.name_field import NameField
from felek.storage.database import history_path
from felek.storage.files import read_record, write_record
from felek.wheel.show.setup import SHOW_WHEEL, ShowOptions
from tests.gui.classroom.editor.editing import editor, paste
from tests.gui.classroom.show.showing import QUESTIONS, press, set_up, show_file

TWENTY = "Soru\tCevap\n" + "\n".join(f"{n} × 3?\t{n * 3}" for n in range(20))


@pytest.fixture
def felek(start):
    return set_up(start())


def library():
    files = history_path().with_name("wheels").glob("*.felek")
    return {(setup := read_record(file).setup).rules.name: setup for file in files}


def choose(felek, box, text):
    row = felek.part(box).findText(text)
    assert row >= 0
    felek.part(box).setCurrentIndex(row)
    felek.part(box).activated.emit(row)


def type_question(felek, row, column, text):
    felek.part("table").setCurrentCell(row, column)
    felek.part("table").setFocus()
    felek.press(*text, "Return")


def test_a_show_is_three_presses_from_the_classroom_door(start):
    felek = start()
    for name in ("classroom_button", "show_button", "count_3", "play_button"):
        press(felek, name)
    setup = felek.record.setup
    assert [seat.name for seat in setup.seats] == ["Blue team", "Yellow team", "Red team"]
    assert (setup.rounds, setup.rules.segments, library()) == (5, SHOW_WHEEL.segments, {})


def test_the_rounds_follow_the_questions_and_teams_until_the_host_sets_them(felek):
    paste(felek, TWENTY)
    press(felek, "count_2")
    assert felek.part("rounds").value() == 10
    felek.part("rounds").setValue(3)
    press(felek, "count_6")
    press(felek, "play_button")
    assert (felek.record.setup.rounds, len(felek.record.setup.questions)) == (3, 20)


def test_every_edit_is_stored_at_once_and_can_be_undone(felek, start):
    type_question(felek, 0, 0, "12")
    type_question(felek, 0, 1, "3")
    paste(felek, "a?\nb?", joins=True)
    assert library()["My questions"].questions == (("12", "3"), ("a?", ""), ("b?", ""))
    press(felek, "remove_button")
    assert len(library()["My questions"].questions) == 2
    press(felek, "undo_button")
    felek = set_up(start())
    choose(felek, "set_box", "My questions")
    assert felek.table("table") == [["12", "3"], ["a?", ""], ["b?", ""], ["", ""]]


def test_answers_are_covered_until_they_are_asked_for(felek):
    def picture_with(answer):
        felek.part("table").item(0, 1).setText(answer)
        return felek.part("table").grab().toImage()

    paste(felek, "a?\tb")
    assert picture_with("1") == picture_with("iki")
    press(felek, "answers_box")
    assert picture_with("1") != picture_with("iki")


def test_a_screen_reader_gets_no_covered_answer(felek):
    def spoken():
        table = QAccessible.queryAccessibleInterface(felek.part("table"))
        return [table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())]

    paste(felek, "Başkent?\tAnkara")
    assert {"Başkent?", "hidden answer", "Ankara"} - set(spoken()) == {"Ankara"}
    press(felek, "answers_box")
    assert "Ankara" in spoken()


def test_a_colleague_s_questions_stay_when_others_take_their_place(start, tmp_path):
    felek = set_up(start(show_file(tmp_path)))
    paste(felek, "a?\tb")
    assert felek.part("set_box").currentText() == "My questions"
    assert library()["Quiz"].questions == QUESTIONS


def test_a_colleague_s_file_enters_the_library_once(felek, tmp_path):
    for _ in range(2):
        choose(felek, "set_box", "From a file…")
        felek.give_file(show_file(tmp_path))
        assert felek.part("rename_button").isEnabled()
    assert list(library()) == ["Quiz"]


def test_a_half_typed_question_stays_with_its_set_when_another_is_chosen(felek):
    paste(felek, "a?\tb")
    felek.part("table").setCurrentCell(1, 0)
    felek.part("table").setFocus()
    felek.press("c")
    choose(felek, "set_box", "No questions yet")
    assert [question.text for question in library()["My questions"].questions] == ["a?", "c"]
    assert felek.part("table").rows() == {}


def test_a_copy_has_the_question_that_is_being_typed(felek, tmp_path):
    felek.part("table").setCurrentCell(0, 0)
    felek.part("table").setFocus()
    felek.press("c", "Ctrl+S")
    felek.give_file(file := tmp_path / "copy.felek")
    assert [question.text for question in read_record(file).setup.questions] == ["c"]


def test_this_week_s_paste_leaves_last_week_s_questions(felek):
    paste(felek, TWENTY)
    press(felek, "play_button")
    paste(set_up(felek), "Kesirler\n1. a?\n2. b?")
    assert {name: len(show.questions) for name, show in library().items()} == {
        "My questions": 20,
        "Kesirler": 2,
    }


def test_questions_that_join_a_long_list_come_into_sight(felek):
    paste(felek, "\n".join(f"Kaç {n}?" for n in range(60)))
    paste(felek, "a?\nb?", joins=True)
    table = felek.part("table")
    assert table.viewport().rect().contains(table.visualItemRect(table.item(60, 0)))


def test_a_faulty_row_is_named_and_nothing_is_lost(felek):
    paste(felek, "a?\nb?")
    type_question(felek, 2, 1, "7")
    press(felek, "play_button")
    assert felek.part("problem").text() == "row 3: The question is empty."
    type_question(felek, 2, 0, "8")
    press(felek, "play_button")
    assert felek.record.setup.questions == (("a?", ""), ("b?", ""), ("8", "7"))


def test_the_sample_is_played_as_it_is_and_copied_when_edited(felek):
    choose(felek, "set_box", "Probability questions")
    assert (felek.part("questions_title").text(), library()) == ("20 questions", {})
    felek.part("table").setCurrentCell(0, 0)
    press(felek, "remove_button")
    assert [len(show.questions) for show in library().values()] == [19]
    choose(felek, "set_box", "Probability questions")
    assert felek.part("questions_title").text() == "20 questions"


def test_teams_are_pasted_and_no_two_are_called_alike(felek):
    felek.part("name_1").setFocus()
    paste(felek, "Kartal\nŞahin\nkartal")
    press(felek, "play_button")
    assert felek.part("problem").text() == "Two players are called kartal."
    felek.part("name_3").clear()
    press(felek, "play_button")
    assert [seat.name for seat in felek.record.setup.seats] == ["Kartal", "Şahin", "Red team"]


def test_questions_keep_their_name_on_another_wheel_but_take_no_picker(felek):
    paste(felek, "a?")
    choose(felek, "wheel_box", "Die")
    assert "cannot be a show" in felek.part("problem").text()
    choose(felek, "wheel_box", "Classic wheel")
    assert felek.part("wheel_box").currentText() == "Classic wheel"
    assert len(library()["My questions"].rules.segments) == 6


def test_a_copy_is_a_fresh_show_for_a_colleague(felek, start, tmp_path):
    paste(felek, TWENTY)
    press(felek, "save_button")
    felek.give_file(file := tmp_path / "copy.felek")
    one, other = start(file).record, start(file).record
    assert (one.moves, len(one.setup.questions)) == ((), 20)
    assert one.setup.number != other.setup.number


def test_a_colleague_s_file_is_opened_for_other_teams(felek, tmp_path):
    choose(felek, "set_box", "From a file…")
    felek.give_file(show_file(tmp_path))
    assert felek.part("set_box").currentText() == "Quiz"
    press(felek, "play_button")
    assert (felek.record.setup.questions, len(felek.record.setup.seats)) == (QUESTIONS, 4)


@pytest.mark.parametrize(
    ("typed", "teams"),
    [("", ["Owls", "Yellow team"]), ("Cats", ["Cats", "Yellow team", "Red team", "Green team"])],
)
def test_a_file_brings_the_teams_that_it_names_unless_others_were_typed(
    felek, tmp_path, typed, teams
):
    show = ShowOptions((Seat(name="Owls"), Seat()), rounds=7, questions=QUESTIONS)
    write_record(file := tmp_path / "home.felek", template_of(show))
    felek.dialog.findChild(NameField).insert(typed)
    choose(felek, "set_box", "From a file…")
    felek.give_file(file)
    press(felek, "play_button")
    setup = felek.record.setup
    assert ([seat.name for seat in setup.seats], setup.rounds) == (teams, 7)


def test_the_editor_keeps_the_questions_of_a_wheel(felek, start):
    paste(felek, TWENTY)
    felek = editor(start)
    felek.part("start").setValue(500)
    press(felek, "scores_box")
    assert "cannot be a show" in felek.part("problem").text()
    press(felek, "duplicate_button")
    assert [(show.rules.start, len(show.questions)) for show in library().values()] == [
        (500, 20)
    ] * 2
    press(felek, "play_button")
    assert felek.page.mode == "show"


def test_it_opens_on_the_show_that_is_on_the_table(start, tmp_path):
    felek = start(show_file(tmp_path, teams=3))
    felek.press("C")
    start(show_file(tmp_path, teams=2))
    felek = start()
    felek.choose("show_action")
    assert felek.part("count_3").isChecked()
