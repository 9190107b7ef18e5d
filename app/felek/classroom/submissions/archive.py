"""Unpacking the zips of a class, within limits and only into a folder of Felek's own."""

import re
import unicodedata
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from felek.classroom import limits
from felek.classroom.problem import Cause, PlayerFault, Problem

_ENCRYPTED, _NAMED_IN_UTF_8 = 0x1, 0x800
_LEADS_OUT = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def readable_name(name: bytes) -> str:
    """Windows' own zip writes names in the OEM code page, and macOS splits an Ö in two."""
    try:
        return unicodedata.normalize("NFC", name.decode())
    except UnicodeError:
        return name.decode("cp857", "replace")


class Unpacker:
    """All the zips that it unpacks share the limits."""

    def __init__(self) -> None:
        self._bytes_left, self._files_left = limits.ZIP_MEGABYTES * 10**6, limits.ZIP_FILES

    def unpack(self, file: Path, folder: Path) -> None:
        """Raises `PlayerFault`. Nothing is unpacked unless every name and size is in order."""
        try:
            with ZipFile(file) as archive:
                for member in (members := archive.infolist()):
                    member.filename = _name_of(member)
                self._admit(members)
                archive.extractall(folder, members)
        except PlayerFault:
            raise
        except Exception as error:
            # Each way of packing has errors of its own. Only the system's have a number.
            if code := getattr(error, "errno", None):
                raise PlayerFault(Problem(Cause.UNREADABLE, str(code))) from None
            raise PlayerFault(Problem(Cause.ZIP_DAMAGED)) from None

    def _admit(self, members: list[ZipInfo]) -> None:
        for member in members:
            if _LEADS_OUT.search(member.filename):
                raise PlayerFault(Problem(Cause.ZIP_LEADS_OUT, member.filename))
            if member.flag_bits & _ENCRYPTED:
                raise PlayerFault(Problem(Cause.ZIP_LOCKED))
        # `zipfile` never gives more of a member than the size that it declares.
        size = sum(member.file_size for member in members)
        files = sum(not member.is_dir() for member in members)
        if size > self._bytes_left or max(files, len(members) - files) > self._files_left:
            raise PlayerFault(Problem(Cause.ZIP_TOO_LARGE))
        self._bytes_left -= size
        self._files_left -= files


def _name_of(member: ZipInfo) -> str:
    # A name that does not say its encoding has been read as cp437, which loses no byte.
    name = member.orig_filename.encode("utf-8" if member.flag_bits & _NAMED_IN_UTF_8 else "cp437")
    return readable_name(name).replace("\\", "/")
