"""The list in which a wheel is chosen."""

from felek.gui.wheel.collection import record_of
from felek.storage.database import history_path
from felek.storage.files import write_record
from felek.wheel.rules import DIE
from tests.gui.classroom.editor.editing import editor


def entries(felek):
    box = felek.part("wheel_box")
    return [box.itemText(row) for row in range(box.count())]


def test_a_file_and_the_users_own_wheels_are_in_sight_above_the_rest(start):
    (folder := history_path().with_name("wheels")).mkdir(parents=True)
    for number in range(1, 21):
        write_record(folder / f"{number}.felek", record_of(DIE._replace(name=f"{number}-A")))
    felek = editor(start)
    own = [f"{number}-A" for number in range(1, 21)]
    assert entries(felek)[:22] == ["From a file…", *own, "Classic wheel"]
    (box := felek.part("wheel_box")).setFocus()
    felek.press("End")
    felek.click(box)
    rows = box.view()
    assert rows.indexAt(rows.rect().topLeft()).data() == "From a file…"
    assert rows.verticalScrollBar().isVisible()
    box.hidePopup()


def test_the_shows_wheel_is_not_offered_for_a_game_in_which_players_stop(start):
    felek = start("wheel")
    felek.choose("chooser_action")
    assert "Classic wheel" in entries(felek)
    assert "Show wheel" not in entries(felek)
    for action in ("show_action", "editor_action", "lab_action"):
        felek.press("Esc")
        felek.choose(action)
        assert "Show wheel" in entries(felek)
