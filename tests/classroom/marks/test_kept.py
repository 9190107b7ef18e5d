"""The marks and the tournament that Felek 0.3.0 kept."""

import shutil
from pathlib import Path

import pytest

from felek.classroom.marks import feedback, mark_grids
from felek.classroom.marks.kept import keep_marks, kept_marks, marks_path
from felek.classroom.tournament import grids
from felek.classroom.tournament.final import final_of
from felek.classroom.tournament.kept import kept_results
from felek.core.refusal import Refusal


@pytest.fixture(autouse=True)
def kept():
    shutil.copytree(Path(__file__).parents[2] / "fixtures" / "results-1", marks_path().parent)


def test_its_marks_open_with_their_pages_and_are_called_estimates():
    sheet = kept_marks()
    assert list(mark_grids.marks(sheet).rows) == [
        ("Ada Su", 47, "copy"),
        ("Bora Ak", 47, "copy"),
        ("Can Er", 0, "faults"),
        ("Çiğdem Öz", 100, "solver"),
        ("Deniz Ay", "–", ""),
        ("Ece Nur", "–", ""),
        ("Fatih Gür", "–", "slow"),
    ]
    assert "estimated these marks from 2,000 games, with the seed 7" in mark_grids.summary(sheet)
    ada, _, can, _, deniz, _, fatih = (feedback.page(row, sheet) for row in sheet.rows)
    assert ("Mark: 47 of 100 (±5)" in ada, ada.count("✗ You played this")) == (True, 3)
    for words in ("ZeroDivisionError", "puan 5", "966 turns. In round 4, at 5–", "eski.py"):
        assert words in can
    assert ("Student, Other" in deniz, "used up its time" in fatih) == (True, True)
    assert {scene.mistakes()[-1].cost for scene in sheet.rows[0].blunders} == {2}


def test_its_tournament_opens_and_its_final_passes_over_the_solver():
    results = kept_results()
    assert [(each.player.name, each.tally.net) for each in results.standings[:2]] == [
        ("Çiğdem Öz/oyuncu", 18),
        ("Ada Su/oyuncu", 12),
    ]
    assert "Student, Other" in str(list(grids.faults(results).rows))
    pairing, game = final_of(results)
    assert {player.student for player in pairing.players} == {"Ada Su", "Bora Ak"}
    assert pairing.record(game).replay().over


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ('"Pikachu"', '"Mew"', "damaged"),
        ('0,["', '7,["', "damaged"),
        (":2,", ":3,", "newer"),
    ],
)
def test_marks_that_make_no_sense_are_refused(before, after, words):
    keep_marks(sheet := kept_marks())
    assert feedback.page(kept_marks().rows[2], sheet) == feedback.page(sheet.rows[2], sheet)
    marks_path().write_text(marks_path().read_text("utf-8").replace(before, after, 1), "utf-8")
    with pytest.raises(Refusal, match=words):
        kept_marks()
