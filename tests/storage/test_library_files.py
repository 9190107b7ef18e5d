"""The library changes a file only if that is as it was last seen."""

import pytest

from felek.core.chance import UNNUMBERED
from felek.core.record import Record
from felek.storage.library import Library
from felek.wheel.rules import CLASSIC
from felek.wheel.setup import WheelOptions


def wheel(start):
    return Record(WheelOptions(rules=CLASSIC._replace(start=start)).deal(UNNUMBERED))


@pytest.mark.parametrize("damage", ['{"format": 3, "game": "whe', "", "notes of my own"])
def test_a_file_that_was_damaged_behind_the_editor_is_not_replaced_or_deleted(tmp_path, damage):
    library = Library(tmp_path, lambda record: "wheel")
    file = library.add(wheel(100))
    file.path.write_text(damage)
    assert library.replace(file, wheel(200)) is None
    assert not library.delete(file)
    assert file.path.read_text() == damage
