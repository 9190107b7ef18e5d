"""How a player's process fences itself in, before any of the student's code runs."""

import os
import sys
import tempfile

from felek.classroom import limits
from felek.classroom.process.fence import needs, stand_ins
from felek.classroom.process.fence.allowance import Allowance
from felek.classroom.process.fence.guard import Guard
from felek.system import landlock
from felek.system.confinement import cap_file_size


def enter(room: str) -> Allowance:
    """Before any thread starts, since Landlock would not bind it."""
    readable, allowance = needs.for_python(), Allowance(limits.WRITTEN_BYTES)
    guard = Guard(room, readable, allowance)
    _move_into(room)
    sys.path[:] = [each for each in sys.path if each and guard.may_read(each)]
    stand_ins.put_in()
    allowance.meter_writes()
    cap_file_size(limits.GIVEN_BYTES + limits.WRITTEN_BYTES)
    if version := landlock.version():
        landlock.restrict(readable + needs.for_compiled_modules(), [room, os.devnull], version)
    guard.install()
    return allowance


def _move_into(room: str) -> None:
    os.chdir(room)
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), room))
    tempfile.tempdir = room
    sys.dont_write_bytecode = True
