import pytest
from PySide6.QtGui import QColor, QImage

from felek.duel.pokemon import PokemonType
from felek.duel.view import Face
from felek.gui.duel.card_art import SHAPE, card_pixmap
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


def test_a_chosen_folder_shows_on_the_cards_and_is_remembered(start, folder, qtbot):
    def reds(felek):
        hand, picture = felek.form.near_hand, felek.picture()
        points = [felek.point(hand, felek.card_point(place)) for place in range(3)]
        return [picture.pixelColor(point) == QColor("red") for point in points]

    paint(folder / "pikachu.png")
    (folder / "zubat.png").touch()
    felek = start("duel", "--number", 42)
    felek.choose("pictures_action")
    felek.give_file(folder)
    qtbot.waitUntil(lambda: "zubat.png" in felek.notice)
    assert reds(felek) == [False, True, False]
    felek = start("duel", "--number", 42)
    qtbot.waitUntil(lambda: reds(felek) == [False, True, False])
    felek.choose("emblems_action")
    qtbot.waitUntil(lambda: reds(felek) == [False, False, False])


def test_the_wheel_opens_without_reading_the_cards_pictures(start, folder, settings_file, qtbot):
    (folder / "zubat.png").touch()
    settings_file.write_text(f"[General]\npictures={folder.as_posix()}", "utf-8")
    felek = start("wheel")
    qtbot.wait(100)
    assert felek.notice == ""
    felek.press("Ctrl+2")
    qtbot.waitUntil(lambda: "zubat.png" in felek.notice)


def test_a_card_with_no_picture_shows_its_type_instead(qapp, qtlog):
    card = card_pixmap(Face("Eevee", PokemonType.FIRE, 55), SHAPE, 1).toImage()
    assert card.pixelColor(15, 120).red() > 230 > card.pixelColor(15, 120).blue()
    assert card.pixelColor(100, 120) != card.pixelColor(15, 120)
    assert qtlog.records == []
