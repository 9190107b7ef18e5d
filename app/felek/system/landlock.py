"""Having Linux itself keep a process to a few folders, as `man 7 landlock` describes."""

import ctypes
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from enum import IntFlag, auto
from struct import pack

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1
_SET_NO_NEW_PRIVILEGES = 38
# Binding and connecting with TCP; signals and abstract sockets.
_ALL_OF_NETWORK = _ALL_OF_SCOPES = 0b11


class _Right(IntFlag):
    """In the order of the kernel's bits."""

    EXECUTE = auto()
    WRITE_FILE = auto()
    READ_FILE = auto()
    READ_FOLDER = auto()
    REMOVE_FOLDER = auto()
    REMOVE_FILE = auto()
    MAKE_CHARACTER_DEVICE = auto()
    MAKE_FOLDER = auto()
    MAKE_FILE = auto()
    MAKE_SOCKET = auto()
    MAKE_PIPE = auto()
    MAKE_BLOCK_DEVICE = auto()
    MAKE_LINK = auto()
    MOVE = auto()
    TRUNCATE = auto()


_READING = _Right.READ_FILE | _Right.READ_FOLDER
_ON_FILES = _Right.READ_FILE | _Right.WRITE_FILE | _Right.TRUNCATE
_MAKING = _Right.MAKE_FILE | _Right.MAKE_FOLDER | _Right.MOVE
_WRITING = _READING | _ON_FILES | _MAKING | _Right.REMOVE_FILE | _Right.REMOVE_FOLDER


def version() -> int:
    """0 where there is no Landlock. Debian 12 has 2."""
    if sys.platform != "linux":
        return 0
    try:
        return _call(_CREATE_RULESET, 0, 0, _ASK_VERSION)
    except OSError:
        return 0


def restrict(readable: Iterable[str], writable: Iterable[str], known: int) -> None:
    """For good, as far as the `known` version goes. It binds only threads that start after it.

    No program can be started. From version 4 on TCP is refused too, and from 6 on signals.
    """
    if sys.platform != "linux" or not known:
        return
    handled = ~_Right(0)
    if known < 3:
        handled &= ~_Right.TRUNCATE
    if known < 2:
        handled &= ~_Right.MOVE
    # An older kernel takes the fields that it does not know, as long as they are 0.
    wanted = pack("=QQQ", handled, _ALL_OF_NETWORK * (known >= 4), _ALL_OF_SCOPES * (known >= 6))
    ruleset = _call(_CREATE_RULESET, wanted, len(wanted), 0)
    try:
        for paths, rights in ((readable, _READING), (writable, _WRITING)):
            for path in paths:
                with suppress(OSError):
                    _allow(ruleset, os.open(path, os.O_PATH), rights & handled)
        ctypes.CDLL(None).prctl(_SET_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0)))
        _call(_RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def _allow(ruleset: int, place: int, rights: _Right) -> None:
    try:
        if not stat.S_ISDIR(os.fstat(place).st_mode):
            rights &= _ON_FILES
        _call(_ADD_RULE, ruleset, _PATH_BENEATH, pack("=Qi", rights, place), 0)
    finally:
        os.close(place)


def _call(number: int, *arguments: int | bytes) -> int:
    words = (
        ctypes.c_long(each) if isinstance(each, int) else each for each in (number, *arguments)
    )
    result = int(ctypes.CDLL(None, use_errno=True).syscall(*words))
    if result < 0:
        raise OSError(code := ctypes.get_errno(), os.strerror(code))
    return result
