# PyInstaller's recipe. It runs as Python, with Analysis, PYZ, EXE and COLLECT provided.

import sys

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
import trimming

found = Analysis(
    ["launch.py"],
    # Commands and assets are imported by name, which the analysis cannot follow.
    hiddenimports=collect_submodules("felek"),
    datas=collect_data_files("felek"),
    excludes=trimming.UNUSED_MODULES,
)
program = EXE(PYZ(found.pure), found.scripts, name="felek", exclude_binaries=True)
COLLECT(program, trimming.trim([*found.binaries, *found.datas]), name="felek")
