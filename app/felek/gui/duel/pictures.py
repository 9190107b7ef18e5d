"""Reading a folder of the user's own card pictures."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QImageReader

from felek.core.refusal import Refusal
from felek.core.text import fold, phrase
from felek.duel.view import FACES
from felek.gui.qt_messages import caught_messages

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
MEGABYTE_LIMIT = 20
MEGAPIXEL_LIMIT = 50

# Enough for a card on a 4K screen.
_KEPT_SIZE = QSize(640, 640)


class Pictures(NamedTuple):
    by_card: dict[str, QImage]
    problems: list[str]


def read_pictures(folder: Path) -> Pictures:
    try:
        files = sorted(file for file in folder.iterdir() if fold(file.suffix) in SUFFIXES)
    except (OSError, ValueError):
        problem = phrase("The picture folder {folder} cannot be read.")
        return Pictures({}, [problem.format(folder=folder)])
    cards = {fold(face.name): face.name for face in FACES}
    pictures = Pictures({}, [])
    for file in files:
        card = cards.get(fold(file.stem))
        if card and card not in pictures.by_card:
            try:
                pictures.by_card[card] = _read_picture(file)
            except Refusal as problem:
                pictures.problems.append(f"{file.name}: {problem}")
    if not pictures.by_card and not pictures.problems:
        advice = phrase("No picture in {folder} is named after a card, as in Pikachu.png.")
        pictures.problems.append(advice.format(folder=folder))
    return pictures


def _read_picture(file: Path) -> QImage:
    unreadable = Refusal(phrase("This picture is damaged or cannot be read."))
    if not file.is_file():
        raise unreadable
    if file.stat().st_size > MEGABYTE_LIMIT * 2**20:
        raise Refusal(phrase("A picture may take at most {limit} MB.").format(limit=MEGABYTE_LIMIT))
    reader = QImageReader(str(file))
    reader.setAutoTransform(True)
    size = reader.size()
    if (
        reader.format().toStdString() != "svg"
        and size.width() * size.height() > MEGAPIXEL_LIMIT * 10**6
    ):
        reason = phrase("A picture may have at most {limit} megapixels.")
        raise Refusal(reason.format(limit=MEGAPIXEL_LIMIT))
    reader.setScaledSize(size.scaled(_KEPT_SIZE, Qt.AspectRatioMode.KeepAspectRatio))
    with caught_messages() as warnings:
        image = reader.read()
    # Of a JPEG that is cut off, Qt gives a grey picture and only warns.
    if image.isNull() or any("premature end" in warning.lower() for warning in warnings):
        raise unreadable
    return image
