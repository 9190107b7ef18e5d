"""The picture of the disc."""

from math import hypot

import pytest

from felek.gui.wheel.disc import RADIUS
from felek.gui.wheel.disc_pictures import DiscPictures
from felek.wheel.segments import Plain


@pytest.mark.parametrize("count", [2, 6, 100])
def test_it_has_no_seam_between_its_slices_and_a_smooth_round_edge(qapp, count):
    pictures, scale = DiscPictures(), 0.25
    pictures.prepare(tuple(Plain(label=str(n)) for n in range(count)), scale, 1)
    image, middle, edge = pictures.resting(17).toImage(), pictures.middle.x(), RADIUS * scale
    inside, on_edge, outside = set(), set(), set()
    for x in range(image.width()):
        for y in range(image.height()):
            beyond = hypot(x + 0.5 - middle, y + 0.5 - middle) - edge
            alphas = inside if beyond < -1 else outside if beyond > 1 else on_edge
            alphas.add(image.pixelColor(x, y).alpha())
    assert inside == {255}
    assert max(outside) < 8  # The shadow of a peg.
    assert len(on_edge) > 50
