"""Saved games on disk. Every failure is a `Refusal` that names the file and the cause."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from felek.core.fields import at
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import fold, phrase
from felek.games import GAMES
from felek.storage.json_text import lay_out, parse
from felek.storage.record_json import from_json, to_json
from felek.system.sharing import is_in_use, when_free

SIZE_LIMIT = 2**20


def read_record(path: Path) -> Record[Any]:
    with working_on(path):
        _require_ordinary_file(path)
        with path.open("rb") as file:
            content = file.read(SIZE_LIMIT + 1)
        return _decode(content)


def write_record(path: Path, record: Record[Any]) -> None:
    content = lay_out(to_json(record), GAMES[record.setup.game].file_form.items_per_line)
    with at(path):
        _decode(content)  # What could not be opened again must not replace a file that can.
    write_atomically(path, content)


def with_suffix(path: Path, suffix: str) -> Path:
    """`ders 1.2` is a name with a dot in it, and still lacks its suffix."""
    return path if fold(path.name).endswith(suffix) else Path(f"{path}".rstrip(".") + suffix)


def write_atomically(path: Path, content: bytes) -> None:
    """Give the file all of `content`, or leave it as it was. A link stays a link."""
    with working_on(path):
        target = Path(os.path.realpath(path))
        permissions = _permissions_to_keep(target)
        # Not `tempfile`, which would make a new file private whatever the umask says.
        draft = target.with_name(f".felek-{os.urandom(8).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                if permissions is not None:
                    with suppress(OSError):  # A memory stick may have no permissions to set.
                        draft.chmod(permissions)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            with _naming_other_programs(draft):
                when_free(lambda: draft.replace(target))
        finally:
            if draft.exists():
                with suppress(OSError):  # This must not hide why the write failed.
                    when_free(draft.unlink)


def _decode(content: bytes) -> Record[Any]:
    if len(content) > SIZE_LIMIT:
        raise Refusal(phrase("The file is too large: a saved game has at most 1 MiB."))
    return from_json(parse(content))


def _require_ordinary_file(path: Path) -> None:
    """Opening a pipe or a device could wait for ever, and replacing one would destroy it."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise Refusal(phrase("This is a folder or a device, not a file."))


def _permissions_to_keep(path: Path) -> int | None:
    """None for a new file. Replacing a read-only one would succeed, so it is refused here."""
    try:
        _require_ordinary_file(path)
    except FileNotFoundError:
        return None
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return stat.S_IMODE(path.stat().st_mode)


@contextmanager
def working_on(path: Path) -> Iterator[None]:
    """Turn the system's errors into refusals that name `path`."""
    with at(path):
        try:
            with _naming_other_programs(path):
                yield
        except Refusal:
            raise
        except (OSError, ValueError) as error:  # ValueError: no file can have such a name.
            raise Refusal(explain(error)) from None


@contextmanager
def _naming_other_programs(file: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        if is_in_use(file, to_replace=True):
            raise Refusal(phrase("Another program has it open. Close it there.")) from None
        raise


def explain(error: Exception) -> str:
    match getattr(error, "errno", None):
        case errno.ENOENT | errno.ENOTDIR:
            return phrase("There is no such file or folder.")
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return phrase("Permission is denied.")
        case errno.ENOSPC | errno.EDQUOT:
            return phrase("The disk is full.")
        case errno.ENAMETOOLONG:
            return phrase("The name is too long.")
        case errno.EINVAL | errno.EILSEQ:
            return _impossible_name()
        case errno.ELOOP:
            return phrase("This link leads back to itself.")
        case errno.EEXIST | errno.EISDIR:
            return phrase("A file or folder already has this name.")
        case errno.EIO | errno.ENODEV | errno.ENXIO:
            return phrase("The disk does not answer. It may have been taken out.")
    if isinstance(error, ValueError):
        return _impossible_name()
    cause = getattr(error, "strerror", None) or error
    return phrase("The system reports: {cause}.").format(cause=cause)


def _impossible_name() -> str:
    return phrase("No file can have this name.")
