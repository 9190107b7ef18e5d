"""A wheel that someone made is kept until they delete it."""

import errno
import json
import os

import pytest
from PySide6.QtCore import QSettings

from felek.storage.database import history_path
from felek.storage.files import read_record
from felek.wheel.lessons import lessons
from felek.wheel.segments import Lose, Prize
from tests.gui.classroom.editor.editing import click_cell, editor, paste, turn_to, type_into


@pytest.fixture
def folder():
    return history_path().with_name("wheels")


@pytest.fixture
def full_disk(monkeypatch):
    """Clear the set to make room again."""
    full, real = {True}, os.fsync

    def fsync(file):
        if full:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(file)

    monkeypatch.setattr(os, "fsync", fsync)
    return full


def stored(folder):
    wheels = (read_record(file).setup.rules for file in folder.glob("*.felek"))
    return sorted((rules.name, [each.weight for each in rules.segments]) for rules in wheels)


def listed(felek):
    box = felek.part("wheel_box")
    ready_made = {"From a file…", "Classic wheel", "Show wheel", *(each.name for each in lessons())}
    return [name for name in map(box.itemText, range(box.count())) if name not in ready_made]


def rename(felek, name):
    felek.click(felek.part("rename_button"))
    felek.part("answer").setText(name)
    felek.press("Return")
    turn_to(felek)


def test_there_is_no_limit_and_the_list_is_in_the_order_of_the_alphabet(start, folder):
    felek = editor(start)
    felek.press(*["Ctrl+N"] * 11)
    for name in ("Çiçek", "Deniz", "Can/..\\CON"):
        felek.press("Ctrl+N")
        rename(felek, name)
    numbered = [f"My wheel ({number})" for number in range(2, 12)]
    assert listed(editor(start)) == ["Can/..\\CON", "Çiçek", "Deniz", "My wheel", *numbered]
    assert (len(stored(folder)), len(list(folder.glob("cicek-*.felek")))) == (14, 1)


def test_a_duplicate_is_edited_apart_from_the_first(start, folder):
    felek = editor(start)
    felek.press("Ctrl+N")
    felek.click(felek.part("duplicate_button"))
    type_into(felek, 0, "weight", "7")
    assert stored(folder) == [("My wheel", [1, 1]), ("My wheel (2)", [7, 1])]


def test_a_delete_takes_one_wheel_and_can_be_undone(start, folder):
    felek = editor(start)
    felek.press("Ctrl+N", "Ctrl+N")
    type_into(felek, 1, "weight", "5")
    for _ in range(2):
        felek.click(felek.part("delete_button"))
    assert felek.part("problem").text() == "“My wheel (2)” is deleted. Undo brings it back."
    assert stored(folder) == [("My wheel", [1, 1])]
    felek.press("Ctrl+Z")
    assert stored(folder)[1] == (felek.part("wheel_box").currentText(), [1, 5])
    felek.press("Ctrl+Z", "Ctrl+Z")
    assert stored(folder) == [("My wheel", [1, 1])]


def test_two_windows_that_take_turns_build_on_each_others_work(start, folder):
    first = editor(start)
    first.press("Ctrl+N")
    second = editor(start, beside=True)
    type_into(second, 0, "weight", "2")
    second.press("Ctrl+N")
    type_into(turn_to(first), 1, "weight", "3")
    assert stored(folder) == [("My wheel", [2, 3]), ("My wheel (2)", [1, 1])]
    assert listed(first) == ["My wheel", "My wheel (2)"]


def test_a_wheel_that_changed_behind_the_editor_is_neither_overwritten_nor_deleted(start, folder):
    def change_behind(weight):
        file = max(folder.iterdir(), key=lambda file: file.stat().st_mtime_ns)
        saved = json.loads(file.read_bytes())
        saved["wheel"]["segments"][0]["weight"] = weight
        file.write_text(json.dumps(saved))

    felek = editor(start)
    felek.press("Ctrl+N")
    change_behind(8)
    felek.click(felek.part("delete_button"))
    assert "so it is not deleted" in felek.part("problem").text()
    change_behind(9)
    type_into(felek, 1, "weight", "3")
    assert "yours is a copy" in felek.part("problem").text()
    assert stored(folder) == [("My wheel", [8, 3]), ("My wheel", [9, 1])]


def test_a_full_disk_is_named_and_the_wheel_is_stored_once_there_is_room(start, folder, full_disk):
    felek = editor(start)
    felek.press("Ctrl+N")
    type_into(felek, 0, "weight", "4")
    assert "is not saved yet" in felek.part("problem").text()
    assert felek.part("problem").text().endswith("The disk is full.")
    assert list(folder.iterdir()) == []
    felek.press("Esc")
    full_disk.clear()
    felek.choose("editor_action")
    assert (stored(folder), listed(felek)) == ([("My wheel", [4, 1])], ["My wheel"])


def test_a_damaged_file_is_named_and_left_alone(start, folder):
    folder.mkdir(parents=True)
    (damaged := folder / "yarım.felek").write_text('{"format": 2, "game": "whe')
    felek = editor(start)
    assert felek.part("problem").text().endswith("yarım.felek: The file is cut off before its end.")
    felek.press("Ctrl+N")
    assert (listed(felek), damaged.read_text()) == (["My wheel"], '{"format": 2, "game": "whe')


def test_a_saved_game_in_the_folder_keeps_its_spins(start, folder):
    folder.mkdir(parents=True)
    wheel = {"segments": [{"kind": "pass"}] * 2}
    game = json.dumps({"format": 2, "game": "wheel", "wheel": wheel, "spins": [{"place": 1}]})
    (file := folder / "ders.felek").write_text(game)
    type_into(editor(start), 0, "weight", "2")
    assert (file.read_text(), stored(folder)) == (game, [("", [1, 1]), ("", [2, 1])])


def test_the_wheels_in_the_old_settings_move_once_they_are_safe(
    start, folder, settings_file, full_disk
):
    def in_settings():
        return QSettings(str(settings_file), QSettings.Format.IniFormat)

    segments = [{"kind": "prize", "amount": 9, "label": "Çay, 5"}, {"kind": "lose", "amount": 3}]
    lines = [json.dumps({"name": name, "start": 70, "segments": segments}) for name in "BA"]
    in_settings().setValue("wheels", "\n".join(lines))
    felek = editor(start)
    assert (listed(felek), "disk is full" in felek.part("problem").text()) == (["A", "B"], True)
    assert in_settings().value("wheels") == "\n".join(lines)
    full_disk.clear()
    assert listed(editor(start)) == listed(editor(start)) == ["A", "B"]
    assert not in_settings().contains("wheels")
    rules = read_record(next(folder.glob("b-*"))).setup.rules
    assert (rules.start, rules.segments) == (70, (Prize(9, label="Çay, 5"), Lose(3)))


def test_a_pasted_list_leaves_the_wheel_of_another_day_as_it_is(start, folder):
    felek = editor(start)
    felek.press("Ctrl+N")
    paste(felek, "Ada\nCan\nEce\nNur")
    paste(felek, "7-A listesi\n1. Ada\n2. Can\n3. Ece")
    felek = editor(start)
    click_cell(felek, 0, "label")
    paste(felek, "Efe\nIşıl")
    sizes = [(name, len(weights)) for name, weights in stored(folder)]
    assert sizes == [("7-A listesi", 3), ("My wheel", 4), ("My wheel (2)", 2)]
