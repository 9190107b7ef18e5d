"""Felek's icon, drawn at the sizes that desktops ask for."""

import struct
import sys

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader, QImageWriter

from felek.gui.platform.assets import art_path

SIZES = (16, 24, 32, 48, 64, 128, 256)


def png(size: int) -> bytes:
    reader, buffer = QImageReader(art_path("felek")), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not QImageWriter(buffer, b"png").write(reader.read()):
        sys.exit(f"The icon could not be drawn: {reader.errorString()}")
    return bytes(buffer.data().data())


def ico() -> bytes:
    """Every size in one file, as Windows wants it. Qt would write only one."""
    header, entry = struct.pack("<3H", 0, 1, len(SIZES)), struct.Struct("<4B2H2I")
    pictures = list(map(png, SIZES))
    offset = len(header) + entry.size * len(SIZES)
    for size, picture in zip(SIZES, pictures, strict=True):
        # A side has one byte, in which 0 stands for 256.
        header += entry.pack(size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures)
