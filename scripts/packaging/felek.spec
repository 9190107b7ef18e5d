# PyInstaller's recipe for every system. It runs as Python, with Analysis, PYZ, EXE and COLLECT
# provided.

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
import contents
import trimming

found = Analysis(
    ["launch.py", "probe.py"],
    hiddenimports=contents.required_modules(),
    datas=collect_data_files("felek"),
    excludes=list(contents.LEFT_OUT),
)
modules = PYZ(found.pure)


def program(name, start, **options):
    hooks = [script for script in found.scripts if script[0] not in ("launch", "probe")]
    scripts = hooks + [script for script in found.scripts if script[0] == start]
    # The bundle ignores PYTHONHASHSEED, which makes a player's sets repeat from run to run.
    fixed_hashes = [("hash_seed=0", None, "OPTION")]
    return EXE(modules, scripts, fixed_hashes, name=name, exclude_binaries=True, upx=False, **options)


programs = [program("probe", "probe")]
if sys.platform == "win32":
    import windows_details

    looks = {"icon": str(Path(workpath).with_name("felek.ico")), "version": windows_details.of_felek()}
    programs.append(program("felek", "launch", **looks))
    programs.append(program("felek-gui", "launch", console=False, **looks))
else:
    programs.append(program("felek", "launch"))
COLLECT(*programs, trimming.trim([*found.binaries, *found.datas]), name="felek", upx=False)
