"""A file dialog opens where the last file of its kind was chosen."""

from pathlib import Path


def folder_of(felek):
    return Path(felek.dialog.directory().path())


def save_a_copy(felek, file):
    felek.choose("save_action")
    felek.give_file(file)


def test_games_are_looked_for_where_one_was_last_saved_after_a_quit_too(start, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    save_a_copy(start("wheel"), stick / "game")
    felek = start("wheel")
    felek.choose("open_action")
    assert folder_of(felek) == stick


def test_a_folder_that_is_gone_gives_way_to_home(start, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    save_a_copy(felek := start("wheel"), stick / "game")
    stick.rename(tmp_path / "elsewhere")
    felek.choose("open_action")
    assert folder_of(felek) == Path.home()


def test_an_export_goes_where_the_last_one_went_and_not_among_the_games(start, tmp_path):
    for name in ("games", "exports"):
        (tmp_path / name).mkdir()
    felek = start("wheel")
    felek.press("Space")
    felek.choose("history_action")
    felek.click(felek.part("export_button"))
    felek.give_file(tmp_path / "exports" / "scores")
    felek.qtbot.waitUntil((tmp_path / "exports" / "scores.xlsx").exists)
    save_a_copy(felek := start("wheel"), tmp_path / "games" / "game")
    felek.choose("history_action")
    felek.click(felek.part("export_button"))
    assert folder_of(felek) == tmp_path / "exports"


def test_the_class_folder_of_an_earlier_release_is_kept(start, settings_file, tmp_path):
    settings_file.write_text(f"[General]\nclass_folder={tmp_path.as_posix()}/class.zip\n")
    felek = start()
    felek.choose("marks_action")
    felek.click(felek.part("zip_button"))
    assert folder_of(felek) == tmp_path
