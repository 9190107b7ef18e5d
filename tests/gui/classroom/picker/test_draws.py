"""A draw belongs to its list: through edits, windows, files and an upgrade."""

import json
import shutil
from pathlib import Path

import pytest

from felek.storage.database import history_path
from tests.gui.classroom.editor.editing import choose_wheel, click_cell, editor, type_into
from tests.gui.classroom.picker.picking import (
    absent,
    choose_class,
    classes,
    come_up,
    edit,
    leave_editor,
    paste_class,
    pick_a_name,
    rename,
    tap,
    to_come,
)

NAMES = ["Ada", "Can", "Işıl", "Ece", "Nur", "Efe"]
FIXTURES = Path(__file__).parents[3] / "fixtures"
ELSEWHERE = "This draw is open in another window."


@pytest.fixture
def felek(start):
    felek = paste_class(pick_a_name(start), NAMES, "7-A")
    felek.press(*"CCC")
    return felek


@pytest.fixture
def account(monkeypatch, tmp_path):
    """Log in as someone else, or with "data" as oneself again."""

    def log_in(name):
        for variable in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            monkeypatch.setenv(variable, str(tmp_path / name))

    return log_in


def save_list(felek, file):
    edit(felek).click(felek.part("save_button"))
    felek.give_file(file)
    leave_editor(felek)
    return file


def relabel(felek, row, label):
    edit(felek)
    grid = felek.part("segments").model()
    grid.setData(grid.index(row, 0), label)
    leave_editor(felek)


def pupils(felek):
    return [pupil.name for pupil in felek.form.roster.pupils]


def test_a_renamed_list_keeps_its_draw_and_its_one_row_in_the_history(felek, start):
    drawn = come_up(felek)
    rename(edit(felek), "Yediler")
    felek.click(felek.part("play_button"))
    assert (come_up(felek), classes(felek)) == (drawn, ["Yediler"])
    felek = start()
    assert come_up(felek) == drawn
    [game] = felek.main.context.history.unfinished("picker")
    assert game.rules_name == "Yediler"


def test_pupils_keep_their_state_when_renamed_moved_and_joined_by_others(felek, start):
    tap(felek, away := to_come(felek)[0])
    first, second, third = come_up(felek)
    relabel(felek, NAMES.index(first), "Zeynep")
    click_cell(edit(felek), NAMES.index(second), "label")
    felek.click(felek.part("remove_button"))
    felek.click(felek.part("add_button"))
    type_into(felek, felek.part("segments").place, "label", "X")
    click_cell(felek, 1, "label")
    felek.click(felek.part("up_button"))
    leave_editor(felek)
    relabel(felek, [name.upper() for name in pupils(felek)].index("X"), second)
    felek = start()
    assert (come_up(felek), absent(felek)) == (["Zeynep", third], [away])
    assert (second in to_come(felek), felek.form.card.segment.label) == (True, third)


def test_a_finished_draw_stays_so_until_everyone_is_put_back(felek, start):
    felek.press(*"CCC")
    drawn = come_up(felek)
    assert come_up(start()) == drawn
    felek = start()
    assert pick_a_name(start, beside=True).form.headline.text() == ELSEWHERE
    felek.activate()
    edit(felek).click(felek.part("add_button"))
    leave_editor(felek)
    felek = start()
    assert (come_up(felek), to_come(felek)) == (drawn, ["1"])
    felek.press("C")
    start().press("B")
    felek = start()
    assert (come_up(felek), len(felek.main.context.history.unfinished("picker"))) == ([], 1)


def test_a_list_of_the_old_name_and_the_same_pupils_is_another_list(felek):
    drawn = come_up(felek)
    rename(edit(felek), "7-B")
    leave_editor(felek)
    assert come_up(paste_class(felek, NAMES, "7-A")) == []
    felek.press("C")
    choose_class(felek, "7-B")
    assert come_up(felek) == drawn


def test_a_duplicate_and_a_copied_file_are_other_lists(felek, start):
    drawn, folder = come_up(felek), history_path().with_name("wheels")
    shutil.copy(next(folder.iterdir()), folder / "copy.felek")
    edit(felek).click(felek.part("duplicate_button"))
    felek.click(felek.part("play_button"))
    felek, draws = start(), []
    for name in classes(felek):
        choose_class(felek, name)
        draws.append(come_up(felek))
    assert sorted(draws) == [[], [], drawn]


def test_a_second_window_says_where_the_draw_is_and_takes_it_once_it_is_free(felek, start):
    second = pick_a_name(start, beside=True)
    second.press("C", "B", "Ctrl+N", "Ctrl+R", "C")
    tap(second, to_come(second)[0])
    assert (second.form.headline.text(), second.steps) == (ELSEWHERE, 0)
    felek.activate()
    felek.press("C")
    drawn = come_up(felek)
    paste_class(felek, ["Duru", "Mert"], "8-C")
    second.activate()
    second.press("C")
    assert (come_up(second)[:4], len(come_up(second))) == (drawn, 5)


def test_of_two_windows_on_a_fresh_list_only_the_first_to_spin_has_the_draw(start):
    first = paste_class(pick_a_name(start), NAMES)
    second = pick_a_name(start, beside=True)
    first.form.spin_action.trigger()
    second.form.spin_action.trigger()
    assert (second.form.headline.text(), come_up(second)) == (ELSEWHERE, come_up(first))


def test_a_list_from_a_stick_is_kept_without_its_draw(felek, start, account, tmp_path):
    drawn, stick = come_up(felek), save_list(felek, tmp_path / "7-A.felek")
    account("board")
    felek = start(stick)
    assert (come_up(felek), pupils(felek)) == ([], NAMES)
    felek.press("C")
    there = come_up(felek)
    assert come_up(pick_a_name(start)) == there
    felek = start(stick)
    assert come_up(felek) == there
    assert (classes(felek), felek.notice) == (["7-A"], "")
    account("data")
    assert come_up(start(stick)) == drawn


@pytest.mark.parametrize(
    ("here", "there", "first_two", "lists"),
    [
        (True, False, ["Home", "Can"], ["7-A"]),
        (False, True, ["Ada", "Board"], ["7-A"]),
        (True, True, ["Home", "Can"], ["7-A", "7-A (2)"]),
    ],
)
def test_of_a_list_that_comes_back_the_later_version_stays_or_else_both(
    felek, start, account, tmp_path, here, there, first_two, lists
):
    turns = [pupil.turn for pupil in felek.form.roster.pupils]
    stick = save_list(felek, tmp_path / "7-A.felek")
    if here:
        relabel(felek, 0, "Home")
    if there:
        account("board")
        relabel(felek := start(stick), 1, "Board")
        stick = save_list(felek, tmp_path / "back.felek")
        account("data")
    for is_news in (there, False):
        felek = start(stick)
        assert (pupils(felek)[:2], classes(felek), bool(felek.notice)) == (
            first_two,
            lists,
            is_news,
        )
        assert [pupil.turn for pupil in felek.form.roster.pupils] == turns


def bring_from_home(start, account, stick, row, label):
    account("home")
    relabel(felek := start(stick), row, label)
    later = save_list(felek, stick.with_name(f"{label}.felek"))
    account("data")
    return start(later)


@pytest.mark.parametrize(
    ("edits_copy", "lists"), [(False, ["7-A", "7-A (2)"]), (True, ["7-A", "7-A (2)", "7-A (3)"])]
)
def test_later_versions_go_into_one_copy_unless_that_is_edited_too(
    felek, start, account, tmp_path, edits_copy, lists
):
    stick = save_list(felek, tmp_path / "7-A.felek")
    relabel(felek, 0, "Board")
    choose_class(felek := bring_from_home(start, account, stick, 1, "First"), "7-A (2)")
    felek.press(*"CC")
    turns = [pupil.turn for pupil in felek.form.roster.pupils]
    if edits_copy:
        relabel(felek, 5, "Edited")
    felek = bring_from_home(start, account, stick, 2, "Second")
    assert (classes(felek), lists[-1] in felek.notice) == (lists, True)
    choose_class(felek, lists[-1])
    assert pupils(felek) == ["Ada", "First", "Second", *NAMES[3:]]
    choose_class(felek, "7-A (2)")
    assert [pupil.turn for pupil in felek.form.roster.pupils] == turns
    assert classes(start(tmp_path / "First.felek")) == lists


def test_a_copy_that_changes_on_both_sides_never_takes_its_original_s_place(
    felek, start, account, tmp_path
):
    stick = save_list(felek, tmp_path / "7-A.felek")
    relabel(felek, 0, "Board")
    choose_class(felek := bring_from_home(start, account, stick, 1, "First"), "7-A (2)")
    stick = save_list(felek, tmp_path / "copy.felek")
    relabel(felek, 5, "Edited")
    choose_class(felek := bring_from_home(start, account, stick, 2, "Second"), "7-A")
    assert (pupils(felek), len(classes(felek))) == (["Board", *NAMES[1:]], 3)


def test_a_list_that_is_deleted_and_brought_again_has_its_draw(felek, start, account, tmp_path):
    turns = [pupil.turn for pupil in felek.form.roster.pupils]
    stick = save_list(felek, tmp_path / "7-A.felek")
    relabel(felek, 0, "Board")
    felek = bring_from_home(start, account, stick, 1, "Home")
    for name in classes(felek):
        choose_class(felek, name)
        edit(felek).click(felek.part("delete_button"))
        leave_editor(felek)
    felek = start(tmp_path / "Home.felek")
    assert (classes(felek), pupils(felek)[:2]) == (["7-A"], ["Ada", "Home"])
    assert [pupil.turn for pupil in felek.form.roster.pupils] == turns


def test_the_list_of_classes_opens_a_typed_file_as_the_same_list_each_time(start, tmp_path):
    wheel = {"name": "9-C", "remove": True, "segments": [{"label": name} for name in NAMES]}
    (file := tmp_path / "a.felek").write_text(
        json.dumps({"format": 3, "game": "wheel", "wheel": wheel})
    )
    for spins in (1, 2):
        felek = pick_a_name(start)
        felek.form.class_box.setFocus()
        felek.press("Home")
        felek.give_file(file)
        felek.form.spin_button.click()
        assert (classes(felek), len(come_up(felek))) == (["9-C"], spins)


def test_a_saved_draw_goes_on_only_where_its_list_has_none(felek, start, account, tmp_path):
    saved = come_up(felek)
    felek.choose("save_action")
    felek.give_file(file := tmp_path / "draw.felek")
    felek.press("C")
    drawn = come_up(felek)
    felek = start(file)
    assert (come_up(felek), "keeps the draw" in felek.notice) == (saved, True)
    felek.press("Esc")
    assert come_up(felek) == drawn
    account("board")
    start(file)
    assert come_up(pick_a_name(start)) == saved


@pytest.fixture
def upgraded(settings_file):
    """As release 0.3.0 left it. 7-B lost a pupil after its last spin, and 8-C was on a stick."""
    shutil.copytree(FIXTURES / "format-3" / "class-lists", history_path().parent)
    shutil.move(history_path().with_name("felek.ini"), settings_file)


OLD_DRAWS = {"7-A": ["Çağrı", "Can", "Ece"], "7-B": ["Efe", "İpek"], "8-C": ["Kerem"]}


@pytest.mark.usefixtures("upgraded")
def test_the_draws_of_the_last_release_go_on(start):
    felek = start()
    assert come_up(felek) == OLD_DRAWS["8-C"]
    assert classes(felek) == list(OLD_DRAWS)
    for name, drawn in OLD_DRAWS.items():
        choose_class(felek, name)
        assert come_up(felek) == drawn
        felek.press(*"C" * 4)
        assert sorted(come_up(felek)) == sorted(pupils(felek))


@pytest.mark.usefixtures("upgraded")
def test_an_old_draw_follows_a_rename_and_is_not_given_to_a_new_list_of_its_name(start):
    felek = editor(start)
    choose_wheel(felek, "7-A")
    rename(felek, "Yediler")
    leave_editor(felek)
    felek.choose("pick_action")
    assert come_up(paste_class(felek, ["Ada", "Can", "Işıl", "Ece", "Çağrı"], "7-A")) == []
    choose_class(felek, "Yediler")
    assert come_up(felek) == OLD_DRAWS["7-A"]


@pytest.mark.usefixtures("upgraded")
def test_an_old_list_keeps_its_draw_when_its_file_is_edited_by_hand(start):
    choose_class(felek := pick_a_name(start), "7-A")
    felek.press("C")
    drawn = come_up(felek)
    [file] = history_path().with_name("wheels").glob("7-a*")
    saved = json.loads(file.read_bytes())
    saved["wheel"]["segments"].insert(0, {"label": "Yeni"})
    file.write_text(json.dumps(saved))
    choose_class(felek := pick_a_name(start), "7-A")
    assert (come_up(felek), to_come(felek)[0]) == (drawn, "Yeni")


def test_an_edit_after_everyone_is_put_back_brings_no_older_draw_back(felek, start):
    felek.choose("repeat_action")
    felek.press("C", "B")
    relabel(felek, 0, "Eda")
    assert come_up(pick_a_name(start)) == []


@pytest.mark.parametrize("has_another", [True, False])
def test_a_deleted_list_leaves_the_wheel(felek, has_another):
    drawn = come_up(felek)
    if has_another:
        paste_class(felek, ["Ali", "Veli"], "7-B").press("C")
    edit(felek).click(felek.part("delete_button"))
    leave_editor(felek)
    expected = (["7-A"], drawn) if has_another else (["Class list"], [])
    assert (classes(felek), come_up(felek)) == expected
