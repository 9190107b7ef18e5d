"""conda-forge, from which both systems' bundles get the same Python."""

import shutil
import sys
from pathlib import Path

import host

# The licence texts stay in the cache, so it is kept beside what it gave.
_CACHE = host.BUILD / "conda"


def linux_python() -> Path:
    folder = host.BUILD / f"python-{host.PYTHON_VERSION}"
    if not (folder / "bin/python").exists():
        # Else OpenSSL, on every user's computer, would read its settings from this folder's path.
        fetch(f"python={host.PYTHON_VERSION}", folder, "--relocate-prefix=/usr")
    return folder / "bin/python"


def fetch(package: str, folder: Path, *options: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("The packages' Python comes from conda-forge. First put micromamba on the PATH.")
    create = ["micromamba", "create", "--quiet", "--yes", *options]
    channel = ["--override-channels", "--channel=conda-forge"]
    host.run("env", f"CONDA_PKGS_DIRS={_CACHE}", *create, *channel, "--prefix", folder, package)
