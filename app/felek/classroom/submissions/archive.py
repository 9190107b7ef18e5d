"""Reading a zip without unpacking it, and naming what only looks like one."""

import re
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from zipfile import ZipFile, ZipInfo

from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.core.refusal import Refusal

# A folder of a zip has its files and its folders by name.
Listing = dict[str, "ZipInfo | Listing"]

_ENCRYPTED, _NAMED_IN_UTF_8 = 0x1, 0x800
_LEADS_OUT = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_READABLE = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA
_METHODS = {9: "Deflate64", 93: "Zstandard", 95: "XZ", 98: "PPMd"}
_OTHER_ARCHIVES = ".rar", ".7z", ".tar", ".tar.gz", ".tgz", ".tar.xz"
_FIRST_BYTES = {b"Rar!": ".rar", b"7z\xbc\xaf": ".7z"}


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def archive_suffix(name: str) -> str:
    """Empty if the name is not that of an archive."""
    return next(filter(name.lower().endswith, (".zip", *_OTHER_ARCHIVES)), "")


def readable_name(name: bytes) -> str:
    """Windows' own zip writes names in the OEM code page, and macOS splits an Ö in two."""
    try:
        return unicodedata.normalize("NFC", name.decode())
    except UnicodeError:
        return name.decode("cp857", "replace")


@contextmanager
def as_problem() -> Iterator[None]:
    """Whatever goes wrong in reading a file or a zip is raised as a `PlayerFault`."""
    try:
        yield
    except (PlayerFault, Refusal):
        raise
    except Exception as error:
        # Each way of packing has errors of its own. Only the system's have a number.
        if code := getattr(error, "errno", None):
            raise PlayerFault(Problem(Cause.UNREADABLE, str(code))) from None
        raise PlayerFault(Problem(Cause.ZIP_DAMAGED)) from None


def open_zip(file: IO[bytes]) -> ZipFile:
    """Students who are asked for a zip often rename what they have."""
    if suffix := _FIRST_BYTES.get(file.read(4)):
        raise PlayerFault(Problem(Cause.OTHER_ARCHIVE, suffix))
    return ZipFile(file)


def listing_of(archive: ZipFile) -> Listing:
    top: Listing = {}
    for member in archive.infolist():
        if _LEADS_OUT.search(path := _name_of(member)):
            raise PlayerFault(Problem(Cause.ZIP_LEADS_OUT, path))
        *folders, name = path.split("/")
        place = top
        for folder in folders:
            if folder not in ("", "."):
                # Some programs list a folder as an empty file first.
                if not isinstance(inner := place.get(folder), dict):
                    place[folder] = inner = {}
                place = inner
        if name:
            place.setdefault(name, member)
    return top


def obstacle_to(member: ZipInfo) -> Problem | None:
    if member.flag_bits & _ENCRYPTED:
        return Problem(Cause.ZIP_LOCKED)
    if (method := member.compress_type) not in _READABLE:
        return Problem(Cause.ZIP_METHOD, _METHODS.get(method, f"#{method}"))
    return None


def _name_of(member: ZipInfo) -> str:
    # A name that does not say its encoding has been read as cp437, which loses no byte.
    name = member.orig_filename.encode("utf-8" if member.flag_bits & _NAMED_IN_UTF_8 else "cp437")
    return readable_name(name).replace("\\", "/")
