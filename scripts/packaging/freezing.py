"""Making the bundle that every package holds, and proving that it is whole."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import contents
import host


@contextmanager
def frozen(work: Path, folder: Path) -> Iterator[Path]:
    """Gives the bundle, made in `folder`. It is probed after the caller's last change to it."""
    options = ["--log-level=WARN", f"--workpath={work}", f"--distpath={folder}"]
    host.run(sys.executable, "-m", "PyInstaller", *options, host.RECIPES / "felek.spec")
    bundle = folder / "felek"
    yield bundle
    for file in contents.data_files():
        if not (bundle / "_internal" / file).exists():
            sys.exit(f"The bundle lacks {file}.")
    [probe] = bundle.glob("probe*")
    # On Windows the PATH could lend a library that the bundle lacks.
    variables = {**os.environ, "PATH": "", "WINEPATH": ""}
    modules = " ".join(contents.required_modules())
    if subprocess.run([probe], input=modules, text=True, env=variables).returncode:
        sys.exit("The bundle is not whole.")
    probe.unlink()
