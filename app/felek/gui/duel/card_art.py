"""Painting a card, face up or face down."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QPixmapCache

from felek.duel.pokemon import PokemonType
from felek.duel.view import Face
from felek.gui.duel.wording import type_icon, type_name
from felek.gui.platform.assets import has_art
from felek.gui.platform.theme import CREAM, INK
from felek.gui.widgets.painting import (
    LEFT,
    RIGHT,
    art,
    cached,
    draw_box,
    draw_shadow,
    draw_text,
    fitted,
    inset,
    sheen,
    square,
)

# A card is drawn at this size and then scaled.
SHAPE = QSizeF(200, 280)
_CORNER = 14
_WINDOW = QRectF(9, 47, 182, 146)

# The frame of each type, and a shade of it that can be read on cream.
TYPE_COLOURS = {
    PokemonType.ELECTRIC: ("#f2b705", "#7d5800"),
    PokemonType.GRASS: ("#3f9e4d", "#1f6a2c"),
    PokemonType.FIRE: ("#e8552d", "#ad2f0e"),
    PokemonType.WATER: ("#2f86d6", "#15579a"),
    PokemonType.AIR: ("#7d6bd6", "#4d3ba8"),
    PokemonType.NORMAL: ("#a58a68", "#675033"),
    PokemonType.SOUND: ("#e0569b", "#a31f63"),
}

_pictures: Mapping[str, QImage] = {}


def use_pictures(pictures: Mapping[str, QImage]) -> None:
    """Show these pictures, by card name, in place of the emblems."""
    global _pictures
    _pictures = pictures
    QPixmapCache.clear()


def corner(card: QRectF) -> float:
    return card.width() * _CORNER / SHAPE.width()


def card_pixmap(face: Face | None, size: QSizeF, ratio: float) -> QPixmap:
    return cached(f"card {face}", size, ratio, partial(_paint_card, face))


def draw_card(painter: QPainter, rect: QRectF, face: Face | None) -> None:
    """Draw a card with its shadow; None is a card back."""
    draw_shadow(painter, rect, corner(rect), rect.height() / 50)
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(rect.topLeft(), card_pixmap(face, rect.size(), ratio))


def _paint_card(face: Face | None, painter: QPainter, rect: QRectF) -> None:
    if face is None:
        art("card-back").render(painter, rect)
        return
    painter.scale(rect.width() / SHAPE.width(), rect.height() / SHAPE.height())
    whole = QRectF(0, 0, SHAPE.width(), SHAPE.height())
    frame, deep = TYPE_COLOURS[face.type]
    draw_box(painter, inset(whole, 1), _CORNER, sheen(whole, frame, 122), deep, 2)
    draw_box(painter, inset(whole, 9), _CORNER / 2, CREAM)
    draw_text(painter, QRectF(15, 9, 170, 38), face.name, 27, INK)
    _paint_picture(painter, face)
    art(type_icon(face.type)).render(painter, QRectF(19, 200, 40, 40))
    draw_text(painter, QRectF(18, 241, 72, 26), type_name(face.type), 20, deep, LEFT)
    draw_text(painter, QRectF(94, 193, 90, 76), str(face.damage), 76, deep, RIGHT)


def _paint_picture(painter: QPainter, face: Face) -> None:
    painter.save()
    painter.setClipRect(_WINDOW)
    if picture := _pictures.get(face.name):
        painter.fillRect(_WINDOW, QColor(TYPE_COLOURS[face.type][0]).lighter(150))
        place = fitted(QSizeF(picture.size()), _WINDOW)
        pixels = painter.deviceTransform().mapRect(place).size().toSize()
        painter.drawImage(
            place, picture.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
        )
    elif has_art(emblem := f"emblems/{face.name.lower()}"):
        art(emblem).render(painter, _WINDOW)
    else:
        tint = QColor(TYPE_COLOURS[face.type][0]).lighter(135).name()
        painter.fillRect(_WINDOW, sheen(_WINDOW, tint, 125))
        art(type_icon(face.type)).render(painter, square(inset(_WINDOW, 16)))
    painter.restore()
