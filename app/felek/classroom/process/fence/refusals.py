"""What the fence raises in a player's code, and how it is known again if nobody catches it."""

import errno
from pathlib import PurePath
from traceback import walk_tb

from felek.classroom.problem import Cause, Problem


class Refused(PermissionError):
    """Imports and `tempfile` go on to their next try after a `PermissionError`."""

    def __init__(self, cause: Cause, path: str = "") -> None:
        super().__init__(errno.EACCES, "Felek does not let a player do this", path or None)
        # The rest of the path may be that of a scratch folder, which differs from run to run.
        self.problem = Problem(cause, PurePath(path).name or path)


def refusal_in(error: BaseException) -> Problem | None:
    """Also one that a library has wrapped in an error of its own, or that the kernel made."""
    if isinstance(error, Refused):
        return error.problem
    if isinstance(error, AssertionError | PermissionError) and _is_from_multiprocessing(error):
        return Problem(Cause.STARTED_PROGRAM)
    if not isinstance(error, OSError):
        return None
    if error.errno == errno.EFBIG:
        return Problem(Cause.WROTE_TOO_MUCH)
    return error.__context__.problem if isinstance(error.__context__, Refused) else None


def _is_from_multiprocessing(error: BaseException) -> bool:
    """It gives up by itself before it starts a process, in words that mean nothing to a student."""
    modules = [frame.f_globals.get("__name__") for frame, _ in walk_tb(error.__traceback__)]
    return modules[-1:] in (["multiprocessing.process"], ["multiprocessing.synchronize"])
