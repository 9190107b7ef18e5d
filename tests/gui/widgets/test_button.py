"""The words on a button stay large enough to read."""

import pytest

from felek.gui.widgets.painting import draw_text
from felek.gui.widgets.zoomed import em


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_long_words_take_two_lines_before_they_become_small(start, monkeypatch, size):
    felek = start("puzzle", "--lang", "tr")
    felek.resize(*size)
    felek.press("2", "1")
    drawn = {}

    def draw_and_measure(painter, rect, text, *look, **options):
        draw_text(painter, rect, text, *look, **options)
        drawn[text] = painter.font().pixelSize() / em(felek.form.again_button)

    monkeypatch.setattr("felek.gui.widgets.button.draw_text", draw_and_measure)
    felek.form.ending.grab()
    assert drawn.keys() == {"Sıradaki bulmaca", "Bunu yeniden çöz"}
    assert min(drawn.values()) >= 0.7
