"""Making the bundle that every package holds, and proving that it is whole."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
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
    # Parts of the standard library, such as Windows' code pages, import only on another system.
    foreign = unimportable([sys.executable, host.RECIPES / "probe.py"], contents.standard_modules())
    # On Windows the PATH could lend a library that the bundle lacks.
    lacking = unimportable([probe], contents.required_modules(), PATH="", WINEPATH="")
    if faults := [f"{name}: {why}" for name, why in lacking.items() if name not in foreign]:
        sys.exit("\n".join(["The bundle cannot import:", *faults]))
    probe.unlink()


def unimportable(
    probe: list[str | Path], modules: Iterable[str], **variables: str
) -> dict[str, str]:
    names, environment = " ".join(modules), os.environ | variables
    result = subprocess.run(probe, input=names, stdout=subprocess.PIPE, text=True, env=environment)
    if result.returncode:
        sys.exit("The bundle is not whole.")
    return dict(json.loads(result.stdout))
