"""The names under which students' files are stored."""

import re
import sys

_ON_WINDOWS = sys.platform == "win32"
_DEVICE = re.compile(r"^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(?=\.|$)", re.I)
_REFUSED_BY_WINDOWS = re.compile(r'[<>:"|?*\\\x01-\x1f]|[ .]$')
_LONGEST_NAME_BYTES = 240


def storable(name: str) -> str:
    """A name that this system can give to a file. To Windows, "aux.py" is a device."""
    if _ON_WINDOWS:
        name = _REFUSED_BY_WINDOWS.sub("_", _DEVICE.sub(r"\1_", name))
    return name.replace("\0", "_").encode()[-_LONGEST_NAME_BYTES:].decode(errors="ignore")
