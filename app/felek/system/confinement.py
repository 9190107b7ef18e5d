"""Having the system cap a process's memory, and end it with Felek whatever it is doing.

A thread cannot do that: one long sum, such as `9 ** 9 ** 9`, keeps every other thread waiting.
"""

import ctypes
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

if sys.platform == "win32":
    _EXTENDED_LIMITS = 9
    _CAP_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x100, 0x400, 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x101

    class _JobLimits(ctypes.Structure):
        """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("priorities", ctypes.c_uint32 * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    def confine(process_id: int, memory: int) -> Callable[[], object]:
        """The parent's part. Gives a function that ends the process and all that it started."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(
            flags=_CAP_MEMORY | _NO_CRASH_DIALOG | _KILL_ON_CLOSE, process_memory=memory
        )
        kernel.SetInformationJobObject(
            job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        process = ctypes.c_void_p(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, process_id))
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)
        return lambda: kernel.CloseHandle(job)

    def confine_self(memory: int) -> None:
        """The child's part. On Windows the parent's job does it all."""

    def cap_file_size(size: int) -> None:
        """Windows has no such cap."""

else:
    import resource

    _SET_PARENT_DEATH_SIGNAL = 1

    def confine(process_id: int, memory: int) -> Callable[[], object]:
        """The parent's part. Gives a function that ends the process and all that it started."""

        def end() -> None:
            with suppress(OSError):
                os.killpg(process_id, signal.SIGKILL)

        return end

    def confine_self(memory: int) -> None:
        """The child's part. On Linux it ends with the thread that started it."""
        os.setsid()
        for kind, limit in ((resource.RLIMIT_AS, memory), (resource.RLIMIT_CORE, 0)):
            # Refused on macOS, and where the limit is lower already.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
            # Else each message would make the parent give up its core to the child that it wakes.
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))

    def cap_file_size(size: int) -> None:
        """In the child. Writing past it is then an `OSError`."""
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
