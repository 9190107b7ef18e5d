"""Lay out the installer's files. `build_windows.py` runs this on Windows, with Felek installed."""

import sys
from pathlib import Path

import icons
from freezing import frozen
from notices import write_licences


def assemble(work: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    (work / "felek.ico").write_bytes(icons.ico())
    with frozen(work, work / "tree") as bundle:
        write_licences(bundle / "licences", bundle)


if __name__ == "__main__":
    assemble(Path(sys.argv[1]))
