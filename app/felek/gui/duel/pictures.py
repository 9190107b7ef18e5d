"""Reading a folder of the user's own card pictures."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import QWidget

from felek.core.refusal import Refusal
from felek.core.text import fold, phrase
from felek.duel.species import species_by_name
from felek.gui.duel.card_art import use_pictures
from felek.gui.platform.background import Background
from felek.gui.platform.paths import for_qt
from felek.gui.platform.qt_messages import caught_messages
from felek.storage.files import explain

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
MEGABYTE_LIMIT = 20
MEGAPIXEL_LIMIT = 50

# Enough for a card on a 4K screen.
_KEPT_SIZE = QSize(640, 640)


class Pictures(NamedTuple):
    by_card: dict[str, QImage]
    problems: list[str]


class _FolderReader(QObject):
    """Reads folders in turn, so that large pictures hold up neither the launch nor play."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._background = window, Background(self)

    def load(self, folder: str, report: Callable[[str], None]) -> None:
        def show(pictures: Pictures) -> None:
            use_pictures(pictures.by_card)
            self._window.update()
            if pictures.problems:
                report("\n".join(pictures.problems))

        self._background.run(
            lambda: read_pictures(Path(folder)) if folder else Pictures({}, []), show
        )


def use_folder(folder: str, window: QWidget, report: Callable[[str], None], again: bool) -> None:
    """Show the pictures in `folder` once they are read. With no folder, show the emblems."""
    folder_reader = window.findChild(_FolderReader)
    if again or not folder_reader:
        (folder_reader or _FolderReader(window)).load(folder, report)


def read_pictures(folder: Path) -> Pictures:
    try:
        files = sorted(file for file in folder.iterdir() if fold(file.suffix) in SUFFIXES)
    except (OSError, ValueError):
        problem = phrase("The picture folder {folder} cannot be read.")
        return Pictures({}, [problem.format(folder=folder)])
    cards = {fold(name): name for name in species_by_name()}
    pictures = Pictures({}, [])
    for file in files:
        card = cards.get(fold(file.stem))
        if card and card not in pictures.by_card:
            try:
                pictures.by_card[card] = _read_picture(file)
            except OSError as error:
                pictures.problems.append(f"{file.name}: {explain(error)}")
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
    file.open("rb").close()  # Python says why a file cannot be opened.
    # Not through a QBuffer: that needs Python's lock while Qt holds its own, which can deadlock.
    reader = QImageReader(for_qt(file))
    reader.setDecideFormatFromContent(True)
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
