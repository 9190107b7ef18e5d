"""Whatever the window saves replaces only a file of its own kind, and only after asking."""

import pytest

WAYS_TO_SAVE = {
    ".xlsx": lambda felek: from_the_lab(felek, "workbook_button"),
    ".png": lambda felek: from_the_lab(felek, "picture_button"),
    ".pdf": lambda felek: from_the_lab(felek, "worksheet_button"),
    ".felek": lambda felek: felek.choose("save_action"),
    ".py": lambda felek: felek.choose("starter_action"),
}


def from_the_lab(felek, button):
    felek.press("Ctrl+L")
    felek.press("Return")
    felek.click(felek.part(button))


@pytest.mark.parametrize("suffix", WAYS_TO_SAVE)
@pytest.mark.parametrize("disguised", [False, True])
def test_a_file_of_another_kind_is_left_alone(start, qtbot, tmp_path, suffix, disguised):
    content = b"\x89PNG" if suffix == ".pdf" else b"%PDF"
    (file := tmp_path / f"work{suffix if disguised else '.txt'}").write_bytes(content)
    WAYS_TO_SAVE[suffix](felek := start("wheel"))
    felek.give_file(file)
    assert f"{file.name}: This is not a {suffix} file" in felek.part("question").text()
    felek.click(felek.part("confirm_button"))
    felek.give_file(tmp_path / "other")
    qtbot.waitUntil((tmp_path / f"other{suffix}").exists)
    assert file.read_bytes() == content


def test_an_earlier_file_is_replaced_only_after_asking(start, tmp_path):
    (file := tmp_path / "mine.py").write_text("mine")
    felek = start("wheel")
    for button, kept in (("keep_button", True), ("confirm_button", False)):
        felek.choose("starter_action")
        felek.give_file(file)
        felek.click(felek.part(button))
        assert (file.read_text("utf-8") == "mine") is kept
