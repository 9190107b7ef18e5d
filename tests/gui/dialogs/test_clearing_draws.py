"""Clear the history, and the class draws."""

import json

import pytest


def class_file(folder, name):
    pupils = [{"kind": "plain", "label": f"{name} {n}"} for n in range(5)]
    wheel = {"name": name, "remove": True, "segments": pupils}
    (file := folder / f"{name}.felek").write_text(
        json.dumps({"format": 2, "game": "wheel", "wheel": wheel})
    )
    return file


@pytest.mark.parametrize(("start_over", "come_up"), [(False, [2, 1]), (True, [0, 0])])
def test_class_draws_go_on_unless_the_user_asks_otherwise(start, tmp_path, start_over, come_up):
    files = [class_file(tmp_path, name) for name in ("5A", "6B")]
    start("wheel").press("S")
    start(files[0]).press("C", "C")
    felek = start(files[1])
    felek.press("C", "Ctrl+H")
    felek.click(felek.part("clear_button"))
    assert "• 1 past game\n" in felek.part("question").text()
    assert "unfinished" not in felek.part("question").text()
    box = felek.part("draws_box")
    assert (box.text(), box.isChecked()) == ("Also start 2 draws over", False)
    box.setChecked(start_over)
    felek.click(felek.part("confirm_button"))
    assert len(felek.page.model.view.picks) == come_up[1]
    assert [len(start(file).page.model.view.picks) for file in files] == come_up


def test_without_a_draw_nothing_is_asked_about_draws(start):
    felek = start("wheel")
    felek.press("S", "Ctrl+H")
    felek.click(felek.part("clear_button"))
    assert not felek.part("draws_box").isVisible()
    assert "draw" not in felek.part("question").text()


def test_the_spins_of_a_die_are_a_game_like_any_other(start, tmp_path):
    sides = [{"kind": "plain", "label": side} for side in "123456"]
    (die := tmp_path / "die.felek").write_text(
        json.dumps({"format": 2, "game": "wheel", "wheel": {"name": "Die", "segments": sides}})
    )
    felek = start(die)
    felek.press("C", "Ctrl+N", "C", "C", "Ctrl+H")
    felek.click(felek.part("clear_button"))
    assert not felek.part("draws_box").isVisible()
    assert "• 1 unfinished game\n" in felek.part("question").text()
    felek.click(felek.part("confirm_button"))
    assert (len(felek.main.context.history.unfinished("picker")), felek.steps) == (1, 2)


@pytest.mark.parametrize(("start_over", "come_up"), [(False, 5), (True, 0)])
def test_a_draw_in_which_everyone_has_come_up_is_a_draw_still(start, tmp_path, start_over, come_up):
    files = [class_file(tmp_path, name) for name in ("5A", "6B")]
    start("wheel").press("S")
    start(files[0]).press(*"CCCCC")
    felek = start(files[1])
    felek.press(*"CCCCC", "Ctrl+H")
    felek.click(felek.part("clear_button"))
    assert "• 1 past game\n" in felek.part("question").text()
    assert felek.part("draws_box").text() == "Also start 2 draws over"
    felek.part("draws_box").setChecked(start_over)
    felek.click(felek.part("confirm_button"))
    assert len(felek.page.model.view.picks) == come_up
    assert [len(start(file).page.model.view.picks) for file in files] == [come_up] * 2
