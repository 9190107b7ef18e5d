"""Harmless things that the fence would refuse get a stand-in."""

import os
import re
import subprocess
import threading
from collections.abc import Callable
from functools import partial
from multiprocessing.context import BaseContext
from typing import Any

# What students run only to clear or to dress the console.
_TIDYING = r"(cmd(\.exe)? /c )?(cls|clear|(color|chcp|title)( [^&|;]*)?)?"
_COMMAND = re.compile(rf"{_TIDYING}( *(\|\||&&|[&;]) *{_TIDYING})?", re.IGNORECASE)


def put_in() -> None:
    # A pool of threads asks for a lock between processes, which is a file outside the fence.
    BaseContext.Lock = staticmethod(threading.Lock)  # type: ignore[method-assign,assignment]
    vars(os)["system"] = partial(_unless_tidying, os.system, 0)
    vars(subprocess).update(
        call=partial(_unless_tidying, subprocess.call, 0),
        run=partial(_unless_tidying, subprocess.run, subprocess.CompletedProcess([], 0)),
    )


def _unless_tidying(run: Callable[..., Any], done: object, *arguments: Any, **options: Any) -> Any:
    command = arguments[0] if arguments else options.get("args")
    words = command if isinstance(command, list | tuple) else [command]
    is_tidying = _COMMAND.fullmatch(" ".join(map(str, words)).strip())
    return done if is_tidying else run(*arguments, **options)
