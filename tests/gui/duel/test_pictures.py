import pytest
from PySide6.QtGui import QColor, QImage

from felek.gui.duel.pictures import read_pictures

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path d="M0 0H9V9H0" fill="red"/></svg>"""


def paint(path, size=40):
    if path.suffix.lower() == ".svg":
        path.write_text(SVG)
    else:
        image = QImage(size, size, QImage.Format.Format_Mono)
        image.setColorTable([QColor("red").rgb()] * 2)
        image.fill(0)
        assert image.save(str(path))


@pytest.fixture
def folder(tmp_path, qapp):
    (tmp_path / "kartlarım").mkdir()
    return tmp_path / "kartlarım"


@pytest.mark.parametrize(
    "name", ["Pikachu.png", "PİKACHU.JPG", "pıkachu.jpeg", "PIKACHU.webp", "pikachu .SVG"]
)
def test_a_picture_is_found_in_any_case_and_format(folder, name):
    paint(folder / name)
    pictures = read_pictures(folder)
    assert (list(pictures.by_card), pictures.problems) == (["Pikachu"], [])


def test_broken_and_huge_pictures_are_named(folder):
    (folder / "Zubat.png").write_text("not a picture")
    with (folder / "Meowth.jpg").open("wb") as file:
        file.truncate(21 * 2**20)
    paint(folder / "Snorlax.png", size=7200)
    assert read_pictures(folder).problems == [
        "Meowth.jpg: A picture may take at most 20 MB.",
        "Snorlax.png: A picture may have at most 50 megapixels.",
        "Zubat.png: This picture is damaged or cannot be read.",
    ]


def test_a_jpeg_that_is_cut_off_is_named(folder):
    paint(file := folder / "Zubat.jpg", size=900)
    file.write_bytes(file.read_bytes()[:-2000])
    assert read_pictures(folder).problems == [
        "Zubat.jpg: This picture is damaged or cannot be read."
    ]


def test_a_chosen_folder_shows_on_the_cards_and_is_remembered(start, folder):
    def reds(felek):
        hand, picture = felek.form.near_hand, felek.picture()
        points = [felek.point(hand, felek.card_point(place)) for place in range(3)]
        return [picture.pixelColor(point) == QColor("red") for point in points]

    paint(folder / "pikachu.png")
    (folder / "zubat.png").touch()
    felek = start("duel", "--number", 42)
    felek.choose("pictures_action")
    felek.give_file(folder)
    assert "zubat.png" in felek.notice
    assert reds(felek) == [False, True, False]
    felek = start("duel", "--number", 42)
    assert reds(felek) == [False, True, False]
    felek.choose("emblems_action")
    assert reds(felek) == [False, False, False]
