"""A picker in the window."""

import json
from unittest.mock import patch

import pytest
from PySide6.QtGui import QColor, QPainter, QPicture

from felek.classroom.editing.cells import Column
from felek.cli.main import main
from felek.gui.wheel.lettering import write_on
from felek.wheel.colours import fills_of
from felek.wheel.segments import Plain
from tests.gui.classroom.editor.editing import (
    cells,
    choose_wheel,
    click_cell,
    editor,
    paste,
    type_into,
)
from tests.gui.classroom.picker.picking import come_up

NAMES = ["Ada", "<b>Can", "Işıl", "Ece"]


def draw_of(felek, names):
    """From the editor."""
    paste(felek, "\n".join(names))
    if not felek.part("remove_box").isChecked():
        felek.click(felek.part("remove_box"))
    felek.click(felek.part("play_button"))
    felek.activate()
    return felek


def listed(felek):
    return come_up(felek) or [row.title for row in felek.form.log.rows]


def under_the_pointer(wheel):
    segments = wheel.dial.segments
    total = sum(segment.weight for segment in segments)
    along_the_rim = (-wheel.angle / 360 * total + segments[0].weight / 2) % total
    for segment in segments:
        if (along_the_rim := along_the_rim - segment.weight) < 0:
            return segment
    raise AssertionError("the pointer is past the last segment")


def history(capsys):
    main(["history", "--json"])
    return json.loads(capsys.readouterr().out)


def test_a_pasted_list_is_played_and_spun_with_no_score(start):
    felek = editor(start)
    paste(felek, "\n".join(NAMES))
    felek.click(felek.part("play_button"))
    felek.activate()
    felek.click(felek.form.wheel.viewport())
    felek.press(*"CCCCS")
    assert len(listed(felek)) == 5
    assert listed(felek)[-1] == felek.form.card.accessibleDescription()
    assert "2 times" in [row.figure for row in felek.form.log.rows]
    assert felek.window.windowTitle().startswith("My wheel, game")
    assert "practice" not in felek.window.windowTitle()


@pytest.mark.parametrize("count", [3, 100])
def test_pointer_card_and_colour_agree_as_the_wheel_empties(start, count):
    names = [f"Ad{number}" for number in range(count)]
    felek = draw_of(editor(start), names)
    fills = dict(zip(names, fills_of(felek.record.setup.rules.segments), strict=True))
    for spins in range(count):
        felek.press("C")
        segment = under_the_pointer(felek.form.wheel)
        assert (segment.label, segment.colour) == (listed(felek)[-1], fills[segment.label])
        assert (felek.form.card.segment, len(felek.form.wheel.dial.segments)) == (
            segment,
            count - spins,
        )
    card = felek.form.card.grab().toImage()
    assert card.pixelColor(card.width() // 2, card.height() // 18) == QColor(segment.colour)
    assert sorted(listed(felek)) == sorted(names)
    assert felek.form.ending_headline.text() == "Everyone has come up."
    felek.click(felek.form.again_button)
    assert listed(felek) == []
    felek.qtbot.waitUntil(lambda: len(felek.form.wheel.dial.segments) == count)


def test_a_draw_goes_on_after_a_restart_and_after_another_class(start):
    felek = draw_of(editor(start), NAMES)
    felek.press("C", "C")
    drawn = listed(felek)
    felek = start()
    assert (listed(felek), felek.form.headline.text()) == (drawn, "2 of 4 still to come")
    draw_of(editor(start), ["Efe", "Nur"]).press("C")
    felek = editor(start)
    choose_wheel(felek, "My wheel")
    felek.click(felek.part("play_button"))
    assert listed(felek) == drawn


def test_a_draw_goes_on_when_its_list_is_edited(start, capsys):
    felek = draw_of(editor(start), NAMES)
    felek.press("C", "C")
    drawn = listed(felek)
    absent = next(name for name in NAMES if name not in drawn)
    felek = editor(start)
    click_cell(felek, NAMES.index(absent), Column.LABEL)
    felek.click(felek.part("remove_button"))
    felek.click(felek.part("play_button"))
    assert (listed(felek), felek.form.headline.text()) == (drawn, "1 of 3 still to come")
    assert len(history(capsys)) == 1


def test_names_are_typed_one_under_another(start):
    felek = editor(start)
    paste(felek, "\n".join(NAMES))
    type_into(felek, 0, Column.LABEL, "Efe")
    felek.press(*"Nur", "Return")
    assert [label.lower() for label in cells(felek, Column.LABEL)[:2]] == ["efe", "nur"]


def test_one_press_puts_everyone_back_for_good_and_one_undoes_that(start):
    felek = draw_of(editor(start), NAMES)
    felek.press("C", "C")
    drawn = listed(felek)
    felek.click(felek.form.put_back_button)
    felek = start()
    assert (listed(felek), len(felek.form.wheel.dial.segments)) == ([], 4)
    felek.press("Ctrl+Z")
    assert listed(felek) == drawn


def test_the_label_is_kept_back_until_the_wheel_stops(start):
    draw_of(editor(start), NAMES).press("C")
    felek = start(speed="normal")
    felek.press("C")
    assert (felek.form.card.segment, len(listed(felek))) == (None, 1)
    assert len(felek.form.wheel.dial.segments) == 3
    felek.press("C")
    assert (felek.form.card.segment.label, len(listed(felek))) == (listed(felek)[1], 2)


def test_a_picker_is_in_the_history_and_in_no_statistics(start, capsys):
    felek = draw_of(editor(start), NAMES)
    felek.press("C")
    assert [game["result"] for game in history(capsys)] == ["unfinished"]
    felek.press(*"CCC", "Ctrl+H")
    [game] = history(capsys)
    assert (game["result"], game["over"], game["counts_as"]) == ("finished", True, None)
    assert (felek.part("played").text(), felek.part("wheels").count()) == ("0", 1)


def test_the_odds_the_rules_and_the_chooser_know_a_picker(start):
    felek = draw_of(editor(start), ["Ada", "Ada", "Ada", "Can"])
    felek.press("F9")
    names = ["Ada", "Ada (2)", "Ada (3)", "Can"]
    assert felek.table("outcomes") == [[name, "1/4", "25.0%"] for name in names]
    felek.press("F1")
    assert felek.part("wheel_text").toPlainText().endswith("their turn.\n• Ada\n• Can")
    felek.press("Esc", "Ctrl+Shift+N")
    assert not felek.part("count_3").isEnabled()


def test_the_command_line_opens_a_picker_but_not_for_teams(start, tmp_path, capsys):
    wheel = {"segments": [{"label": "Yazı"}, {"label": "Tura"}]}
    (file := tmp_path / "para.felek").write_text(
        json.dumps({"format": 3, "game": "wheel", "wheel": wheel})
    )
    for arguments in (["wheel", "--wheel", file], [file]):
        assert start(*arguments).form.wheel.dial.segments[1].label == "Tura"
    with pytest.raises(SystemExit):
        main(["wheel", "--wheel", str(file), "--players", "A,B"])
    assert "no players or teams" in capsys.readouterr().err


@pytest.mark.parametrize(("keys", "left"), [("Ctrl+N", 0), ("Ctrl+N C", 1), ("Ctrl+R C C C C", 4)])
def test_play_goes_on_with_the_latest_draw_and_never_an_older_one(start, keys, left):
    draw_of(editor(start), NAMES).press("C", "C", *keys.split())
    felek = editor(start)
    felek.click(felek.part("play_button"))
    assert len(listed(felek)) == left


@pytest.mark.parametrize("height", [700, 740, 768])
def test_no_row_of_a_full_list_is_cut_through(start, height):
    felek = editor(start)
    felek.click(felek.part("play_button"))
    felek.activate()
    felek.resize(1024, height)
    felek.press(*"C" * 20)
    log = felek.form.log
    top = log.visualItemRect(log.itemAt(5, 0))
    hidden, in_sight = -top.top(), top.bottom() + 1
    assert min(hidden, in_sight) <= top.height() / 4


@pytest.mark.parametrize("span", [25, 40, 60])
def test_the_lines_of_a_label_never_touch(qapp, span):
    def shapes(label):
        picture = QPicture()
        with QPainter(picture) as painter, patch.object(painter, "fillPath") as fill:
            write_on(painter, Plain(label=label), span, QColor("black"))
        return len(fill.call_args.args[0].simplified().toSubpathPolygons())

    assert shapes("ÇÇÇÇ ĞĞĞĞ") == shapes("ÇÇÇÇ") + shapes("ĞĞĞĞ")
