"""Running a probe in a fresh process."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

SCRIPTS = Path(__file__).resolve().parent.parent


class Finding(NamedTuple):
    met: bool
    text: str


@contextmanager
def new_home() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        yield Path(folder)


def start(probe: str, *arguments: str, home: Path) -> subprocess.Popen[str]:
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE")}
    return subprocess.Popen(
        [sys.executable, "-m", f"benchmarks.{probe}", *arguments],
        cwd=SCRIPTS,
        # An installed copy has its bytecode, so let the checkout keep its own.
        env={**os.environ, **folders, "PYTHONDONTWRITEBYTECODE": ""},
        stdout=subprocess.PIPE,
        text=True,
    )


def measure(probe: str, *arguments: str, home: Path | None = None) -> Any:
    """What the probe prints, as JSON. Unless it is given a home, it runs in a new one."""
    with new_home() as fresh, start(probe, *arguments, home=home or fresh) as process:
        return json.loads(process.communicate()[0])


def milliseconds_to_paint(*arguments: str, home: Path) -> float:
    began = time.monotonic()
    with start("first_paint", *arguments, home=home) as process:
        return (float(process.communicate()[0]) - began) * 1000
